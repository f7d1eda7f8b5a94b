//! Takes in games as text. They go to the history, and never touch the game in progress.

use crate::app::model::PastGame;
use crate::app::page::{Context, Page, Ui, View};
use crate::app::pages::links;
use crate::app::pages::pasting::Pasting;
use crate::app::route::Route;
use crate::game::{Record, decode};

/// In one text.
const MOST_GAMES: usize = 2_000;

#[derive(Default)]
pub(crate) struct Paste(Pasting);

impl Page for Paste {
    fn route(&self) -> Route {
        Route::Paste
    }

    fn open_file(&mut self, cx: &mut Context, bytes: &[u8]) {
        if decode(bytes).is_some_and(|text| links::open_link(&text, cx)) {
            return;
        }
        match take_in(bytes, cx) {
            Taken::One(review) => cx.navigation.replace(review),
            Taken::Several { refusals: None } => cx.navigation.back(),
            // The text stays, so that it can be mended.
            Taken::Several { refusals } => self.0.error = refusals,
            Taken::Nothing(cause) => self.0.error = Some(cause),
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("paste", t!(ui, "paste"));
        let field = ("game-text", t!(ui, "paste-label"), "1. a2a3 c4c3 2. a3b4 e4e3");
        self.0.show(
            &mut view,
            |page: &mut Self| &mut page.0,
            field,
            ("add-game", t!(ui, "add-game")),
            ui,
        );
        view
    }
}

/// Opens the games that another app has shared.
pub(crate) fn open_shared(bytes: &[u8], cx: &mut Context) {
    match take_in(bytes, cx) {
        Taken::One(review) => cx.navigation.go(review),
        Taken::Several { .. } => cx.navigation.go(Route::MyGames),
        Taken::Nothing(cause) => cx.navigation.notify(t!(cx, "not-a-game"), cause),
    }
}

/// What a text has brought.
enum Taken {
    /// With the way to its review.
    One(Route),
    /// The player has been told how many, and what is wrong with the others.
    Several {
        refusals: Option<String>,
    },
    Nothing(String),
}

fn take_in(bytes: &[u8], cx: &mut Context) -> Taken {
    let (answers, language) = (Record::read_all(bytes, None), cx.language());
    let total = answers.len();
    if total > MOST_GAMES {
        return Taken::Nothing(t!(language, "paste-too-many", count = MOST_GAMES));
    }
    let (mut games, mut refusals) = (Vec::new(), Vec::new());
    for (number, answer) in (1_usize..).zip(answers) {
        match answer.map_err(|error| language.unreadable(&error)) {
            Ok(record) => games.push(PastGame::from_record(record)),
            Err(cause) if total == 1 => refusals.push(cause),
            Err(cause) => {
                refusals.push(t!(language, "paste-refused", number = number, cause = cause))
            }
        }
    }
    let refusals = Some(refusals.join("\n")).filter(|it| !it.is_empty());
    let taken = match &games[..] {
        [] => return Taken::Nothing(refusals.unwrap_or_default()),
        [only] if total == 1 => Taken::One(Route::review(only.clone())),
        _ => Taken::Several { refusals: refusals.clone() },
    };
    cx.with_all_games(move |cx| add(games, total, refusals, cx));
    taken
}

/// Adds the good `games` of a text's `total`, and tells the player all that they don't see.
fn add(games: Vec<PastGame>, total: usize, refusals: Option<String>, cx: &mut Context) {
    let good = games.len();
    let added = cx.model.games.history.take_in(games, cx.platform.today());
    let report = [
        (total > 1).then(|| t!(cx, "paste-added", added = added, total = total)),
        (added < good).then(|| match total {
            1 => t!(cx, "paste-known"),
            _ => t!(cx, "paste-some-known", count = good - added),
        }),
        refusals,
    ];
    if let Some(report) = report.into_iter().flatten().reduce(|one, next| one + "\n" + &next) {
        cx.navigation.notify(t!(cx, "my-games"), report);
    }
}
