//! Turns ticks into moves.

/// Microseconds between moves. Each is three quarters of the one before, down to 20 ms.
const INTERVALS: [u32; 11] =
    [355_556, 266_667, 200_000, 150_000, 112_500, 84_375, 63_281, 47_461, 35_596, 26_697, 20_000];
const USUAL: usize = 2;
const TICKS_PER_SECOND: u32 = 60;
/// Time is counted in sixtieths of a microsecond, of which ticks and intervals are whole numbers.
const TICK: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pace {
    notch: usize,
    /// The moves that a slow item still lasts.
    pub(super) slowed_for: u32,
    /// The time since the last move was due. Carrying it over makes the average exact.
    waited: u32,
}

impl Pace {
    pub(super) const fn new() -> Pace {
        Pace { notch: USUAL, slowed_for: 0, waited: 0 }
    }

    pub(super) fn interval_us(self) -> u32 {
        INTERVALS[self.notch] * if self.slowed_for > 0 { 3 } else { 2 } / 2
    }

    fn period(self) -> u32 {
        self.interval_us() * TICKS_PER_SECOND
    }

    /// Goes `by` notches faster, and tells whether there is such a notch.
    pub(super) fn shift(&mut self, by: isize) -> bool {
        let notch = self.notch.checked_add_signed(by).filter(|&notch| notch < INTERVALS.len());
        self.notch = notch.unwrap_or(self.notch);
        // Time saved up at a slower pace must not come out as a burst of moves.
        self.waited = self.waited.min(self.period() - 1);
        notch.is_some()
    }

    /// Whether a move is due. The shortest interval is longer than a tick, so never two are.
    pub(super) fn tick(&mut self) -> bool {
        self.waited += TICK;
        let is_due = self.waited >= self.period();
        self.waited %= self.period();
        is_due
    }

    /// How far the next move has come, in 256ths, `between` 256ths of a tick after the last tick.
    pub(super) fn progress(self, between: u8) -> u8 {
        let waited = u64::from(self.waited) * 256 + u64::from(TICK) * u64::from(between);
        (waited / u64::from(self.period())).min(255) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_notch_is_three_quarters_of_the_last_and_exact_over_an_hour() {
        let mut pace = Pace::new();
        assert_eq!(pace.interval_us(), 200_000);
        while pace.shift(-1) {}
        loop {
            let (interval, mut running) = (pace.interval_us(), pace);
            let moves = (0..3600 * TICKS_PER_SECOND).filter(|_| running.tick()).count();
            assert_eq!(moves as u32, 3_600_000_000 / interval);
            if !pace.shift(1) {
                break;
            }
            assert!(pace.interval_us().abs_diff(interval * 3 / 4) < 25);
        }
        assert_eq!(pace.interval_us(), 20_000);
    }

    #[test]
    fn progress_runs_evenly_from_one_move_to_the_next() {
        let mut pace = Pace::new();
        for _ in 0..6 {
            assert!(!pace.tick());
        }
        assert_eq!((pace.progress(0), pace.progress(128)), (128, 138));
    }
}
