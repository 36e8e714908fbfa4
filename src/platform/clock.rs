//! When to tick and when to draw. Game speed is the same whatever the display's rate.

use std::time::{Duration, Instant};

use crate::app::{Pace, TICKS_PER_SECOND};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A late frame makes up this many ticks at most; the rest of a stall is dropped.
const MOST_LATE_TICKS: u32 = 4;

#[derive(Debug)]
pub(super) struct Clock {
    /// The moment that the last tick stands for.
    ticked: Instant,
    /// The moment that the last frame was due.
    drawn: Instant,
    /// The display's frame time; `None` if it is unknown or about one tick.
    refresh: Option<Duration>,
}

impl Clock {
    pub(super) fn new(now: Instant) -> Clock {
        Clock { ticked: now, drawn: now, refresh: None }
    }

    /// A display at about 60 Hz gets exactly one frame for each tick.
    pub(super) fn set_refresh(&mut self, millihertz: Option<u32>) {
        let other = millihertz
            .filter(|rate| (20_000..=500_000).contains(rate) && rate.abs_diff(60_000) > 1500);
        self.refresh = other.map(|rate| Duration::from_secs(1000) / rate);
    }

    /// How many ticks are due, for an app that has been going at `pace`.
    pub(super) fn take_ticks(&mut self, now: Instant, pace: Pace) -> u32 {
        let due = (now.saturating_duration_since(self.ticked).as_nanos() / TICK.as_nanos()) as u32;
        self.ticked += TICK * due;
        due.min(pace.ticks_between_frames() + MOST_LATE_TICKS)
    }

    /// Notes that the frame that was due is being made, after its ticks were taken.
    pub(super) fn take_frame(&mut self, now: Instant) {
        self.drawn = match self.refresh {
            None => self.ticked,
            // Counting from when it was due keeps the rate exact, unless a whole frame was missed.
            Some(refresh) if now < self.drawn + 2 * refresh => self.drawn + refresh,
            Some(_) => now,
        };
    }

    /// How far past the last tick a frame drawn now is, in 256ths of a tick.
    pub(super) fn ahead(&self, now: Instant) -> u8 {
        let past = now.saturating_duration_since(self.ticked).as_nanos() * 256 / TICK.as_nanos();
        self.refresh.map_or(0, |_| past.min(255) as u8)
    }

    /// When the next frame is due.
    pub(super) fn next_frame(&self, pace: Pace) -> Instant {
        self.drawn
            + self
                .refresh
                .filter(|_| pace == Pace::Full)
                .unwrap_or(TICK * pace.ticks_between_frames())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks and frames in ten seconds, with each wake-up a millisecond late.
    fn run(hertz: u32, pace: Pace) -> (u32, u32) {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let mut ticks = 0;
        let mut frames = 0;
        clock.set_refresh(Some(hertz * 1000));
        while clock.next_frame(pace) <= start + Duration::from_secs(10) {
            let now = clock.next_frame(pace) + Duration::from_millis(1);
            ticks += clock.take_ticks(now, pace);
            clock.take_frame(now);
            frames += 1;
        }
        (ticks, frames)
    }

    #[test]
    fn speed_is_the_same_on_every_display() {
        for hertz in [30, 60, 144] {
            assert_eq!(run(hertz, Pace::Full), (600, 10 * hertz));
        }
    }

    #[test]
    fn an_idle_window_wakes_seldom_and_keeps_time() {
        assert_eq!(run(60, Pace::Flicker), (600, 75));
        assert_eq!(run(60, Pace::Rest), (600, 40));
    }

    #[test]
    fn a_stall_is_not_made_up_in_a_burst() {
        let start = Instant::now();
        let mut clock = Clock::new(start);
        let later = start + Duration::from_secs(30);
        assert_eq!(clock.take_ticks(later, Pace::Full), 5);
        assert_eq!(clock.take_ticks(later + TICK, Pace::Full), 1);
    }
}
