//! What passes between the server of a tournament and its clients.

mod link;
mod order;
mod report;
mod score;
mod terms;

pub use link::Link;
pub use order::{
    Claim, Dismissal, Entering, Finish, Order, Pairing, Pass, Renaming, Ruling, Withdrawal,
};
pub use report::{Board, Bout, Overview, Own, Player, PlayerId, Stage, Summary};
pub use score::{Points, Score};
pub use terms::{System, Terms};
