//! What a backup holds: every table but `leases`, whose rows are stale within a minute.

use serde_json::Value;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Number,
    Text,
    OptionalText,
}
use Kind::{Number, OptionalText, Text};

pub(super) struct Table {
    pub(super) name: &'static str,
    pub(super) columns: &'static [(&'static str, Kind)],
    /// The migration that adds the table.
    since: i64,
    /// What stands in for it in a database from before, unless it would be empty.
    stand_in: Option<&'static str>,
}

pub(super) const EVENTS: &str = "events";
pub(super) const TOURNAMENT_EVENTS: &str = "tournament_events";

const LOG: &[(&str, Kind)] = &[
    ("code", Text),
    ("number", Number),
    ("at", Number),
    ("body", Text),
    ("token_hash", OptionalText),
];

pub(super) static TABLES: [Table; 5] = [
    Table { name: EVENTS, columns: LOG, since: 1, stand_in: None },
    Table { name: TOURNAMENT_EVENTS, columns: LOG, since: 4, stand_in: None },
    // The next server takes the time since this for an outage, and charges no clock for it.
    Table { name: "pulse", columns: &[("id", Number), ("at", Number)], since: 3, stand_in: None },
    Table {
        name: "outages",
        columns: &[("since", Number), ("until", Number)],
        since: 3,
        stand_in: None,
    },
    Table {
        name: "alarms",
        columns: &[("code", Text), ("at", Number)],
        since: 3,
        stand_in: Some("(SELECT code, 0 AS at FROM events WHERE number = 0) AS every_room"),
    },
];

impl Table {
    pub(super) fn named(name: &str) -> Option<&'static Self> {
        TABLES.iter().find(|table| table.name == name)
    }

    /// Where a database of this `version` has the table's rows, if it has any.
    pub(super) fn source(&self, version: i64) -> Option<&'static str> {
        if version >= self.since { Some(self.name) } else { self.stand_in }
    }

    /// The names of the columns, for SQL.
    pub(super) fn column_list(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|&(name, _)| name)).join(", ")
    }

    pub(super) fn fits(&self, row: &[Value]) -> bool {
        let fits = |(&(_, kind), value): (&(_, Kind), &Value)| match kind {
            Number => value.is_i64(),
            Text => value.is_string(),
            OptionalText => value.is_string() || value.is_null(),
        };
        row.len() == self.columns.len() && self.columns.iter().zip(row).all(fits)
    }
}
