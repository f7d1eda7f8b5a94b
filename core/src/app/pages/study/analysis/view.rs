//! What the analysis board looks like. What a thumb needs most is in the bar.

use super::state::{Analysis, Question};
use crate::app::look::Look;
use crate::app::model::Players;
use crate::app::page::{Button, Context, Page, Part, Ui, View, on};
use crate::app::paint::{Icon, Mark};
use crate::app::route::{EditorRoute, Route};
use crate::app::seam::{Block, StatusLine, Tone};
use crate::app::words::{Language, side_key};
use crate::learn::Hint;
use crate::rules::BySide;

impl Page for Analysis {
    fn route(&self) -> Route {
        self.place()
    }

    fn show(&mut self, cx: &mut Context) {
        self.catch_up(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        self.values.advance(self.cursor.game(), &mut cx.searches);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let name = self.name(ui.model.studies.shelf());
        let title = if name.is_empty() { t!(ui, "analysis-title") } else { name.to_owned() };
        let (mut view, hint) = (View::new("analysis", title), self.values.hint(self.game()));
        let arrow = hint.map(|hint| Mark::Arrow(hint.mv, Tone::Good));
        view.add(Part::board(self.board.draw(self.game(), self.is_open(), arrow, ui), Self::touch));
        view.add(self.status(hint, ui.language));
        view.add(self.line());
        let comment = self.study.comment(self.cursor.node());
        view.extend((!comment.is_empty()).then(|| Block::body(comment.to_owned())));
        view.extend(self.values.parts(self.game(), ui.language));
        view.title_actions = self.title_actions(ui);
        view.bar = self.bar(ui);
        view.sheet = self.question.as_ref().map(|question| self.sheet(question, ui));
        view
    }
}

impl Analysis {
    fn status(&self, hint: Option<Hint>, language: Language) -> StatusLine {
        let side = side_key(self.game().position().turn());
        let text = match (self.game().outcome(), hint) {
            (Some(outcome), _) => {
                let nameless = Players::Named { names: BySide::default(), own: None };
                return language.result(outcome, &nameless);
            }
            (None, None) => t!(language, "hint-searching"),
            (None, Some(hint)) => {
                let best = t!(language, "analysis-best", side = side, best = hint.mv.to_string());
                format!("{best} {}", language.reason(&hint))
            }
        };
        self.board.remark(language).unwrap_or(StatusLine::new(text, Tone::Plain))
    }

    fn title_actions(&self, look: &Look) -> Vec<Button<Self>> {
        let flip = on("flip", |page: &mut Self, _| page.board.flip());
        let play = on("play-on", |page: &mut Self, cx| {
            cx.navigation.go(EditorRoute::Lineup(page.game().clone()).into());
        });
        vec![
            Button::new(flip, t!(look, "flip")).icon(Icon::Flip, look),
            Button::new(play, t!(look, "lineup-title"))
                .icon(Icon::Play, look)
                .enabled(self.is_open()),
        ]
    }

    fn bar(&self, look: &Look) -> Vec<Button<Self>> {
        let menu = on("menu", |page: &mut Self, _| page.question = Some(Question::Menu));
        let comment =
            on("comment", |page: &mut Self, cx| page.ask_to_keep(Question::Comment(None), cx));
        let back = on("undo", Self::back);
        let next = self.study.moves(self.cursor.node()).first().copied();
        let forward = on("next", move |page: &mut Self, cx| {
            next.into_iter().for_each(|mv| page.play(cx, mv))
        });
        let button = |press, label, icon| Button::new(press, label).icon(icon, look);
        vec![
            button(menu, t!(look, "analysis-menu"), Icon::More),
            button(comment, t!(look, "analysis-comment"), Icon::Pencil),
            button(back, t!(look, "review-previous"), Icon::Previous)
                .enabled(self.cursor.ply() > 0),
            button(forward, t!(look, "review-next"), Icon::Next).enabled(next.is_some()),
        ]
    }
}
