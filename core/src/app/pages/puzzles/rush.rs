//! As many puzzles as the player can solve in three minutes.

use std::time::Duration;

use crate::app::board::Strip;
use crate::app::page::{Button, Context, Page, Ui, View, on};
use crate::app::pages::attempt::{Attempt, Goal, News};
use crate::app::route::{PuzzleRoute, Route, Run};
use crate::app::seam::{Block, Paragraph, StatusLine, TextStyle, Tone};
use crate::app::timers::Timer;
use crate::learn::puzzle::{Puzzle, Topic};

const SECONDS: u16 = 180;
const MOST_MISSES: u8 = 3;
const PUZZLES_A_STEP: usize = 3;
/// It shares no factor with the puzzles of a step, so that none comes twice.
const STRIDE: usize = 37;
/// How long the end of a puzzle stays on the board.
const PAUSE: Duration = Duration::from_millis(400);
const PAUSE_AFTER_MISS: Duration = Duration::from_millis(1_200);

pub(super) struct Rush {
    /// The one under way, or else the last.
    run: Option<Run>,
    attempt: Option<Attempt>,
    /// The puzzle is scored, and the next comes when this has run out.
    pause: Option<Timer>,
    /// When the time is up. The clock runs only while it is in sight.
    deadline: Option<Duration>,
    tick: Timer,
}

impl Run {
    fn is_over(self) -> bool {
        self.seconds == 0 || self.missed >= MOST_MISSES
    }

    fn attempt(self) -> Attempt {
        let number = usize::from(self.solved) + usize::from(self.missed);
        let round = usize::from(self.seed) + STRIDE * number;
        Attempt::at(
            Goal::Win,
            Puzzle::practice_under(self.rules, number / PUZZLES_A_STEP, round),
            &[],
        )
    }
}

impl Rush {
    pub(super) fn new(run: Option<Run>) -> Self {
        let (attempt, (pause, deadline, tick)) =
            (run.filter(|run| !run.is_over()), Default::default());
        Self { run, attempt: attempt.map(Run::attempt), pause, deadline, tick }
    }

    fn start(&mut self, cx: &mut Context) {
        let (rules, seed) = (cx.model.settings.puzzle_rules(), cx.dice.seed() as u16);
        let to_beat = cx.model.puzzles.under(rules).best_rush();
        *self =
            Self::new(Some(Run { rules, seed, solved: 0, missed: 0, seconds: SECONDS, to_beat }));
    }

    fn end(&mut self, cx: &mut Context) {
        let run = self.run.map(|run| Run { seconds: 0, ..run });
        cx.feedback.cancel_cues();
        cx.feedback.cue_ending(Duration::ZERO, run.is_some_and(|run| run.solved > run.to_beat));
        *self = Self::new(run);
    }

    fn run_clock(&mut self, run: &mut Run, cx: &mut Context) {
        let now = cx.timers.now();
        let deadline = self.deadline.get_or_insert(now + Duration::from_secs(run.seconds.into()));
        let left = deadline.saturating_sub(now).as_millis() as u64;
        run.seconds = left.div_ceil(1000) as u16;
        self.tick = cx.timers.start(Duration::from_millis(left.saturating_sub(1) % 1000 + 1));
    }

    /// Only the first thing that happens in a puzzle counts.
    fn score(&mut self, run: &mut Run, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        let news = attempt.advance(cx).filter(|_| self.pause.is_none() && !run.is_over());
        let pause = match news {
            None => return,
            Some(News::Missed) => {
                run.missed += 1;
                PAUSE_AFTER_MISS
            }
            Some(News::Solved(motion)) => {
                run.solved = run.solved.saturating_add(1);
                motion + PAUSE
            }
        };
        let progress = cx.model.puzzles.edit(run.rules);
        progress.count(Topic::of(&attempt.whole), news != Some(News::Missed));
        progress.note_rush(run.solved);
        self.pause = Some(cx.timers.delay(pause));
    }

    fn board(&self, run: Run, attempt: &Attempt, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("rush", t!(ui, "rush"));
        let [opponent, player] = attempt.players(ui.language);
        let detail =
            t!(ui, "rush-tally", solved = run.solved, missed = run.missed, most = MOST_MISSES);
        let time_left = Some(Duration::from_secs(run.seconds.into()));
        let players = [opponent, Strip { detail: Some(detail), time_left, ..player }];
        let solved = StatusLine::new(t!(ui, "puzzle-solved"), Tone::Good);
        let at: fn(&mut Self) -> &mut Attempt =
            |page| page.attempt.as_mut().expect("it is on the board");
        attempt.show(&mut view, at, players, solved, ui);
        if self.pause.is_some() || !attempt.is_asking() {
            view.bar = vec![Button::new(on("end", Self::end), t!(ui, "rush-end"))];
        }
        view
    }

    fn summary(&self, ui: &Ui<'_>) -> View<Self> {
        let id = if self.run.is_some() { "rush-result" } else { "rush-start" };
        let (mut view, rules) = (View::new(id, t!(ui, "rush")), ui.model.settings.puzzle_rules());
        if let Some(Run { solved, to_beat, .. }) = self.run {
            view.add(Block::Paragraph {
                paragraph: Paragraph::new(solved.to_string(), TextStyle::Code),
            });
            view.add(match solved > to_beat {
                true => StatusLine::new(t!(ui, "rush-record"), Tone::Good),
                false => StatusLine::new(t!(ui, "rush-over"), Tone::Plain),
            });
        }
        view.add(Block::heading(t!(
            ui,
            "rush-best",
            score = ui.model.puzzles.under(rules).best_rush()
        )));
        view.add(Block::body(t!(ui, "rush-rules")));
        view.add(Block::caption(ui.language.rules_in_full(rules)));
        let label = if self.run.is_some() { t!(ui, "rush-again") } else { t!(ui, "start") };
        view.bar.push(Button::new(on("start", Self::start), label).primary());
        view
    }
}

impl Page for Rush {
    fn route(&self) -> Route {
        Route::Puzzles(PuzzleRoute::Rush(self.run))
    }

    fn hide(&mut self, _: &mut Context) {
        self.deadline = None;
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some(mut run) = self.run.filter(|_| self.attempt.is_some()) else { return };
        self.run_clock(&mut run, cx);
        self.score(&mut run, cx);
        self.run = Some(run);
        let is_next_due = self.pause.take_if(|pause| !pause.is_running()).is_some();
        if run.seconds == 0 || is_next_due && run.is_over() {
            self.end(cx);
        } else if is_next_due {
            self.attempt = Some(run.attempt());
        }
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        match self.run.zip(self.attempt.as_ref()) {
            Some((run, attempt)) => self.board(run, attempt, ui),
            None => self.summary(ui),
        }
    }
}
