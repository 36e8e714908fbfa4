//! Frame times and key-to-screen delay, for `play --stats`.

use std::io::Write;
use std::time::{Duration, Instant};

/// Gathers a second of frames, and then shows them on screen and prints them on stderr.
#[derive(Debug)]
pub(super) struct Stats {
    since: Instant,
    frames: u32,
    drawing: Duration,
    presenting: Duration,
    last_frame: Instant,
    longest_gap: Duration,
    /// The oldest key press that has not been shown yet.
    pressed: Option<Instant>,
    key_delay: Duration,
    lines: Vec<String>,
}

impl Stats {
    pub(super) fn new(now: Instant) -> Stats {
        let zero = Duration::ZERO;
        Stats {
            since: now,
            frames: 0,
            drawing: zero,
            presenting: zero,
            last_frame: now,
            longest_gap: zero,
            pressed: None,
            key_delay: zero,
            lines: Vec::new(),
        }
    }

    pub(super) fn key_pressed(&mut self, now: Instant) {
        self.pressed.get_or_insert(now);
    }

    /// Notes a frame that began at `began`, spent `drawing` in the app, and is now on screen.
    pub(super) fn frame_shown(&mut self, began: Instant, drawing: Duration, presenter: &str) {
        let now = Instant::now();
        self.frames += 1;
        self.drawing += drawing;
        self.presenting += (now - began).saturating_sub(drawing);
        self.longest_gap = self.longest_gap.max(now - self.last_frame);
        self.last_frame = now;
        self.key_delay = self.pressed.take().map_or(self.key_delay, |pressed| now - pressed);
        if now - self.since >= Duration::from_secs(1) {
            let ms = |time: Duration| time.as_secs_f64() * 1000.0;
            let lines = vec![
                format!(
                    "{:.1} fps, longest gap {:.1} ms",
                    f64::from(self.frames) / (now - self.since).as_secs_f64(),
                    ms(self.longest_gap)
                ),
                format!(
                    "draw {:.2} ms, {presenter} {:.2} ms",
                    ms(self.drawing / self.frames),
                    ms(self.presenting / self.frames)
                ),
                format!("key to screen {:.1} ms", ms(self.key_delay)),
            ];
            let _ = writeln!(std::io::stderr(), "{}", lines.join(", "));
            *self = Stats { lines, key_delay: self.key_delay, ..Stats::new(now) };
        }
    }

    pub(super) fn lines(&self) -> &[String] {
        &self.lines
    }
}
