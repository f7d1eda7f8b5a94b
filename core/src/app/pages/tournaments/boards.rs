//! The boards of a round: to watch a game, and for an organiser to set its result.

use super::call::go_to_room;
use super::organising::download;
use super::survey::Survey;
use super::{leave_if_forgotten, order, saved};
use crate::app::page::{Button, Context, Page, Part, Press, Row, Segment, Sheet, Ui, View, on};
use crate::app::paint::Icon;
use crate::app::route::{Route, TournamentRoute};
use crate::room::Code;
use crate::tournament::{Board, Overview, Ruling, Score};

pub(super) struct Boards {
    id: String,
    survey: Survey,
    /// With none, the latest.
    round: Option<usize>,
    /// The round, the board's number and the game's index that a sheet is about.
    question: Option<(usize, usize, usize)>,
}

impl Page for Boards {
    fn route(&self) -> Route {
        TournamentRoute::Boards(self.id.clone()).into()
    }

    fn show(&mut self, cx: &mut Context) {
        leave_if_forgotten(&self.id, cx);
    }

    fn hide(&mut self, _: &mut Context) {
        self.survey.stop();
    }

    fn advance(&mut self, cx: &mut Context) {
        let round = self.round.or(saved(&self.id, &cx.model).summary.as_ref().map(|it| it.round));
        self.question.take_if(|&mut (asked, ..)| Some(asked) != round);
        self.survey.advance(&self.id, round.unwrap_or(0), cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let saved = saved(&self.id, ui.model);
        let latest = saved.summary.as_ref().map_or(0, |summary| summary.round);
        let round = self.round.unwrap_or(latest);
        let mut view = View::new("tournament-boards", t!(ui, "tournament-round", round = round));
        view.add(self.survey.status(&self.id, ui));
        // All rounds of a large event are more than the app imports at once.
        let export = download("export-round", &format!("games.txt?round={round}"), saved);
        view.title_actions
            .push(Button::new(export, t!(ui, "tournament-export-round")).icon(Icon::Download, ui));
        let turn = |id, label, icon, to: usize| {
            let press =
                on(id, move |page: &mut Self, _| page.round = Some(to).filter(|&it| it < latest));
            Button::new(press, label).icon(icon, ui).enabled((1..=latest).contains(&to))
        };
        view.bar = vec![
            turn(
                "earlier-round",
                t!(ui, "tournament-earlier"),
                Icon::Previous,
                round.saturating_sub(1),
            ),
            turn("later-round", t!(ui, "tournament-later"), Icon::Next, round + 1),
        ];
        let Some(overview) = &self.survey.overview else { return view };
        for (number, board) in (1..).zip(overview.rounds.iter().flatten()) {
            let (id, game) = (format!("board-{number}"), board.game_in_sight());
            let row = row(number, board, overview, ui);
            view.add(match board.games.get(game).map(|it| it.room) {
                Some(_) if saved.is_organiser() => row
                    .pressed(on(&id, move |page: &mut Self, _| {
                        page.question = Some((round, number, game))
                    })),
                Some(Some(room)) => row.pressed(watch(&id, room)),
                _ => row,
            });
            if let Some(asked) = self.question.filter(|it| it.1 == number) {
                view.sheet = sheet(asked, board, overview, ui);
            }
        }
        view
    }
}

impl Boards {
    pub(super) fn new(id: String) -> Self {
        Self { id, survey: Survey::default(), round: None, question: None }
    }
}

fn watch(id: &str, room: Code) -> Press<Boards> {
    on(id, move |page: &mut Boards, cx| go_to_room(&saved(&page.id, &cx.model).clone(), room, cx))
}

fn row(number: usize, board: &Board, overview: &Overview, ui: &Ui<'_>) -> Row<Boards> {
    let blue = overview.name(board.blue);
    let (title, result) = match board.red {
        Some(red) => (format!("{blue} – {}", overview.name(red)), board.results(0)),
        None => (blue.to_owned(), t!(ui, "tournament-bye")),
    };
    let state = board.open_game().map(|_| t!(ui, "tournament-no-result"));
    Row::new(format!("{number}. {title}"))
        .subtitle(state)
        .value(Some(result).filter(|it| !it.is_empty()))
}

fn sheet(
    (round, number, game): (usize, usize, usize),
    board: &Board,
    overview: &Overview,
    ui: &Ui<'_>,
) -> Option<Sheet<Boards>> {
    let ([blue, red], bout) =
        (board.players_in(game)?.map(|it| overview.name(it)), board.games.get(game)?);
    let mut sheet =
        Sheet::new(format!("{number}. {blue} – {red}"), |page: &mut Boards| page.question = None);
    if board.games.len() > 1 {
        let option = |index: usize| {
            let choose = on(&format!("game-{}", index + 1), move |page: &mut Boards, _| {
                page.question = Some((round, number, index))
            });
            Segment::new(choose, (index + 1).to_string(), index == game)
        };
        sheet = sheet.part(Part::choice(t!(ui, "tournament-game"), [0, 1].map(option)));
    }
    let rule = |id, title, result: Option<Score>| {
        let ruling = Ruling { round, board: number, game: game + 1, result };
        let press = on(id, move |page: &mut Boards, cx| order(&page.id, ruling.clone(), cx));
        let icon =
            if result.is_some() && result == bout.result { Icon::Check } else { Icon::Circle };
        Row::button(press, icon, title, ui).value(result.map(|it| it.to_string()))
    };
    let mut rows = vec![
        rule("blue-won", t!(ui, "tournament-won", name = blue), Some(Score::BlueWon)),
        rule("drawn", t!(ui, "result-drawn"), Some(Score::Draw)),
        rule("red-won", t!(ui, "tournament-won", name = red), Some(Score::RedWon)),
        rule("red-absent", t!(ui, "tournament-absent", name = red), Some(Score::RedAbsent)),
        rule("blue-absent", t!(ui, "tournament-absent", name = blue), Some(Score::BlueAbsent)),
        rule("both-absent", t!(ui, "tournament-both-absent"), Some(Score::BothAbsent)),
    ];
    rows.extend(bout.may_undo.then(|| rule("undo-result", t!(ui, "tournament-undo-result"), None)));
    rows.extend(
        bout.room.map(|room| {
            Row::button(watch("watch", room), Icon::Play, t!(ui, "tournament-watch"), ui)
        }),
    );
    Some(sheet.menu(rows))
}
