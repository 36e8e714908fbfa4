//! A search for a hint that goes on while the player plays, after the usual one has given up.
//!
//! It is about the position in which it was asked for. If the stones have moved on by the time that
//! it finds a way, the hint key first takes the player back there, as one action that undo reverses.

use std::sync::Arc;

use super::site::Site;
use crate::app::bindings::Action;
use crate::app::control::Control;
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::session::Attempt;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::jobs::{self, Job};
use crate::stone::Position;
use crate::stone::guide::{Hint, HintOptions, Memo};
use crate::text::{menu, optimiser, play};

const SECONDS: u32 = 600;
const MEMORY: usize = 640 << 20;

/// The position that a search is about.
#[derive(Debug)]
struct Asked {
    arrangement: u64,
    player: Pos,
    moves: Vec<Dir>,
}

#[derive(Debug, Default)]
enum SearchStage {
    #[default]
    Idle,
    /// The offer stands until the stones leave this arrangement.
    Offered(u64),
    Looking(Asked, Option<Job<(Hint, Memo)>>),
    /// The memo is kept, since judging later pushes replaces the guide's.
    Found(Asked, Memo),
}

/// What a press of the hint key comes to.
pub(super) enum HintKey {
    /// It has been dealt with.
    Used,
    Asks,
    /// It asks for a hint once so many moves are kept, and these are added.
    AsksAfter(usize, Vec<Dir>),
}

#[derive(Debug, Default)]
pub(super) struct LongSearch {
    stage: SearchStage,
    /// What the player is told. It is written once a second, so that a frame need build no string.
    caption: String,
    ticks: u32,
}

impl LongSearch {
    /// Call when a hint has given up. A search that is under way is worth more than a new one.
    pub(super) fn offer(&mut self, attempt: &Attempt<Position>, shell: &mut Shell) {
        shell.play(Sound::Bump);
        match self.stage {
            SearchStage::Looking(..) | SearchStage::Found(..) => shell.tell(play::NO_ANSWER),
            _ => self.enter(SearchStage::Offered(attempt.position().arrangement())),
        }
    }

    pub(super) fn end(&mut self) {
        self.enter(SearchStage::Idle);
    }

    fn enter(&mut self, stage: SearchStage) {
        (self.stage, self.ticks) = (stage, 0);
    }

    pub(super) fn press(
        &mut self,
        with_shift: bool,
        site: &Site,
        attempt: &Attempt<Position>,
        shell: &mut Shell,
    ) -> HintKey {
        let position = attempt.position();
        match std::mem::take(&mut self.stage) {
            SearchStage::Idle => return HintKey::Asks,
            _ if with_shift => shell.play(Sound::MenuBack),
            SearchStage::Offered(_) => {
                let options = HintOptions { memory: MEMORY, ..site.hint_options() };
                let guide = Arc::clone(&site.guide);
                let search = jobs::hint(&site.guide, position, options).within(SECONDS);
                let search = search.map(move |hint| (hint, guide.memo().clone()));
                let moves = attempt.timeline.moves().copied().collect();
                let asked =
                    Asked { arrangement: position.arrangement(), player: position.player(), moves };
                self.enter(SearchStage::Looking(asked, Some(shell.jobs.start(search))));
                shell.play(Sound::Hint);
            }
            SearchStage::Looking(asked, search) => {
                let has_moved_on = asked.arrangement != position.arrangement();
                self.stage = SearchStage::Looking(asked, search);
                if has_moved_on {
                    return HintKey::Asks;
                }
            }
            SearchStage::Found(Asked { arrangement, player, mut moves }, memo) => {
                site.guide.take_up(memo, player);
                if arrangement == position.arrangement() {
                    return HintKey::Asks;
                }
                let keep = attempt.timeline.moves().zip(&moves).take_while(|(a, b)| a == b).count();
                return HintKey::AsksAfter(keep, moves.split_off(keep));
            }
        }
        HintKey::Used
    }

    /// Call once a tick.
    pub(super) fn tick(&mut self, attempt: &Attempt<Position>, shell: &mut Shell) {
        let arrangement = attempt.position().arrangement();
        match &mut self.stage {
            _ if attempt.position().is_won() => self.end(),
            SearchStage::Offered(offered) if *offered != arrangement => self.end(),
            SearchStage::Looking(_, search) => {
                let answer = Job::poll(search);
                if search.is_none() {
                    self.conclude(answer.unwrap_or((Hint::Unknown, Memo::default())), shell);
                }
            }
            _ => {}
        }
        if self.ticks == 0 {
            self.caption = self.words(arrangement, shell);
        }
        self.ticks = (self.ticks + 1) % TICKS_PER_SECOND;
    }

    fn conclude(&mut self, (hint, memo): (Hint, Memo), shell: &mut Shell) {
        let SearchStage::Looking(asked, _) = std::mem::take(&mut self.stage) else { return };
        match hint {
            Hint::Moves(_) => {
                self.enter(SearchStage::Found(asked, memo));
                shell.play(Sound::Hint);
            }
            Hint::Lost if asked.moves.is_empty() => shell.refuse(play::NO_ROUTE),
            Hint::Lost => {
                shell.play(Sound::Stuck);
                shell.toast(shell.say_with(optimiser::LOST_EARLIER, &[&asked.moves.len()]));
            }
            Hint::Unknown => shell.refuse(play::NO_ANSWER),
            Hint::TooLarge => shell.refuse(menu::TOO_LARGE_FOR_HINTS),
        }
    }

    fn words(&self, arrangement: u64, shell: &Shell) -> String {
        let key = shell.control_name(Control::Bound(Action::Hint));
        match &self.stage {
            SearchStage::Idle => String::new(),
            SearchStage::Offered(_) => shell.say_with(optimiser::KEEP_LOOKING, &[&key]),
            SearchStage::Looking(_, search) => {
                match search.as_ref().map_or(0, Job::positions) / 1000 {
                    0 => shell.say_with(optimiser::STILL_LOOKING, &[&key]),
                    thousands => shell.say_with(optimiser::POSITIONS_TRIED, &[&key, &thousands]),
                }
            }
            SearchStage::Found(asked, _) if asked.arrangement == arrangement => {
                shell.say_with(optimiser::FOUND, &[&key])
            }
            SearchStage::Found(asked, _) => {
                shell.say_with(optimiser::FOUND_EARLIER, &[&key, &asked.moves.len()])
            }
        }
    }

    /// What there is to tell, and whether it asks the player to act.
    pub(super) fn caption(&self) -> Option<(&str, bool)> {
        match self.stage {
            SearchStage::Idle => None,
            SearchStage::Looking(..) => Some((&self.caption, false)),
            SearchStage::Offered(_) | SearchStage::Found(..) => Some((&self.caption, true)),
        }
    }
}
