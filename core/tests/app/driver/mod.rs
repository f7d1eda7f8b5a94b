//! A player for tests, who can do only what the screen offers.

mod disk;
mod machine;
mod reading;

use std::cell::{Cell, RefCell};
use std::mem;
use std::time::Duration;

use coganh_core::app::pure::{HostOrder, Input, Start, Task};
use coganh_core::app::{Block, Config, Effect, Event, Screen};
use coganh_core::engine::Stop;
pub(crate) use disk::Disk;
use jiff::Timestamp;
use machine::Machine;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
pub(crate) use reading::{button_ids, ids_in, within_reach};

/// When every test begins: 10 January 2027, at 8:00 UTC.
pub(crate) const MORNING: Timestamp = Timestamp::constant(1_799_568_000, 0);

/// English, seed 1, and no waiting.
pub(crate) fn config() -> Config {
    let mut config = Config::default();
    (config.seed, config.hurried) = (Some(1), true);
    config.device.locales = vec!["en".into()];
    config
}

pub(crate) fn config_with(change: impl FnOnce(&mut Config)) -> Config {
    let mut config = config();
    change(&mut config);
    config
}

/// Differs at each launch within a test, and is the same in each run of that test.
fn entropy() -> [u8; 32] {
    thread_local!(static LAUNCHES: Cell<u64> = const { Cell::new(0) });
    ChaCha8Rng::seed_from_u64(LAUNCHES.replace(LAUNCHES.get() + 1)).random()
}

pub(crate) fn start(config: Config) -> Start {
    Start { config, entropy: entropy(), ..Start::default() }
}

pub(crate) struct Driver {
    machine: RefCell<Machine>,
    /// What a restart uses.
    pub(crate) start: Start,
    pub(crate) disk: Disk,
}

impl Driver {
    pub(crate) fn new() -> Self {
        Self::with(config(), Disk::default())
    }

    pub(crate) fn with(config: Config, disk: Disk) -> Self {
        Self::launch(start(config), disk)
    }

    pub(crate) fn launch(start: Start, disk: Disk) -> Self {
        Self { machine: Machine::boot(start.clone(), disk.clone(), MORNING).into(), start, disk }
    }

    /// Closes the app in good order, and starts it again.
    pub(crate) fn restart(&mut self) {
        self.send(Event::Pause);
        self.kill();
    }

    /// Ends the app without a warning, and starts it again.
    pub(crate) fn kill(&mut self) {
        let (machine, start) =
            (self.machine.get_mut(), Start { entropy: entropy(), ..self.start.clone() });
        *machine = Machine::boot(start, self.disk.clone(), machine.time.wall);
    }

    pub(crate) fn screen(&self) -> Screen {
        self.machine.borrow().screen.clone().expect("a first screen")
    }

    /// The effects since the last call.
    pub(crate) fn effects(&self) -> Vec<Effect> {
        mem::take(&mut self.machine.borrow_mut().effects)
    }

    /// The orders for the listener since the last call.
    pub(crate) fn host_orders(&self) -> Vec<HostOrder> {
        mem::take(&mut self.machine.borrow_mut().host_orders)
    }

    pub(crate) fn feed(&self, input: Input) {
        self.machine.borrow_mut().feed(input);
    }

    pub(crate) fn send(&self, event: Event) {
        self.feed(Input::Event(event));
    }

    /// Presses each of the ids, which are separated by spaces.
    #[track_caller]
    pub(crate) fn press(&self, ids: &str) {
        for id in ids.split(' ').map(String::from) {
            let offered = self.offered();
            assert!(offered.contains(&id), "{id} is not offered; these are: {offered:?}");
            self.send(Event::Press { id });
        }
    }

    /// Presses ids that the screen does not offer, as a late tap does, and sees nothing come of it.
    #[track_caller]
    pub(crate) fn press_in_vain(&self, ids: &str) {
        let before = self.screen();
        for id in ids.split(' ').map(String::from) {
            assert!(!self.offered().contains(&id), "{id} is offered");
            self.send(Event::Press { id });
        }
        assert_eq!(self.screen(), before);
    }

    #[track_caller]
    pub(crate) fn edit(&self, id: &str, text: &str) {
        let is_it = |block: &Block| matches!(block, Block::Field { field } if field.id == id);
        assert!(within_reach(&self.screen()).iter().any(is_it), "the field {id} is not offered");
        self.send(Event::Edit { id: id.into(), text: text.into() });
    }

    pub(crate) fn tap(&self, point: &str) {
        let (x, y) = self.place(point);
        self.send(Event::Tap { x, y });
    }

    pub(crate) fn drag(&self, from: &str, to: &str) {
        let ((x, y), end) = (self.place(from), self.place(to));
        self.send(Event::Grab { x, y });
        self.send(Event::Release { x: end.0, y: end.1 });
    }

    /// Taps each of the moves, which are separated by spaces.
    pub(crate) fn play(&self, moves: &str) {
        for mv in moves.split(' ') {
            self.tap(&mv[..2]);
            self.tap(&mv[2..]);
        }
    }

    /// The searches that the core is waiting for.
    pub(crate) fn tasks(&self) -> Vec<(u32, Task)> {
        self.machine.borrow().tasks.clone().into_iter().collect()
    }

    /// Runs the oldest search, and tells whether there was one.
    pub(crate) fn run_task(&self) -> bool {
        let Some((id, task)) = self.machine.borrow_mut().tasks.pop_first() else { return false };
        self.feed(Input::Answered { id, answer: task.run(&Stop::default()) });
        true
    }

    /// Lets time pass, in which no search ends.
    pub(crate) fn pass(&self, time: Duration) {
        let mut machine = self.machine.borrow_mut();
        let end = machine.time.elapsed + time;
        machine.run_until(end);
    }

    /// Runs searches, and then timers, until `holds`.
    #[track_caller]
    pub(crate) fn wait_until(&self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..10_000 {
            if holds(self) {
                return;
            }
            if !self.run_task() {
                let Some(time) = self.machine.borrow().wake_at else { break };
                self.machine.borrow_mut().run_until(time);
            }
        }
        panic!("stuck at: {}", self.words());
    }
}
