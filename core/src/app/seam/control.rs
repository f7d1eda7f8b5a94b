//! The blocks that take a choice or a text.

use serde::Serialize;

use super::Picture;

/// A row of a list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ListRow {
    /// An icon or a small board, before the title.
    pub picture: Option<Picture>,
    /// The picture's width in dp.
    pub picture_width: u32,
    /// The first line.
    pub title: String,
    /// A quiet second line.
    pub subtitle: Option<String>,
    /// A quiet text at the far end.
    pub value: Option<String>,
    /// A row with an action ends in a chevron, except on a sheet.
    pub action: Option<String>,
    /// How it stands apart from a list, if it does.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub style: Option<RowStyle>,
}

/// How a row stands apart from a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RowStyle {
    /// On a card of its own, with a large, bold title. Its subtitle may hold line breaks.
    Card,
    /// On a small card, centred under its picture, with no value or chevron. Tiles that follow each
    /// other fill lines of up to three.
    Tile,
}

/// A segmented choice under a label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// What is being chosen.
    pub label: String,
    /// The segments.
    pub options: Vec<ChoiceOption>,
}

/// A segment of a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChoiceOption {
    /// Its text.
    pub label: String,
    /// Whether it is the chosen one.
    pub chosen: bool,
    /// Chooses it.
    pub action: String,
}

/// A setting that is on or off. Switches that follow each other share a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Switch {
    /// What it turns on.
    pub label: String,
    /// Whether it is on.
    pub on: bool,
    /// Turns it the other way.
    pub action: String,
}

/// A tile of the level grid. Its picture and name tell all that the other fields do, which serve a
/// shell that draws no pictures.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LevelTile {
    /// The number on it.
    pub text: String,
    /// What a screen reader says.
    pub label: String,
    /// Filled with the accent colour.
    pub chosen: bool,
    /// Carries a small tick.
    pub beaten: bool,
    /// Outlined in the accent colour.
    pub suggested: bool,
    /// Chooses it.
    pub action: String,
    /// As wide as the tile. Tiles touch at their sides, so that their pictures make one path.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub picture: Option<Picture>,
    /// Small and centred under the picture, and bold if the tile is chosen.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub name: Option<String>,
}

// No number in a picture is NaN.
impl Eq for LevelTile {}

/// A text field under a label, without autocorrection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TextInput {
    /// The id for [`Event::Edit`](super::Event::Edit). The core changes it to replace the text.
    pub id: String,
    /// What to enter.
    pub label: String,
    /// Put this in the field only when the field is new or its `id` has changed: otherwise it
    /// may lag behind the typing.
    pub text: String,
    /// Shown while the field is empty.
    pub placeholder: String,
    /// Shown under the field, in the warning colour.
    pub error: Option<String>,
    /// Whether it has several lines.
    pub multiline: bool,
    /// The action of the Enter key, in a field of one line.
    pub submit: Option<String>,
    /// What it holds, which decides the keyboard. With none, it holds sentences in any script.
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub kind: Option<FieldKind>,
    /// The label of a button beside it, which puts the clipboard's text in place of the field's and
    /// sends that as [`Event::Edit`](super::Event::Edit).
    #[cfg_attr(feature = "app", uniffi(default = None))]
    pub paste: Option<String>,
}

/// What a text field holds. Only a name may go through an input method: Vietnamese Telex would turn
/// the `AA` or `EF` of a room's code into other letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "app", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum FieldKind {
    /// A person's name, in any script, with each word capitalised.
    Name,
    /// Latin capitals and digits, or a pasted link.
    RoomCode,
    /// A web address.
    Address,
    /// A game or a position: Latin letters as typed, digits and punctuation.
    Notation,
}
