//! All that passes between the core and a shell.

mod block;
pub(super) mod bytes;
mod control;
mod effect;
mod event;
mod game;
mod picture;
mod screen;
mod text;

pub use block::Block;
pub use control::{
    Choice, ChoiceOption, FieldKind, LevelTile, ListRow, RowStyle, Switch, TextInput,
};
pub use effect::{Effect, Haptic, HttpRequest, SoundClip};
pub use event::{Config, Device, Event};
pub use game::{Board, Illustration, MoveEntry, PlayerStrip, Spot, SpotRole};
pub use picture::{Figure, Picture, Pose, Sprite, Xy};
pub use screen::{Action, Emphasis, Palette, Screen, Sheet, Theme};
pub use text::{Paragraph, StatusLine, TextStyle, Tone};
