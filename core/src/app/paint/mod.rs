//! Pictures. All geometry and timing is decided here, so that a shell only draws sprites.

mod album;
mod cast;
mod chart;
mod drawing;
mod grid;
mod icon;
mod lines;
mod marks;
mod motion;
mod outline;
mod palette;
mod piece;
mod plot;
mod portrait;
mod scene;
mod shape;
mod surface;
mod track;

pub(crate) use album::{Album, Legend};
pub(crate) use cast::{Station, medal, opponent, parade};
pub(crate) use chart::{chart, gauge, over_days, progress, qr_code};
pub(crate) use grid::Grid;
pub(crate) use icon::Icon;
pub(crate) use marks::Mark;
pub(crate) use motion::{Motion, Timeline};
pub(crate) use piece::emblem;
pub(crate) use plot::rating_plot;
pub(crate) use portrait::{Mood, logo, portrait};
pub(crate) use scene::Scene;
pub(crate) use surface::{Scheme, Surface};
