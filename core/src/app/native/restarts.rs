//! What a new core must be told after a panic, and what keeps panics from following each other.

use crate::app::pure::{Core, Input, Start};
use crate::app::seam::{Config, Event};

pub(super) struct Restarts {
    /// With the device as it is now.
    config: Config,
    is_paused: bool,
    /// Since the shell last sent an event that was no answer to the core.
    panics: u32,
}

impl Restarts {
    pub(super) fn new(config: Config) -> Self {
        Self { config, is_paused: false, panics: 0 }
    }

    pub(super) fn core(&self) -> Core {
        let (config, after_crash) = (self.config.clone(), self.panics > 0);
        Core::new(Start { config, entropy: rand::random(), site: None, after_crash })
    }

    /// Counts a panic, and gives the next core's first input. A paused core starts nothing by
    /// itself, so it can't run into the same fault again.
    pub(super) fn panicked(&mut self) -> Input {
        self.panics += 1;
        if self.is_paused || self.is_held() { Input::Event(Event::Pause) } else { Input::Wake }
    }

    /// Takes note of `input`, and gives what the core must get before it.
    pub(super) fn note(&mut self, input: &Input) -> Option<Input> {
        match input {
            Input::Event(Event::Fetched { .. } | Event::FetchFailed { .. }) => return None,
            Input::Event(Event::Configure { device }) => self.config.device = device.clone(),
            Input::Event(Event::Pause) => self.is_paused = true,
            Input::Event(Event::Resume) => self.is_paused = false,
            Input::Event(_) => {}
            _ => return None,
        }
        let was_held = self.is_held();
        self.panics = 0;
        (was_held && !self.is_paused).then_some(Input::Event(Event::Resume))
    }

    pub(super) fn is_held(&self) -> bool {
        self.panics > 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::seam::Device;

    #[test]
    fn a_second_panic_holds_the_core_until_the_player_acts() {
        let mut restarts = Restarts::new(Config::default());
        assert!(matches!(restarts.panicked(), Input::Wake));
        assert!(restarts.note(&Input::Event(Event::FetchFailed { id: 1 })).is_none());
        assert!(matches!(restarts.panicked(), Input::Event(Event::Pause)));
        assert!(restarts.note(&Input::Wake).is_none());
        let before = restarts.note(&Input::Event(Event::Back));
        assert!(matches!(before, Some(Input::Event(Event::Resume))));
        assert!(matches!(restarts.panicked(), Input::Wake));
    }

    #[test]
    fn a_new_core_has_the_device_and_the_pause_of_the_old() {
        let mut restarts = Restarts::new(Config::default());
        let device = Device { dark: true, ..Device::default() };
        restarts.note(&Input::Event(Event::Configure { device: device.clone() }));
        restarts.note(&Input::Event(Event::Pause));
        assert!(matches!(restarts.panicked(), Input::Event(Event::Pause)));
        assert_eq!(restarts.config.device, device);
    }
}
