//! An invitation to a server that this page can't reach.

use crate::app::page::{Button, Page, Ui, View, gesture};
use crate::app::route::{RoomRoute, Route};
use crate::app::seam::{Block, Effect};
use crate::app::words::Language;
use crate::room::{Address, Invitation, app_link};
use crate::tournament::Link;

pub(super) struct Elsewhere {
    server: Address,
    link: String,
}

impl Elsewhere {
    /// For the link of a room or of a tournament.
    pub(super) fn new(text: &str) -> Option<Self> {
        let room = Invitation::find(text).map(|it| (it.to_string(), it.server));
        let (link, server) =
            room.or_else(|| Link::find(text).map(|it| (it.to_string(), it.server)))?;
        Some(Self { server, link })
    }
}

pub(crate) fn open_in_app<P>(link: &str, language: Language) -> Button<P> {
    let open = gesture("open-in-app", Effect::OpenLink { url: app_link(link) });
    Button::new(open, t!(language, "room-open-in-app"))
}

impl Page for Elsewhere {
    fn route(&self) -> Route {
        Route::Rooms(RoomRoute::Elsewhere(self.link.clone()))
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let title = match Invitation::find(&self.link) {
            Some(invitation) => t!(ui, "room-title", code = invitation.code.to_string()),
            None => t!(ui, "tournaments"),
        };
        let mut view = View::new("room-elsewhere", title);
        view.add(Block::body(t!(ui, "room-elsewhere", server = self.server.to_string())));
        let go = gesture("go-there", Effect::OpenLink { url: self.link.clone() });
        let go = Button::new(go, t!(ui, "room-go-there"));
        view.bar = vec![open_in_app(&self.link, ui.language), go.primary()];
        view
    }
}
