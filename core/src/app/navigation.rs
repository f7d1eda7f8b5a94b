//! What a page asks of the stack of pages, which obeys when the event has been handled.

use std::collections::VecDeque;

use super::route::Route;

pub(crate) enum Turn {
    Push(Route),
    Pop,
    Home,
}

/// A message on a sheet, over whatever page is in sight.
#[derive(PartialEq)]
pub(crate) struct Notice {
    pub(crate) title: String,
    pub(crate) text: String,
}

#[derive(Default)]
pub(crate) struct Navigation {
    pub(super) turns: VecDeque<Turn>,
    pub(super) notices: VecDeque<Notice>,
}

impl Navigation {
    /// Opens `route` over this page.
    pub(crate) fn go(&mut self, route: Route) {
        self.turns.push_back(Turn::Push(route));
    }

    /// Opens `route` over this page, if there is one.
    pub(crate) fn follow(&mut self, route: Option<Route>) {
        self.turns.extend(route.map(Turn::Push));
    }

    /// Opens `route` in place of this page.
    pub(crate) fn replace(&mut self, route: Route) {
        self.back();
        self.go(route);
    }

    pub(crate) fn back(&mut self) {
        self.turns.push_back(Turn::Pop);
    }

    pub(crate) fn go_home(&mut self) {
        self.turns.push_back(Turn::Home);
    }

    pub(crate) fn notify(&mut self, title: String, text: String) {
        let notice = Notice { title, text };
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }
}
