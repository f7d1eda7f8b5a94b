//! The pure core on a device where no time passes and no search runs until a test says so.

use std::collections::BTreeMap;
use std::time::Duration;

use coganh_core::app::pure::{Core, HostOrder, Input, Output, Start, Task, Time};
use coganh_core::app::{Effect, Screen};
use jiff::Timestamp;

use super::Disk;

pub(super) struct Machine {
    core: Core,
    disk: Disk,
    pub(super) time: Time,
    pub(super) wake_at: Option<Duration>,
    pub(super) tasks: BTreeMap<u32, Task>,
    pub(super) screen: Option<Screen>,
    pub(super) effects: Vec<Effect>,
    pub(super) host_orders: Vec<HostOrder>,
}

impl Machine {
    pub(super) fn boot(start: Start, disk: Disk, wall: Timestamp) -> Self {
        let (core, time) = (Core::new(start), Time { elapsed: Duration::ZERO, wall });
        let (wake_at, tasks, screen, effects, host_orders) = Default::default();
        let mut machine = Self { core, disk, time, wake_at, tasks, screen, effects, host_orders };
        machine.feed(Input::Wake);
        machine
    }

    /// Nothing catches a panic here, so it fails the test.
    pub(super) fn feed(&mut self, input: Input) {
        let mut next = Some(input);
        while let Some(input) = next.take() {
            for output in self.core.step(input, self.time) {
                match output {
                    Output::Show(screen) => {
                        assert_eq!(crate::manners::fault(&screen), None, "on {}", screen.id);
                        self.screen = Some(*screen);
                    }
                    Output::Perform(effect) => self.effects.push(effect),
                    Output::File(request) => next = self.disk.answer(request).map(Input::Stored),
                    Output::Host(order) => self.host_orders.push(order),
                    Output::WakeAt(time) => self.wake_at = Some(time),
                    Output::Run { id, task } => assert!(self.tasks.insert(id, task).is_none()),
                    Output::Drop { id } => drop(self.tasks.remove(&id)),
                }
            }
        }
    }

    /// Lets time pass, and wakes the core on the way whenever it has asked for that.
    pub(super) fn run_until(&mut self, end: Duration) {
        while let Some(time) = self.wake_at.take_if(|time| *time <= end) {
            self.set_clocks(time);
            self.feed(Input::Wake);
        }
        self.set_clocks(end);
    }

    fn set_clocks(&mut self, elapsed: Duration) {
        let passed = elapsed.saturating_sub(self.time.elapsed);
        self.time = Time { elapsed: self.time.elapsed + passed, wall: self.time.wall + passed };
    }
}
