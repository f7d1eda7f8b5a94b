//! One run of the app: it passes each input on, stores what has changed, and then shows it.

mod guard;
mod notices;
mod stack;

use std::mem;

use guard::Guard;
use rand::RngExt;
use stack::Stack;

use super::dice::Dice;
use super::feedback::Feedback;
use super::jobs::{Jobs, Order};
use super::look::Look;
use super::model::Model;
use super::navigation::Navigation;
use super::page::{CLOSE_SHEET, Context, Ui};
use super::pages;
use super::platform::{Platform, Start};
use super::port::{Input, Output, Port, Time};
use super::rooms::Rooms;
use super::route::Place;
use super::seam::{Block, Effect, Event, Screen};
use super::store::{Saved, Store};
use super::task::{Answer, Task};
use super::timers::Timers;

pub(super) async fn run(start: Start, port: Port) {
    let (mut input, mut time) = port.receive().await;
    let mut session = Session::open(start, time, port.clone()).await;
    loop {
        session.step(input, time).await;
        (input, time) = port.receive().await;
    }
}

struct Session {
    cx: Context,
    stack: Stack,
    guard: Guard,
    place: Saved<Place>,
    store: Store,
    port: Port,
    screen: Option<Screen>,
}

impl Session {
    async fn open(
        Start { config, entropy, site, after_crash }: Start,
        time: Time,
        port: Port,
    ) -> Self {
        let mut store = Store::new(port.clone());
        let (model, place) = (Model::load(&mut store).await, store.load::<Place>("place").await);
        let (mut dice, look) =
            (Dice::new(entropy, config.seed), Look::new(&model.settings, &config.device));
        let guard = Guard::new(config.by_hand && !config.hurried);
        let mut cx = Context {
            model,
            rooms: Rooms::new(Jobs::new(dice.rng().random())),
            searches: Jobs::new(dice.rng().random()),
            chores: Vec::new(),
            shared_backup: None,
            dice,
            navigation: Navigation::default(),
            feedback: Feedback::new(look, Timers::new(config.hurried)),
            timers: Timers::new(config.hurried),
            platform: Platform::new(config, site),
        };
        set_time(&mut cx, time);
        let stack = Stack::open(if after_crash { &[] } else { &place }, &mut cx);
        let mut session = Self { cx, stack, guard, place, store, port, screen: None };
        if after_crash {
            session.recover();
        }
        session
    }

    async fn step(&mut self, input: Input, time: Time) {
        set_time(&mut self.cx, time);
        self.guard.timers.set_time(time.elapsed);
        let is_pause = matches!(input, Input::Event(Event::Pause));
        let is_board_touch =
            matches!(input, Input::Event(Event::Tap { .. } | Event::Release { .. }));
        self.take(input);
        for chore in mem::take(&mut self.cx.chores) {
            self.cx.model.games.history.recall(usize::MAX, &mut self.store).await;
            chore(&mut self.cx);
        }
        self.stack.settle(&mut self.cx);
        let needed = self.stack.top().games_needed();
        self.cx.model.games.history.recall(needed, &mut self.store).await;
        if needed > 0 {
            // The games may give the page work.
            self.stack.settle(&mut self.cx);
        }
        self.place.set(self.stack.place());

        let model = &mut self.cx.model;
        let mut files = model.files();
        files.push(self.place.file());
        self.store.save(files, is_pause).await;
        model.games.history.release();

        self.show(is_board_touch);
        self.give_orders();
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Event(event) if !self.guard.stops(&event) => self.handle(event),
            Input::Answered { id, answer: Answer(Some(found)) } => {
                self.cx.searches.answer(id, found)
            }
            Input::TaskFailed { id } if self.cx.searches.is_awaited(id) => self.recover(),
            Input::Host(news) => self.cx.rooms.hosting.hear(news),
            Input::DriverFailed => self.recover(),
            _ => {}
        }
    }

    /// A panic costs the player only their place.
    fn recover(&mut self) {
        // The request that the shell was given may never be answered.
        self.cx.rooms.stop();
        let (notice, navigation) = (notices::crashed(self.cx.language()), &mut self.cx.navigation);
        navigation.go_home();
        navigation.notices.retain(|waiting| *waiting != notice);
        navigation.notices.push_front(notice);
    }

    fn handle(&mut self, event: Event) {
        let Self { cx, stack, .. } = self;
        let has_notice = !cx.navigation.notices.is_empty();
        match event {
            Event::Pause => stack.pause(cx),
            Event::Resume => stack.resume(),
            Event::Configure { device } => cx.platform.set_device(device),
            Event::OpenText { text } if stack.top().take_text(&text) => {}
            Event::OpenText { text } => pages::open_shared(text.as_bytes(), cx),
            Event::OpenShared { bytes } => pages::open_shared(&bytes, cx),
            Event::Fetched { id, status, body } => cx.rooms.answer(id, Some((status, body))),
            Event::FetchFailed { id } => cx.rooms.answer(id, None),
            Event::FileNotSaved { cancelled } => {
                if !cancelled {
                    cx.navigation.notify(t!(cx, "not-saved"), t!(cx, "not-saved-text"));
                }
                stack.top().handle(&event, cx);
            }
            Event::Release { .. } | Event::OpenFile { .. } => stack.top().handle(&event, cx),
            _ if !has_notice => stack.top().handle(&event, cx),
            Event::Press { id } if id == CLOSE_SHEET => drop(cx.navigation.notices.pop_front()),
            Event::Back => drop(cx.navigation.notices.pop_front()),
            _ => {}
        }
    }

    fn show(&mut self, after_board_touch: bool) {
        let (cx, depth) = (&mut self.cx, self.stack.depth());
        let language = cx.language();
        for trouble in self.store.take_troubles() {
            cx.navigation
                .notify(t!(language, "trouble-title"), notices::describe(trouble, language));
        }
        let mut screen = self.stack.top().render(depth, &Ui::new(cx));
        if let Some(notice) = cx.navigation.notices.front() {
            screen.sheet = Some(notices::sheet(notice, language));
            screen.gestures.clear();
        }
        self.guard.watch(&mut screen, after_board_touch);
        if self.screen.as_ref() == Some(&screen) {
            return;
        }
        let said = self.screen.as_ref().filter(|before| before.id == screen.id).and_then(status);
        if let Some(news) = status(&screen).filter(|&now| said.is_some_and(|said| said != now)) {
            cx.feedback.announce(news.to_owned());
        }
        self.port.send(Output::Show(Box::new(screen.clone())));
        self.screen = Some(screen);
    }

    fn give_orders(&mut self) {
        let Self { cx, guard, port, .. } = self;
        let effects: Vec<Effect> = cx.feedback.take_due().chain(cx.rooms.take_effects()).collect();
        effects.into_iter().for_each(|effect| port.send(Output::Perform(effect)));
        cx.rooms.hosting.take_orders().into_iter().for_each(|order| port.send(Output::Host(order)));
        for order in cx.searches.take_orders() {
            port.send(match order {
                Order::Start(id, search) => Output::Run { id, task: Task::new(search) },
                Order::Cancel(id) => Output::Drop { id },
            });
        }
        let timers = all_timers(cx).chain([&mut guard.timers]);
        let wake_at = timers.filter_map(|timers| timers.next_end()).min();
        // Said again after each step, in case the driver's wake came a little early.
        wake_at.into_iter().for_each(|time| port.send(Output::WakeAt(time)));
    }
}

fn all_timers(cx: &mut Context) -> impl Iterator<Item = &mut Timers> {
    [&mut cx.timers, &mut cx.feedback.timers].into_iter().chain(cx.rooms.timers())
}

fn set_time(cx: &mut Context, time: Time) {
    cx.platform.set_time(time);
    cx.model.games.history.set_time(cx.platform.now());
    cx.feedback.look = cx.look();
    all_timers(cx).for_each(|timers| timers.set_time(time.elapsed));
}

fn status(screen: &Screen) -> Option<&str> {
    screen.blocks.iter().find_map(|block| match block {
        Block::Status { status } => Some(status.text.as_str()),
        _ => None,
    })
}
