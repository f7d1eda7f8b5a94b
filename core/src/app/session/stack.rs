//! The pages that are open, and which of them is in sight.

use std::mem;

use crate::app::navigation::Turn;
use crate::app::page::{Context, OpenPage};
use crate::app::pages;
use crate::app::route::{Place, Route};
use crate::app::timers::Timer;

/// Past this many pages over home, the oldest is forgotten.
const DEEPEST: usize = 12;

pub(super) struct Stack {
    home: Box<dyn OpenPage>,
    pages: Vec<Box<dyn OpenPage>>,
    is_paused: bool,
    /// Whether the top page has been told that it is on top.
    is_shown: bool,
    /// Has the page drawn again when the date changes.
    midnight: Timer,
}

impl Stack {
    pub(super) fn open(place: &[Route], cx: &mut Context) -> Self {
        let pages =
            place.iter().take(DEEPEST).map_while(|it| pages::open(it.clone(), cx)).collect();
        Self {
            home: pages::home(),
            pages,
            is_paused: false,
            is_shown: false,
            midnight: Timer::default(),
        }
    }

    pub(super) fn top(&mut self) -> &mut dyn OpenPage {
        self.pages.last_mut().unwrap_or(&mut self.home).as_mut()
    }

    pub(super) fn depth(&self) -> u32 {
        self.pages.len() as u32
    }

    pub(super) fn place(&self) -> Place {
        self.pages.iter().map(|page| page.route()).collect()
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.hide(cx);
        self.is_paused = true;
    }

    pub(super) fn resume(&mut self) {
        if mem::take(&mut self.is_paused) {
            self.is_shown = false;
        }
    }

    /// Takes the turns that were asked for, and lets the rooms and the top page advance.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        loop {
            while let Some(turn) = cx.navigation.turns.pop_front() {
                self.take(turn, cx);
            }
            if !mem::replace(&mut self.is_shown, true) {
                self.top().show(cx);
                // It may have found that what it shows is gone.
                continue;
            }
            if self.is_paused {
                stop_page(cx);
                cx.rooms.rest(&self.place(), &mut cx.model, &cx.platform);
            } else {
                cx.rooms.advance(&self.place(), &mut cx.model, &cx.platform, &mut cx.dice);
                pages::call_to_board(&self.top().route(), cx);
                self.top().advance(cx);
                self.midnight = cx.timers.start(cx.platform.until_midnight());
            }
            if cx.navigation.turns.is_empty() {
                return;
            }
        }
    }

    fn take(&mut self, turn: Turn, cx: &mut Context) {
        self.hide(cx);
        self.is_shown = false;
        match turn {
            Turn::Push(route) if self.top().route() == route => {}
            Turn::Push(route) => self.pages.extend(pages::open(route, cx)),
            Turn::Pop => drop(self.pages.pop()),
            Turn::Home => self.pages.clear(),
        }
        if self.pages.len() > DEEPEST {
            self.pages.remove(0);
        }
    }

    fn hide(&mut self, cx: &mut Context) {
        if self.is_shown && !self.is_paused {
            self.top().hide(cx);
        }
        stop_page(cx);
    }
}

fn stop_page(cx: &mut Context) {
    cx.rooms.hosting.offers_seat = false;
    cx.feedback.stop();
    cx.timers.stop_all();
    cx.searches.stop_all();
}
