//! What a game by link looks like.

use super::play::{LinkGamePage, Question};
use crate::app::board::Strip;
use crate::app::model::LinkGame;
use crate::app::page::{
    Button, Context, Page, Part, Press, Row, Sheet, Ui, View, gesture, link, on,
};
use crate::app::pages::links::sharing::{address, share};
use crate::app::pages::rooms;
use crate::app::paint::Icon;
use crate::app::route::{LinkRoute, Route};
use crate::app::seam::{Block, Effect, StatusLine, Tone};
use crate::app::words::Language;
use crate::game::link::Link;

impl Page for LinkGamePage {
    fn route(&self) -> Route {
        Route::Links(LinkRoute::Game(self.id.clone()))
    }

    fn show(&mut self, cx: &mut Context) {
        if cx.model.link_games.get(&self.id).is_none() {
            cx.navigation.back();
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.catch_up(cx);
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let (mut view, saved) =
            (View::new("link-game", t!(ui, "link-games")), self.saved(ui.model));
        let (game, near) = (&saved.game, self.board.near());
        view.title_actions
            .push(Button::new(ask("menu", Question::Menu), t!(ui, "menu")).icon(Icon::More, ui));
        let strip = |side| {
            let is_nameless_self = side == saved.own && saved.names[side].is_empty();
            let name = if is_nameless_self {
                t!(ui, "you")
            } else {
                ui.language.player(&saved.players(), side)
            };
            Strip { earlier: self.board.earlier_position(game), ..Strip::named(name) }
                .block(side, game, ui)
        };
        view.add(strip(!near));
        view.add(Part::board(self.board.draw(game, saved.is_own_move(), None, ui), Self::touch));
        view.add(strip(near));
        view.add(self.board.remark(ui.language).unwrap_or_else(|| status(&saved, ui.language)));
        view.add(self.board.move_list(game, |page: &mut Self| &mut page.board));
        let confirmation = self.board.confirmation(|it| &mut it.board, Self::play, ui.language);
        view.bar = confirmation.unwrap_or_else(|| bar(&saved, ui));
        view.sheet = self.question.map(|question| sheet(question, &saved, ui));
        view
    }
}

fn ask(id: &str, question: Question) -> Press<LinkGamePage> {
    on(id, move |page: &mut LinkGamePage, _| page.question = Some(question))
}

fn changing(id: &str, change: fn(&mut LinkGame)) -> Press<LinkGamePage> {
    on(id, move |page: &mut LinkGamePage, cx| page.change(cx, change))
}

fn status(saved: &LinkGame, language: Language) -> StatusLine {
    let (game, name) = (&saved.game, language.player(&saved.players(), !saved.own));
    let result = game.outcome().map(|outcome| language.result(outcome, &saved.players()));
    let mut sentences = Vec::from_iter(result.as_ref().map(|result| result.text.clone()));
    match (saved.has_acted(), result.is_some()) {
        (true, _) if !saved.is_sent => sentences.push(t!(language, "link-send-now")),
        (true, false) => sentences.push(t!(language, "link-waiting", name = name)),
        (false, false) => {
            sentences.extend(language.capture(game));
            sentences
                .extend(saved.offers_draw.then(|| t!(language, "link-offers-draw", name = name)));
            sentences.push(
                language.compulsion(&game.position()).unwrap_or_else(|| t!(language, "your-move")),
            );
        }
        (_, true) => {}
    }
    if saved.offers_draw && saved.has_acted() && result.is_none() {
        sentences.push(t!(language, "link-you-offer-draw"));
    }
    StatusLine::new(sentences.join(" "), result.map_or(Tone::Plain, |result| result.tone))
}

fn bar(saved: &LinkGame, ui: &Ui<'_>) -> Vec<Button<LinkGamePage>> {
    let (game, mut bar) = (&saved.game, Vec::new());
    if game.outcome().is_some() {
        let review = link("review", Route::review(saved.past()));
        bar.push(Button::new(review, t!(ui, "review")).enabled(!game.moves().is_empty()));
    } else if saved.is_own_move() {
        bar.push(Button::new(ask("resign", Question::Resign), t!(ui, "resign")));
        let accept = changing("accept-draw", |saved| saved.game.agree_draw());
        bar.extend(saved.offers_draw.then(|| Button::new(accept, t!(ui, "accept-draw"))));
    } else if saved.may_undo() {
        bar.push(Button::new(on("undo", LinkGamePage::take_back), t!(ui, "undo")));
    }
    if saved.has_acted() {
        let send = share("send", &Link::Turn(saved.turn()), ui)
            .after(|page: &mut LinkGamePage| page.has_sent = true);
        bar.push(match saved.is_sent {
            true => Button::new(send, t!(ui, "link-send-again")),
            false => Button::new(send, t!(ui, "link-send")).primary(),
        });
    }
    bar
}

fn sheet(question: Question, saved: &LinkGame, ui: &Ui<'_>) -> Sheet<LinkGamePage> {
    let titled = |title| Sheet::new(title, |page: &mut LinkGamePage| page.question = None);
    match question {
        Question::Menu => titled(t!(ui, "menu")).part(rooms::name_field(ui)).menu(menu(saved, ui)),
        Question::Resign => {
            let resign = changing("resign-for-good", |saved| saved.game.resign(saved.own));
            titled(t!(ui, "resign-question"))
                .cancel(t!(ui, "play-on"))
                .button(Button::new(resign, t!(ui, "resign")).destructive())
        }
        Question::Delete => titled(t!(ui, "link-delete-question"))
            .part(Block::body(t!(ui, "link-delete-text")))
            .cancel(t!(ui, "cancel"))
            .button(
                Button::new(on("delete-for-good", LinkGamePage::delete), t!(ui, "delete"))
                    .destructive(),
            ),
    }
}

fn menu(saved: &LinkGame, ui: &Ui<'_>) -> Vec<Row<LinkGamePage>> {
    let (turn, has_acted) = (Link::Turn(saved.turn()), saved.has_acted());
    let may_offer = saved.may_undo() && !saved.offers_draw;
    let copy = gesture("copy", Effect::Copy { text: address(&turn, ui) })
        .after(|page: &mut LinkGamePage| page.has_sent = true);
    let in_app = gesture("open-in-app", Effect::OpenLink { url: turn.to(None) });
    let flip = on("flip", |page: &mut LinkGamePage, _| page.board.flip());
    let rows = [
        (
            may_offer,
            changing("offer-draw", |it| it.offers_draw = true),
            Icon::Equals,
            t!(ui, "offer-draw"),
        ),
        (has_acted, copy, Icon::Copy, t!(ui, "room-copy")),
        (!has_acted && ui.platform.is_browser(), in_app, Icon::Link, t!(ui, "room-open-in-app")),
        (true, flip, Icon::Flip, t!(ui, "flip")),
        (true, link("rules", Route::Rules), Icon::Book, t!(ui, "rules")),
        (true, ask("delete", Question::Delete), Icon::Trash, t!(ui, "delete")),
    ];
    let offered = rows.into_iter().filter(|row| row.0);
    offered.map(|(_, press, icon, title)| Row::button(press, icon, title, ui)).collect()
}
