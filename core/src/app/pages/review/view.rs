//! The board before the move under discussion, with that move and a better one as arrows. In an
//! exercise the second arrow is the reply, and the better move is the player's to find.

use super::exercise_view::aids;
use super::replay::ReviewPage;
use super::words::tone;
use crate::app::board::move_entries;
use crate::app::look::Look;
use crate::app::page::{
    Button, Context, Page, Part, Row, Sheet, Ui, View, Widget, gesture, link, on,
};
use crate::app::pages::picture;
use crate::app::paint::{Icon, Mark, chart, progress};
use crate::app::route::Route;
use crate::app::seam::{Block, Effect, MoveEntry, Tone};
use crate::game::Game;
use crate::learn::{Review, Verdict};

const WIDEST_PICTURE: u32 = 480;

impl Page for ReviewPage {
    fn route(&self) -> Route {
        let (past, near) = (Box::new(self.past.clone()), Some(self.board.near()));
        Route::Review { past, ply: self.chosen_ply, near }
    }

    fn show(&mut self, cx: &mut Context) {
        cx.model.games.note_aid(&self.past);
    }

    fn advance(&mut self, cx: &mut Context) {
        super::judge_on(&self.past, &mut self.reviewer, &mut self.job, cx);
        self.exercise_on(cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("review", ui.language.game_title(&self.past.players));
        let flip = on("flip", |page: &mut Self, _| page.board.flip());
        let menu = on("menu", |page: &mut Self, _| page.has_menu = true);
        view.title_actions = vec![
            Button::new(flip, t!(ui, "flip")).icon(Icon::Flip, ui),
            Button::new(menu, t!(ui, "menu")).icon(Icon::More, ui),
        ];
        let so_far = self.game_so_far();
        if let Some(exercise) = &self.exercise {
            let (game, arrows) = (exercise.game(), exercise.arrows());
            let board = self.board.draw(&game, exercise.is_playable(), arrows, ui);
            view.add(Part::board(board, Self::touch));
            let task = exercise.task(self.worst_own_error() == Some(exercise.ply()), ui.language);
            view.add(self.board.remark(ui.language).unwrap_or(task));
            view.extend(aids(Self::show_why, Self::reveal, ui));
        } else {
            view.add(Part::board(self.board.draw(&so_far, false, self.arrows(), ui), Self::touch));
            view.add(self.status(ui.language));
        }
        view.add(self.moves());
        if let Some(review) = self.reviewer.review() {
            view.add(self.chart(review, ui));
            view.add(Block::caption(self.summary(ui.language)));
        } else {
            view.extend(self.progress(ui));
        }
        view.bar = self.bar(so_far.outcome().is_none(), ui);
        view.sheet = self.has_menu.then(|| self.menu(so_far, ui));
        view
    }
}

impl ReviewPage {
    fn arrows(&self) -> Vec<Mark> {
        match self.judgements().get(self.ply()) {
            Some(it) if it.verdict() != Verdict::Good => {
                vec![Mark::Arrow(it.mv, tone(it.verdict())), Mark::Arrow(it.best, Tone::Good)]
            }
            _ => Vec::from_iter(
                self.game().moves().get(self.ply()).map(|&mv| Mark::Arrow(mv, Tone::Quiet)),
            ),
        }
    }

    fn moves(&self) -> Part<Self> {
        let shown = self.ply();
        Part::moves(move_entries(self.game(), shown).map(|(ply, entry)| {
            let verdict = self.judgements().get(ply).map_or(Verdict::Good, |it| it.verdict());
            let go = on(&format!("move-{ply}"), move |it: &mut Self, cx| {
                it.go_to(ply, &mut cx.feedback)
            });
            Widget::pressable(go, |id| MoveEntry {
                text: entry.text + verdict.sign(),
                tone: tone(verdict),
                current: ply == shown.min(self.length() - 1),
                action: Some(id),
            })
        }))
    }

    fn chart(&self, review: &Review, look: &Look) -> Part<Self> {
        let shares: Vec<_> = review.chart().iter().map(|&it| f32::from(it) / 1000.0).collect();
        let dots: Vec<_> =
            self.errors().map(|ply| (ply, tone(review.plies()[ply].verdict()))).collect();
        let picture = chart(&shares, self.length() + 1, self.ply(), &dots, &look.palette);
        Part::scrubbed(
            "chart",
            (picture, t!(look, "review-chart"), WIDEST_PICTURE),
            |page, cx, x| {
                page.go_to((x * page.length() as f32).round() as usize, &mut cx.feedback);
            },
        )
    }

    fn progress(&self, look: &Look) -> [Block; 2] {
        let done = self.reviewer.judged();
        let text = t!(look, "review-progress", done = done, all = self.length());
        let bar = progress(done as f32 / self.length().max(1) as f32, &look.palette);
        [Block::illustration(bar, text.clone(), WIDEST_PICTURE), Block::caption(text)]
    }

    fn bar(&self, is_open: bool, look: &Look) -> Vec<Button<Self>> {
        let step = |id, label, icon, to: Option<usize>| {
            let go =
                on(id, move |it: &mut Self, cx| it.go_to(to.unwrap_or(it.ply()), &mut cx.feedback));
            Button::new(go, label).icon(icon, look).enabled(to.is_some())
        };
        let next = Some(self.ply() + 1).filter(|&it| it <= self.length());
        let again = Button::new(on("try-again", Self::try_again), t!(look, "review-try-again"));
        vec![
            step(
                "previous",
                t!(look, "review-previous"),
                Icon::Previous,
                self.ply().checked_sub(1),
            ),
            step("next", t!(look, "review-next"), Icon::Next, next),
            step("next-mistake", t!(look, "review-next-mistake"), Icon::Target, self.next_error()),
            again.icon(Icon::Play, look).enabled(is_open),
        ]
    }

    fn menu(&self, so_far: Game, look: &Look) -> Sheet<Self> {
        let first = on("first", |page: &mut Self, cx| page.go_to(0, &mut cx.feedback));
        let mut rows = vec![Row::button(first, Icon::Previous, t!(look, "review-first"), look)];
        let analysis = Route::analysis_at(self.game().clone(), self.ply(), self.board.near());
        rows.push(Row::button(
            link("analyse", analysis),
            Icon::Chart,
            t!(look, "review-analyse"),
            look,
        ));
        if so_far.outcome().is_none() {
            let make = link("make-puzzle", Route::make_puzzle(so_far.position()));
            rows.push(Row::button(make, Icon::Target, t!(look, "make"), look));
        }
        let share = gesture("share", Effect::Share { text: look.language.game_text(&self.past) });
        rows.push(Row::button(share, Icon::Share, t!(look, "share"), look));
        rows.push(picture::menu_row(self.past.clone(), self.ply(), self.board.near(), look));
        Sheet::new(t!(look, "menu"), |page: &mut Self| page.has_menu = false).menu(rows)
    }
}
