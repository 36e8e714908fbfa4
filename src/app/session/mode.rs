//! What a game supplies to be played in a session.

use super::assistant::Advice;
use super::attempt::Attempt;
use crate::app::bindings::Action;
use crate::app::control::Control;
use crate::app::destination::Destination;
use crate::app::event::{Event, Grip};
use crate::app::games::GameId;
use crate::app::input;
use crate::app::pace::Ahead;
use crate::app::shell::Shell;
use crate::app::widgets::Help;
use crate::deferred::Deferred;
use crate::grid::{Pos, Rect};
use crate::jobs::Unstarted;
use crate::raster::Canvas;
use crate::stone::places::Region;
use crate::stone::web_link::TooBigToLink;
use crate::store::{Key, Measure, Record, Store};
use crate::text::{Language, Name, Text};
use crate::timeline::{Playable, Revised};
use crate::view::hud::Pairs;

pub(crate) type AttemptOf<M> = Attempt<<M as Mode>::Position>;
pub(crate) type AdviceOf<M> = Advice<<<M as Mode>::Position as Playable>::Move>;
pub(crate) type RevisedOf<M> = Revised<<<M as Mode>::Position as Playable>::Made>;

/// A game's controls and its picture. Its rules are its [`Mode::Position`], and the session does
/// the rest: undo, hints, auto-play and replay, pausing, help, the clock, saves and records.
pub(crate) trait Mode: Sized + 'static {
    type Position: Playable;

    /// Whether asking for a hint marks the attempt. If not, the game marks it when one is followed.
    const MARKS_ASKING: bool = true;
    /// What a key that is bound to nothing does in this game.
    const SPARE_KEY: Option<(input::Key, Action)> = None;

    /// Sees each event before the session does. Says whether it used the event up.
    fn handle(&mut self, event: Event, attempt: &mut AttemptOf<Self>, shell: &mut Shell) -> bool;

    /// What a finger that lands at `pos` does if it moves.
    fn grip(&self, _pos: Pos, _attempt: &AttemptOf<Self>, _shell: &Shell) -> Grip {
        Grip::Steer
    }

    /// Called when another screen covers the game.
    fn leave(&mut self) {}

    /// Not called while the game is paused, but still called once it is over.
    fn tick(&mut self, attempt: &mut AttemptOf<Self>, shell: &mut Shell);

    /// Brings the picture in line after an undo, a redo or a reset.
    fn revised(&mut self, how: RevisedOf<Self>, attempt: &AttemptOf<Self>, shell: &mut Shell);

    /// The search for the next moves, in a game that has hints.
    fn search(&self, _attempt: &AttemptOf<Self>) -> Option<Unstarted<AdviceOf<Self>>> {
        None
    }

    /// Sees what the search found, to show a hint or to say that there is none.
    fn advised(&mut self, _: &AdviceOf<Self>, _: &AttemptOf<Self>, _: &mut Shell) {}

    /// Draws all that lies between the two bars.
    fn draw(&self, attempt: &AttemptOf<Self>, canvas: &mut Canvas, shell: &Shell, ahead: Ahead);

    /// The region whose music and ambience are heard.
    fn region(&self, attempt: &AttemptOf<Self>) -> Region;

    /// The counters of the top bar.
    fn counters(&self, attempt: &AttemptOf<Self>, language: Language, pairs: Pairs);

    /// The keys of the bottom bar, the main ones first.
    fn controls(&self, attempt: &AttemptOf<Self>) -> &'static [Control];

    /// The same while the timeline shows, if the game has more to offer than any other.
    fn review_controls(&self, _attempt: &AttemptOf<Self>) -> Option<&'static [Control]> {
        None
    }

    /// Whether one of its help's controls is worth a button, or a row under "more", just now.
    fn has_use_for(&self, _control: Control, _shell: &Shell) -> bool {
        true
    }

    /// Whether the picture needs every frame.
    fn is_moving(&self, attempt: &AttemptOf<Self>, shell: &Shell) -> bool;

    fn save(&self, attempt: &AttemptOf<Self>, key: &Key, label: &str, store: &mut Store);

    /// A number that changes with whatever it saves besides the attempt, such as pins on a map.
    fn notes_revision(&self) -> u64 {
        0
    }

    /// How it ended. Asked once each time that it is over, or is abandoned with a score.
    fn ending(&self, attempt: &AttemptOf<Self>, shell: &mut Shell) -> Ending;

    /// Whether it waits for a background job of its own.
    #[cfg(test)]
    fn is_busy(&self) -> bool {
        false
    }
}

/// What stays the same while a level is played.
pub(crate) struct Setup<P: Playable> {
    pub(crate) game: GameId,
    /// What its save and its records are filed under.
    pub(crate) key: Key,
    pub(crate) name: Name,
    /// A few lines about the level, for the pause menu.
    pub(crate) details: Name,
    /// What few players need, such as a hash, for the page of further entries.
    pub(crate) small_print: Name,
    pub(crate) help: Help,
    /// The fragment of a link to the level, in a game that has links.
    pub(crate) link: Option<Result<String, TooBigToLink>>,
    /// Further entries for the pause menu.
    pub(crate) extras: Vec<Extra<P>>,
    /// A further entry for the results.
    pub(crate) after_win: Option<Extra<P>>,
    /// Entries after those, each of which stands for a key.
    pub(crate) actions: Vec<(Text, Action)>,
}

/// The label of an entry in a menu, and what it does.
pub(crate) type Extra<P> = (Text, Box<dyn Fn(&mut Attempt<P>, &mut Shell)>);

impl<P: Playable> Setup<P> {
    pub(crate) fn new(game: GameId, key: Key, name: Name, help: Help) -> Setup<P> {
        let (details, small_print, link, extras, actions, after_win) = Default::default();
        Setup { game, key, name, details, small_print, help, link, extras, actions, after_win }
    }

    pub(crate) fn add_extra(
        &mut self,
        label: Text,
        run: impl Fn(&mut Attempt<P>, &mut Shell) + 'static,
    ) {
        self.extras.push((label, Box::new(run)));
    }
}

/// A picture of a finished game, which unfolds and then stays beside the results.
pub(crate) trait ClosingPicture: std::fmt::Debug {
    /// How long it takes to unfold.
    fn ticks(&self) -> u32;

    /// Covers the canvas, as it is at `tick`. By its last tick it keeps to `beside_results`.
    fn draw(&self, canvas: &mut Canvas, beside_results: Rect, tick: u32, shell: &Shell);

    /// Writes it to a file, and tells the player where.
    fn save(&self, shell: &mut Shell);
}

/// How a game ended.
#[derive(Debug)]
pub(crate) struct Ending {
    pub(crate) heading: Text,
    /// The measures that apply, and the stars. The session adds the player, title and hint mark.
    pub(crate) record: Record,
    /// All that the game needs to show it again.
    pub(crate) replay: Deferred<String>,
    /// What the stars were judged against.
    pub(crate) par: Option<(Measure, u64)>,
    /// Further lines for the results, each as its label and its value.
    pub(crate) facts: Vec<(Text, String)>,
    pub(crate) picture: Option<Box<dyn ClosingPicture>>,
    /// The way on and its label, if there is one.
    pub(crate) next: Option<(Text, Destination)>,
    /// A line for stdout.
    pub(crate) report: String,
}

impl Ending {
    /// The ending of a game that is ranked by score alone.
    pub(crate) fn scored(heading: Text, score: u64, replay: String) -> Ending {
        let record = Record { score: Some(score), ..Record::default() };
        let report = format!("over score {score}");
        Ending {
            heading,
            record,
            replay: replay.into(),
            par: None,
            facts: Vec::new(),
            picture: None,
            next: None,
            report,
        }
    }
}
