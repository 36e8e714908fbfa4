//! What a game supplies to be played in a [`Session`](super::Session).

use serde::{Deserialize, Serialize};

use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::input;
use crate::app::pace::{Ahead, Pace, TICKS_PER_SECOND};
use crate::app::shell::Shell;
use crate::app::widgets::{Control, Help};
use crate::raster::Canvas;
use crate::store::{Key, Measure, Record, Store};
use crate::text::{Language, Name, Text};
use crate::view::hud::Pairs;

/// One game in progress. The session around it does the pausing, help, undo keys, clock, saving,
/// records and results.
pub(crate) trait Mode: std::any::Any {
    fn game(&self) -> GameId;

    /// What its save and its records are filed under.
    fn key(&self) -> Key;

    fn name(&self) -> &Name;

    fn phase(&self) -> Phase;

    fn tally(&mut self) -> &mut Tally;

    /// A number that changes whenever there is something new to save.
    fn revision(&self) -> u64;

    /// Sees each event before the session does. Says whether it used the event up.
    fn handle(&mut self, event: Event, shell: &mut Shell) -> bool;

    /// What a key that is bound to nothing does in this game.
    fn action_of(&self, _key: input::Key) -> Option<Action> {
        None
    }

    /// Not called while the game is paused, but still called once it is over.
    fn tick(&mut self, shell: &mut Shell);

    /// Says whether anything changed.
    fn revise(&mut self, revision: Revision, shell: &mut Shell) -> bool;

    /// Hands the game to the store, under [`Mode::key`] with `label`.
    fn save(&self, store: &mut Store, label: &str);

    /// How it ended. Asked once each time that the phase becomes [`Phase::Over`].
    fn ending(&mut self, shell: &mut Shell) -> Ending;

    /// Whether it has a score that counts even unfinished. A reset then records its ending first.
    fn has_score(&self) -> bool {
        false
    }

    /// Opens whatever [`Ending::next`] named.
    fn next(&mut self, _shell: &mut Shell) {}

    /// Draws all that lies between the two bars.
    fn draw(&self, canvas: &mut Canvas, shell: &Shell, ahead: Ahead);

    /// The counters of the top bar.
    fn counters(&self, language: Language, pairs: Pairs);

    /// The keys of the bottom bar, the main ones first.
    fn controls(&self) -> &'static [Control];

    fn help(&self) -> Help;

    fn pace(&self, shell: &Shell) -> Pace;

    /// A few lines about the level, for the pause menu.
    fn details(&self, _language: Language) -> String {
        String::new()
    }

    /// Further entries for the pause menu.
    fn extras(&self) -> Vec<Text> {
        Vec::new()
    }

    /// Carries out the one of [`Mode::extras`] that has this index.
    fn run_extra(&mut self, _index: usize, _shell: &mut Shell) {}

    /// Whether it waits for a background job.
    #[cfg(test)]
    fn is_busy(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// No move has been made, and the clock waits.
    Ready,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Revision {
    Undo,
    /// Undo with Shift held.
    UndoFurther,
    Redo,
    Reset,
}

/// The time that an attempt has taken, and whether it had help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    ticks: u64,
    pub(crate) is_hinted: bool,
    /// The same for the attempts that were reset, since undo can bring one back.
    earlier_ticks: u64,
    was_hinted: bool,
}

impl Tally {
    pub(crate) fn ms(self) -> u64 {
        self.ticks.saturating_mul(1000) / u64::from(TICKS_PER_SECOND)
    }

    /// Whether a reset would change it.
    pub(crate) fn has_begun(self) -> bool {
        self.ticks > 0 || self.is_hinted
    }

    pub(super) fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub(super) fn reset(&mut self) {
        let earlier_ticks = self.earlier_ticks.saturating_add(self.ticks);
        *self = Tally {
            earlier_ticks,
            was_hinted: self.was_hinted || self.is_hinted,
            ..Tally::default()
        };
    }

    pub(super) fn undo_reset(&mut self) {
        self.reset();
        *self = Tally { ticks: self.earlier_ticks, is_hinted: self.was_hinted, ..Tally::default() };
    }
}

/// The label of an entry in [`Mode::extras`], and what it does to a game of kind `M`.
pub(crate) type Extra<M> = (Text, fn(&mut M, &mut Shell));

/// How a game ended.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) heading: Text,
    /// The measures that apply, and the stars. The session adds the player, title and hint mark.
    pub(crate) record: Record,
    /// All that [`Game::watch`] needs to show the game again.
    pub(crate) replay: String,
    /// What the stars were judged against.
    pub(crate) par: Option<(Measure, u64)>,
    /// The label of the way on, if there is one.
    pub(crate) next: Option<Text>,
    /// A line for stdout.
    pub(crate) report: Option<String>,
}
