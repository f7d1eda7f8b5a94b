//! Turns frames into the core's inputs, and its outputs into frames.

use std::mem;

use coganh_core::app::pure::{Core, FileRequest, Input, Output, Safari, Site, Start, Task, Time};
use coganh_core::app::{Event, SoundClip, sounds};
use coganh_core::data::Pack;
use coganh_core::engine::Stop;
use coganh_core::json;
use serde::de::DeserializeOwned;

use super::messages::{FromWorker, Opening, ToWorker};
use crate::wire::{self, Frame, FromPage, Greeting, Shown, ToPage};

/// A failure names the cause for the console.
type Result<T> = std::result::Result<T, &'static str>;

/// All that one worker holds.
#[derive(Default)]
pub(super) struct Driver {
    opening: Option<Opening>,
    /// The worker for tasks never has one.
    core: Option<Core>,
    shown: Shown,
    /// The pieces so far of a file that the player chose.
    picked: Vec<u8>,
}

impl Driver {
    /// The frames that answer `frame`.
    pub(super) fn receive(&mut self, frame: &[u8], time: Time) -> Result<Vec<Frame>> {
        let (message, file) = wire::parse(frame).or(Err("the message is not JSON"))?;
        let input = if let Ok(message) = json::read(&message) {
            if let FromPage::Measured(area) = message {
                return Ok(vec![area.layout()]);
            }
            self.input_of(message, file)?
        } else {
            let file = file.unwrap_or_default();
            match json::read(&message).or(Err("there is no such message"))? {
                ToWorker::Run { id } => return Ok(vec![run(id, file)?]),
                ToWorker::MakeSounds => return Ok(sounds().into_iter().map(sound).collect()),
                ToWorker::Open(opening) => {
                    self.opening = Some(opening);
                    None
                }
                ToWorker::Pack { name } => {
                    let pack = Pack::ALL.into_iter().find(|pack| pack.file_name() == name);
                    pack.ok_or("there is no such pack")?.provide(file.to_vec());
                    Some(Input::Wake)
                }
                ToWorker::Wake => Some(Input::Wake),
                ToWorker::Answered { id } => Some(Input::Answered { id, answer: read(file)? }),
                ToWorker::TaskFailed { id } => Some(Input::TaskFailed { id }),
            }
        };
        let (Some(core), Some(input)) = (&mut self.core, input) else { return Ok(Vec::new()) };
        Ok(core.step(input, time).into_iter().map(|output| self.frame_of(output, time)).collect())
    }

    fn input_of(&mut self, message: FromPage, file: Option<&[u8]>) -> Result<Option<Input>> {
        Ok(match message {
            FromPage::Start(greeting) => {
                let opening = self.opening.take().ok_or("the start is out of turn")?;
                self.core = Some(Core::new(start(opening, greeting)));
                Some(Input::Wake)
            }
            FromPage::Event { event } => Some(Input::Event(event)),
            FromPage::Picked { more } => {
                self.picked.extend_from_slice(file.unwrap_or_default());
                let whole = (!more).then(|| mem::take(&mut self.picked));
                whole.map(|bytes| Input::Event(Event::OpenFile { bytes }))
            }
            FromPage::Stored { outcome } => {
                Some(Input::Stored(outcome.result(file.map(<[u8]>::to_vec))))
            }
            FromPage::Measured(_) | FromPage::Beat | FromPage::Ping => None,
        })
    }

    fn frame_of(&mut self, output: Output, time: Time) -> Frame {
        match output {
            Output::Show(screen) => self.shown.replace(*screen),
            Output::Perform(effect) => Frame::of(&ToPage::Perform { effect: &effect }),
            Output::File(FileRequest::Read { name }) => Frame::of(&ToPage::Read { name: &name }),
            Output::File(FileRequest::Write { name, content }) => {
                Frame::with_file(&ToPage::Write { name: &name }, &content)
            }
            Output::File(FileRequest::Remove { name }) => {
                Frame::of(&ToPage::Remove { name: &name })
            }
            Output::WakeAt(at) => {
                let ms = at.saturating_sub(time.elapsed).as_secs_f64() * 1000.0;
                Frame::of(&FromWorker::WakeIn { ms: ms.ceil() })
            }
            Output::Run { id, task } if task.is_drawing() => {
                Frame::with_file(&FromWorker::Draw { id }, wire::json(&task).as_bytes())
            }
            Output::Run { id, task } => {
                let packs = task.packs().iter().map(|pack| pack.file_name()).collect();
                Frame::with_file(&FromWorker::Run { id, packs }, wire::json(&task).as_bytes())
            }
            Output::Host(_) => unreachable!("a page never says that it can listen"),
            Output::Drop { id } => Frame::of(&FromWorker::Drop { id }),
        }
    }
}

fn start(opening: Opening, greeting: Greeting) -> Start {
    let Opening { entropy, address, server, standalone, after_crash } = opening;
    let safari = standalone.map(|it| if it { Safari::HomeScreen } else { Safari::Tab });
    let site = Some(Site { address, safari });
    Start { config: greeting.config(server), entropy, site, after_crash }
}

fn sound(SoundClip { name, wav, .. }: SoundClip) -> Frame {
    Frame::with_file(&FromWorker::Sound { name }, &wav)
}

fn read<T: DeserializeOwned>(file: &[u8]) -> Result<T> {
    let value = serde_json::from_slice(file).or(Err("the file is not JSON"))?;
    json::read(&value).or(Err("the file does not fit its message"))
}

fn run(id: u32, task: &[u8]) -> Result<Frame> {
    let answer = read::<Task>(task)?.run(&Stop::default());
    Ok(Frame::with_file(&FromWorker::Answered { id }, wire::json(&answer).as_bytes()))
}
