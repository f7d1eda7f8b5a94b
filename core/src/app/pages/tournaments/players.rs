//! The standings, and what an organiser does for a player.

use super::hall::withdrawal;
use super::organising::{issue, with_pass};
use super::survey::Survey;
use super::words::{players_title, ranked};
use super::{leave_if_forgotten, order, saved};
use crate::app::model::TypedName;
use crate::app::page::{Button, Context, Page, Row, Sheet, Ui, View, on};
use crate::app::pages::choices;
use crate::app::paint::Icon;
use crate::app::route::{Route, TournamentRoute};
use crate::app::seam::Block;
use crate::room::Code;
use crate::tournament::{Entering, Player, PlayerId, Renaming, Stage, Summary, Withdrawal};

pub(super) struct Players {
    id: String,
    survey: Survey,
    question: Option<Question>,
    name: TypedName,
}

/// What a sheet asks.
#[derive(Clone, Copy)]
enum Question {
    Add,
    Menu(PlayerId),
    Rename(PlayerId),
    Pass(PlayerId, Code),
}

impl Page for Players {
    fn route(&self) -> Route {
        TournamentRoute::Players(self.id.clone()).into()
    }

    fn show(&mut self, cx: &mut Context) {
        leave_if_forgotten(&self.id, cx);
    }

    fn hide(&mut self, _: &mut Context) {
        self.survey.stop();
    }

    fn advance(&mut self, cx: &mut Context) {
        self.survey.advance(&self.id, 0, cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let summary = saved(&self.id, ui.model).summary.as_ref();
        let has_begun = summary.is_some_and(|summary| summary.round > 0);
        let title = players_title(has_begun, ui.language);
        let mut view = View::new("tournament-players", title);
        view.add(self.survey.status(&self.id, ui));
        let Some((summary, overview)) = summary.zip(self.survey.overview.as_ref()) else {
            return view;
        };
        if has_begun {
            let names = ui.language.tie_breaks(summary.terms.system).join(" · ");
            view.add(Block::caption(t!(ui, "tournament-tie-breaks", names = names)));
            view.extend(ui.language.first_tie_break(summary.terms.system).map(Block::caption))
        }
        view.extend(overview.players.iter().map(|player| row(player, summary, ui)));
        if summary.is_organiser && summary.stage != Stage::Over {
            let add = on("add-player", |page: &mut Self, _| page.ask(Question::Add));
            view.bar.push(Button::new(add, t!(ui, "tournament-add")).primary());
        }
        view.sheet = self.question.and_then(|question| self.sheet(question, ui));
        view
    }
}

fn row(player: &Player, summary: &Summary, ui: &Ui<'_>) -> Row<Players> {
    let (id, has_begun) = (player.id, summary.round > 0 && player.rank > 0);
    let tie_breaks = player.tie_breaks(summary.terms.system).into_iter().filter(|_| has_begun);
    let mut details = Vec::from_iter(tie_breaks.map(|it| it.to_string()));
    details.extend(player.withdrawn.then(|| t!(ui, "tournament-withdrawn")));
    details.extend(summary.you.as_ref().filter(|own| own.player.id == id).map(|_| t!(ui, "you")));
    let row = Row::new(ranked(player, summary))
        .subtitle(Some(details.join(" · ")).filter(|it| !it.is_empty()))
        .value(has_begun.then(|| player.points.to_string()));
    let menu =
        on(&format!("player-{id}"), move |page: &mut Players, _| page.ask(Question::Menu(id)));
    if summary.is_organiser { row.pressed(menu) } else { row }
}

impl Players {
    pub(super) fn new(id: String) -> Self {
        Self { id, survey: Survey::default(), question: None, name: TypedName::default() }
    }

    fn ask(&mut self, question: Question) {
        (self.question, self.name) = (Some(question), TypedName::default());
    }

    fn all(&self) -> &[Player] {
        self.survey.overview.as_ref().map_or(&[], |overview| &overview.players)
    }

    fn sheet(&self, question: Question, ui: &Ui<'_>) -> Option<Sheet<Self>> {
        let titled = |title| Sheet::new(title, |page: &mut Self| page.question = None);
        let about = |id| self.all().iter().find(|player| player.id == id);
        Some(match question {
            Question::Add => self.naming(
                titled(t!(ui, "tournament-add")).part(Block::body(t!(ui, "tournament-add-text"))),
                ui,
            ),
            Question::Rename(id) => self.naming(titled(about(id)?.name.to_string()), ui),
            Question::Pass(id, pass) => {
                with_pass(titled(about(id)?.name.to_string()), pass, saved(&self.id, ui.model), ui)
            }
            Question::Menu(id) => titled(about(id)?.name.to_string()).menu(menu(about(id)?, ui)),
        })
    }

    fn naming(&self, sheet: Sheet<Self>, ui: &Ui<'_>) -> Sheet<Self> {
        let keep = |page: &mut Self, _: &mut Context, name| page.name = name;
        let mut field =
            choices::name("player-name", t!(ui, "tournament-name"), &self.name, keep, ui);
        if self.is_taken() {
            field = field.error(Some(t!(ui, "tournament-name-taken")));
        }
        let keep = Button::new(on("keep-name", Self::keep_name), t!(ui, "confirm"));
        let keep = keep.primary().enabled(self.is_ready());
        sheet
            .part(field.submit(on("keep-name", Self::keep_name)))
            .cancel(t!(ui, "cancel"))
            .button(keep)
    }

    /// People at wooden boards can't see which of two namesakes they are.
    fn is_taken(&self) -> bool {
        let is_renamed = |id| matches!(self.question, Some(Question::Rename(it)) if it == id);
        self.all().iter().any(|it| it.name.is_like(&self.name.name) && !is_renamed(it.id))
    }

    fn is_ready(&self) -> bool {
        !self.name.name.as_str().is_empty() && !self.is_taken()
    }

    fn keep_name(&mut self, cx: &mut Context) {
        let (name, is_ready) = (self.name.name.clone(), self.is_ready());
        match self.question.take_if(|_| is_ready) {
            Some(Question::Rename(player)) => order(&self.id, Renaming { player, name }, cx),
            Some(_) => order(&self.id, Entering { name, plays_here: false }, cx),
            None => {}
        }
    }
}

fn menu(&Player { id: player, withdrawn: undo, .. }: &Player, ui: &Ui<'_>) -> [Row<Players>; 3] {
    let rename = on("rename", move |page: &mut Players, _| page.ask(Question::Rename(player)));
    let pass = on("make-pass", move |page: &mut Players, cx| {
        page.ask(Question::Pass(player, issue(&page.id, Some(player), cx)))
    });
    let (id, title) = withdrawal(undo, ui);
    let withdraw =
        on(id, move |page: &mut Players, cx| order(&page.id, Withdrawal { player, undo }, cx));
    [
        Row::button(rename, Icon::Pencil, t!(ui, "tournament-rename"), ui),
        Row::button(pass, Icon::Link, t!(ui, "tournament-other-phone"), ui),
        Row::button(withdraw, Icon::Flag, title, ui),
    ]
}
