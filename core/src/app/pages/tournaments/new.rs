//! An organiser's choices.

use super::list::save;
use crate::app::model::{SavedTournament, Settings, TypedName};
use crate::app::page::{Button, Context, Field, Page, Part, Segment, Ui, View, on};
use crate::app::pages::{choices, clocks};
use crate::app::route::{Route, TournamentRoute};
use crate::app::seam::{Block, FieldKind};
use crate::tournament::{System, Terms};

pub(super) struct NewTournament {
    title: TypedName,
    system: System,
    /// As typed.
    rounds: String,
    has_two_games: bool,
}

impl Default for NewTournament {
    fn default() -> Self {
        Self {
            title: TypedName::default(),
            system: System::Swiss,
            rounds: "5".to_owned(),
            has_two_games: false,
        }
    }
}

impl Page for NewTournament {
    fn route(&self) -> Route {
        TournamentRoute::New.into()
    }

    fn view(&self, ui: &Ui<'_>) -> View<Self> {
        let mut view = View::new("new-tournament", t!(ui, "tournament-new"));
        let keep = |page: &mut Self, _: &mut Context, title| page.title = title;
        view.add(
            choices::name("title", t!(ui, "tournament-title-field"), &self.title, keep, ui)
                .placeholder(t!(ui, "room-name-optional")),
        );
        let option = |(id, system)| {
            Segment::new(
                on(id, move |page: &mut Self, _| page.system = system),
                ui.language.system(system),
                self.system == system,
            )
        };
        view.add(Part::choice(
            t!(ui, "tournament-system"),
            [("swiss", System::Swiss), ("round-robin", System::RoundRobin)].map(option),
        ));
        if self.system == System::Swiss {
            view.add(Block::caption(t!(ui, "tournament-swiss-line")));
            let field = Field::new(
                "rounds",
                FieldKind::Notation,
                t!(ui, "tournament-rounds"),
                &self.rounds,
                |page: &mut Self, _, text| page.rounds = text,
            );
            view.add(
                field.error(
                    self.rounds()
                        .is_none()
                        .then(|| t!(ui, "tournament-rounds-wrong", most = Terms::MOST_ROUNDS)),
                ),
            );
        } else {
            view.add(Block::caption(t!(ui, "tournament-round-robin-line")));
        }
        let toggle = on("two-games", |page: &mut Self, _| page.has_two_games ^= true);
        view.add(Part::switch(toggle, t!(ui, "tournament-two-games"), self.has_two_games));
        view.add(Block::caption(t!(ui, "tournament-two-games-line")));
        view.break_column();
        view.extend(clocks::free(false, ui));
        view.extend(choices::rules(ui));
        let open = Button::new(on("open-tournament", Self::submit), t!(ui, "tournament-open"));
        let has_server = ui.platform.server(&ui.model.settings.server).is_some();
        view.bar
            .push(open.primary().enabled(has_server && self.terms(&ui.model.settings).is_some()));
        view
    }
}

impl NewTournament {
    fn rounds(&self) -> Option<usize> {
        self.rounds.trim().parse().ok().filter(|rounds| (1..=Terms::MOST_ROUNDS).contains(rounds))
    }

    fn terms(&self, settings: &Settings) -> Option<Terms> {
        Some(Terms {
            title: self.title.name.clone(),
            system: self.system,
            rounds: if self.system == System::Swiss { Some(self.rounds()?) } else { None },
            games: 1 + usize::from(self.has_two_games),
            rules: settings.rules,
            clock: settings.room_clock().ok()?,
        })
    }

    fn submit(&mut self, cx: &mut Context) {
        let settings = &cx.model.settings;
        let Some((server, terms)) = cx.platform.server(&settings.server).zip(self.terms(settings))
        else {
            return;
        };
        let mut saved = SavedTournament::new(cx.dice.id(), server, None, cx.dice.token());
        saved.open(&terms);
        if let Some(id) = save(saved, cx) {
            cx.navigation.replace(TournamentRoute::Hall(id).into());
        }
    }
}
