//! `coganh serve`, from outside: real processes, over HTTP on loopback.
//!
//! The tests run on SQLite. `cargo xtask test postgres` runs them on PostgreSQL, together with
//! those that need several servers.

mod backups;
mod clocks;
mod codes;
mod connecting;
mod cors;
mod faults;
mod health;
mod limits;
mod load;
mod lobby;
mod operating;
mod outages;
mod playing;
mod released;
mod school;
mod seats;
mod sessions;
mod sharing;
mod stored;
mod support;
mod surface;
mod tournaments;
