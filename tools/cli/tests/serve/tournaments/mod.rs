//! Tournaments, as a club's scripts drive them.

mod faults;
mod keeping;
mod playing;

use serde_json::{Value, json};

use crate::support::{Process, Reply, User};

impl User {
    async fn order(&self, route: &str, body: Value) -> Reply {
        self.call(&format!("tournaments/{}/{route}", self.code), Some(body)).await
    }

    async fn look(&self, rest: &str) -> Value {
        self.call(&format!("tournaments/{}{rest}", self.code), None).await.unwrap()
    }

    async fn download(&self, file: &str) -> String {
        self.send(&format!("/api/v1/tournaments/{}/{file}", self.code), None).await.1
    }

    /// The same player, in the room of the game that they have to play.
    async fn at_board(&self) -> Self {
        self.with_code(&self.look("/summary").await["you"]["room"])
    }
}

/// The organiser, and players called `P1` and so on.
async fn gather(server: &Process, terms: Value, count: usize) -> (User, Vec<User>) {
    let organiser = User::at(server);
    let organiser =
        organiser.with_code(&organiser.call("tournaments", Some(terms)).await.unwrap()["code"]);
    let players = Vec::from_iter((0..count).map(|_| organiser.friend(server).up_to_date()));
    for (id, player) in (1..).zip(&players) {
        assert_eq!(
            player.order("players", json!({"name": format!("P{id}")})).await.unwrap()["id"],
            id
        );
    }
    (organiser, players)
}

fn swiss() -> Value {
    json!({"system": "swiss", "rounds": 3})
}
