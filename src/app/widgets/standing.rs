//! How the player stands on one level, as its card and its caption show it.

use std::fmt::Display;

use crate::app::shell::Shell;
use crate::store::{Best, Key};
use crate::text::menu;
use crate::view::cards::Card;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    /// The best of the runs without hints, or else of those with.
    pub(crate) best: Option<Best>,
    is_hinted: bool,
    is_unfinished: bool,
}

impl Standing {
    pub(crate) fn of(key: &Key, shell: &Shell) -> Standing {
        let best = |hinted| shell.store.leaderboard(key)?.best(hinted);
        let (unhinted, hinted) = (best(false), best(true));
        Standing {
            best: unhinted.or(hinted),
            is_hinted: unhinted.is_none() && hinted.is_some(),
            is_unfinished: shell.store.has_save(key),
        }
    }

    /// One line of those `facts` that there are, and then of what else is known.
    pub(crate) fn caption(self, facts: [Option<&str>; 2], shell: &Shell) -> String {
        let remarks = [
            self.is_hinted.then(|| shell.say(menu::WITH_HINTS)),
            self.is_unfinished.then(|| shell.say(menu::UNFINISHED)),
        ];
        facts.into_iter().chain(remarks).flatten().collect::<Vec<_>>().join("  ·  ")
    }

    pub(crate) fn card(self, label: &dyn Display, has_stars: bool, is_chosen: bool) -> Card<'_> {
        let Standing { best, is_hinted, is_unfinished } = self;
        let stars = has_stars.then(|| best.and_then(|best| best.stars).unwrap_or(0));
        Card { label, stars, is_hinted, is_unfinished, is_chosen }
    }
}
