//! The app's words, from the Fluent files in `locales/`.

/// `t!(ui, "id", name = value)`: a message in the language of `ui`, or of whatever else has one.
/// It compiles only if English has that message, with just those variables.
macro_rules! t {
    ($speaker:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        use $crate::app::words::Message;
        const MESSAGE: Message = Message::new(&[$id], &[$(stringify!($name)),*]);
        $speaker.language().format(MESSAGE, &[$((stringify!($name), $value.into())),*])
    }};
}

mod catalogue;
mod game;
mod hint;
mod language;
mod limits;
mod names;
mod privacy;
mod reading;
mod refusal;
mod shell;
mod study;
mod tournament;
mod wall;

pub(crate) use catalogue::Message;
pub(crate) use language::Language;
pub use limits::{LimitText, limit_text};
pub(crate) use names::side_key;
pub use privacy::privacy_policy;
pub use shell::{ShellText, shell_text};
pub use wall::WallWords;
