//! The list of past games.

use crate::app::look::Look;
use crate::app::model::{CurrentGame, PastGame, Players};
use crate::app::page::{Button, Context, Page, Row, Sheet, Ui, View, gesture, link, on};
use crate::app::pages::{links, picture, start, study};
use crate::app::paint::{Icon, Scene};
use crate::app::route::Route;
use crate::app::seam::{Block, Effect};
use crate::rules::{BySide, Side};

const GAMES_ON_A_SCREEN: usize = 20;

#[derive(Default)]
pub(crate) struct MyGames {
    /// How many newer games lie before those on the screen.
    skipped: usize,
    /// The game that a sheet is about.
    chosen: Option<PastGame>,
    is_asking_to_delete: bool,
}

impl Page for MyGames {
    fn route(&self) -> Route {
        Route::MyGames
    }

    /// One more than it shows, to know whether there are older ones.
    fn games_needed(&self) -> usize {
        self.skipped + GAMES_ON_A_SCREEN + 1
    }

    fn show(&mut self, cx: &mut Context) {
        cx.model.games.update_listed();
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        // Each screenful is a screen of its own, so that it starts at its top.
        let id = match self.skipped {
            0 => "my-games".into(),
            skipped => format!("my-games-{skipped}"),
        };
        let mut view = View::new(&id, t!(ui, "my-games"));
        let row = |id, route, icon, title| Row::button(link(id, route), icon, title, ui);
        view.add(row("record", Route::Record, Icon::Chart, t!(ui, "record")));
        view.add(row("paste", Route::Paste, Icon::Copy, t!(ui, "paste")));
        view.add(row("backup", Route::Backup, Icon::Download, t!(ui, "backup")));
        let history = &ui.model.games.history;
        let mut games = history.games().enumerate().skip(self.skipped).peekable();
        let is_empty = games.peek().is_none();
        view.add(Block::caption(if is_empty {
            t!(ui, "no-games")
        } else {
            t!(ui, "newest-first")
        }));
        for (index, past) in games.by_ref().take(GAMES_ON_A_SCREEN) {
            let chosen = Some(past.clone());
            let choose =
                on(&format!("game-{index}"), move |it: &mut Self, _| it.chosen.clone_from(&chosen));
            view.add(summary(past, ui).pressed(choose));
        }
        let has_older = games.next().is_some();
        if self.skipped > 0 || has_older {
            let turn =
                |id, label, to| Button::new(on(id, move |it: &mut Self, _| it.skipped = to), label);
            let newer = self.skipped.saturating_sub(GAMES_ON_A_SCREEN);
            view.bar = vec![
                turn("newer", t!(ui, "newer"), newer).enabled(self.skipped > 0),
                turn("older", t!(ui, "older"), self.skipped + GAMES_ON_A_SCREEN).enabled(has_older),
            ];
        }
        let sheet = if self.is_asking_to_delete { deletion } else { menu };
        view.sheet = self.chosen.as_ref().map(|past| sheet(past, ui));
        view
    }
}

impl MyGames {
    fn close_sheet(&mut self) {
        (self.chosen, self.is_asking_to_delete) = (None, false);
    }
}

fn menu(past: &PastGame, ui: &Ui<'_>) -> Sheet<MyGames> {
    let row = |press, icon, title| Row::button(press, icon, title, ui);
    let mut rows =
        vec![row(link("replay", Route::review(past.clone())), Icon::Chart, t!(ui, "replay"))];
    let chosen = past.clone();
    if past.game.outcome().is_none() {
        let play = on("continue", move |_, cx| start::again(chosen.clone(), cx));
        rows.push(row(play, Icon::Play, t!(ui, "continue")));
    } else if !matches!(past.players, Players::Named { .. }) {
        let play = on("rematch", move |_, cx| {
            start::rematch(CurrentGame::resume(chosen.clone(), cx.platform.today()), cx);
        });
        rows.push(row(play, Icon::Play, t!(ui, "rematch")));
    }
    let near = past.players.own().unwrap_or(Side::Blue);
    let analyse = study::analyse(past.clone(), near);
    rows.push(row(analyse, Icon::Pencil, t!(ui, "study-board")));
    let share = gesture("share", Effect::Share { text: ui.language.game_text(past) });
    rows.push(row(share, Icon::Share, t!(ui, "share")));
    rows.push(links::game_row(past, ui));
    rows.push(picture::menu_row(past.clone(), usize::MAX, near, ui));
    let delete = on("delete", |it: &mut MyGames, _| it.is_asking_to_delete = true);
    Sheet::new(ui.language.game_title(&past.players), MyGames::close_sheet).menu(rows).part(row(
        delete,
        Icon::Trash,
        t!(ui, "delete"),
    ))
}

fn deletion(past: &PastGame, ui: &Ui<'_>) -> Sheet<MyGames> {
    let chosen = past.clone();
    let delete = on("delete-for-good", move |it: &mut MyGames, cx| {
        cx.model.games.delete(&chosen);
        if cx.model.games.history.games().nth(it.skipped).is_none() {
            it.skipped = it.skipped.saturating_sub(GAMES_ON_A_SCREEN);
        }
        it.close_sheet();
    });
    Sheet::new(t!(ui, "delete-question"), MyGames::close_sheet)
        .part(summary(past, ui))
        .cancel(t!(ui, "cancel"))
        .button(Button::new(delete, t!(ui, "delete")).destructive())
}

fn summary(past: &PastGame, look: &Look) -> Row<MyGames> {
    let (game, own) = (&past.game, past.players.own());
    let result = match game.outcome().map(|outcome| outcome.winner) {
        None => t!(look, "result-unfinished"),
        Some(None) => t!(look, "result-drawn"),
        Some(winner) if winner == own => t!(look, "result-won"),
        Some(_) if own.is_some() => t!(look, "result-lost"),
        Some(_) => game.result().replace('-', "–"),
    };
    let mut details = Vec::from_iter(past.date.map(|date| look.language.date(date)));
    details.push(t!(look, "move-count", count = game.moves().len().div_ceil(2)));
    if let Players::Friends(friends) = &past.players
        && let Some(BySide { blue, red }) = friends.score(game).filter(|_| friends.has_history())
    {
        details.push(t!(look, "match-score", blue = blue, red = red));
    }
    Row::new(look.language.game_title(&past.players))
        .picture(Scene::of(&game.position(), own.unwrap_or(Side::Blue)).picture(&look.palette), 56)
        .subtitle(details.join(" · "))
        .value(result)
}
