//! The time that an attempt has taken, and whether it had help.

use serde::{Deserialize, Serialize};

use super::pace::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    ticks: u64,
    pub(crate) is_hinted: bool,
    /// Whether some of its moves were made off the clock, as those of a replay are.
    #[serde(default)]
    pub(crate) is_untimed: bool,
    /// Where on the line the moves begin that the game has put ahead, and that nobody has made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lent_from: Option<usize>,
    /// The clock and the marks of the attempts that were reset, since undo can bring one back.
    earlier_ticks: u64,
    was_hinted: bool,
    #[serde(default)]
    was_untimed: bool,
}

impl Tally {
    /// That of moves which the player was handed.
    pub(crate) fn untimed(is_hinted: bool) -> Tally {
        Tally { is_hinted, is_untimed: true, ..Tally::default() }
    }

    pub(crate) fn ms(self) -> u64 {
        self.ticks.saturating_mul(1000) / u64::from(TICKS_PER_SECOND)
    }

    /// The time, if it may stand in a record.
    pub(crate) fn fair_ms(self) -> Option<u64> {
        (!self.is_untimed).then(|| self.ms())
    }

    /// Notes that the moves after the first `made` are not the player's, until they make them.
    pub(crate) fn lend_from(&mut self, made: usize) {
        self.lent_from = Some(made);
    }

    /// Call before an undo, a redo or a jump, with the moves that are made and that lie `ahead`.
    pub(crate) fn note_own_moves(&mut self, made: usize, ahead: usize) {
        self.lent_from = self.lent_from.filter(|_| ahead > 0).map(|from| from.max(made));
    }

    /// Call after a redo or a jump. One that has made a lent move takes the attempt off the clock.
    pub(crate) fn note_redone(&mut self, made: usize) {
        self.is_untimed |= self.lent_from.is_some_and(|from| made > from);
    }

    /// Whether a reset would change it.
    pub(crate) fn has_begun(self) -> bool {
        self.ticks > 0 || self.is_hinted || self.is_untimed
    }

    pub(crate) fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub(crate) fn reset(&mut self) {
        self.reset_to(Tally::default());
    }

    /// Puts this attempt among the earlier ones, and goes on with that of `next`.
    pub(crate) fn reset_to(&mut self, next: Tally) {
        *self = Tally {
            earlier_ticks: self.earlier_ticks.saturating_add(self.ticks),
            was_hinted: self.was_hinted || self.is_hinted,
            was_untimed: self.was_untimed || self.is_untimed,
            ..next
        };
    }

    pub(crate) fn undo_reset(&mut self) {
        self.reset();
        *self = Tally {
            ticks: self.earlier_ticks,
            is_hinted: self.was_hinted,
            is_untimed: self.was_untimed,
            ..Tally::default()
        };
    }
}
