//! What `solve` gives the search of one level: its time, its threads and a place to show progress.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};

use crate::console::complain;
use crate::{Budget, SearchProgress};

/// How often progress is shown on a terminal, and how often it is written to anything else.
const REDRAW: Duration = Duration::from_millis(500);
const NEW_LINE: Duration = Duration::from_secs(5);

pub(super) struct LevelBudget<'a> {
    pub(super) level: usize,
    pub(super) start: Instant,
    pub(super) time: Duration,
    pub(super) threads: usize,
    pub(super) is_cancelled: &'a AtomicBool,
    /// Hidden unless stderr is a terminal.
    pub(super) bar: &'a ProgressBar,
    /// How many intervals had passed when progress was last shown.
    pub(super) shown: AtomicU32,
}

impl Budget for LevelBudget<'_> {
    fn is_spent(&self) -> bool {
        self.start.elapsed() >= self.time || self.is_cancelled.load(Relaxed)
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn report(&self, progress: SearchProgress) {
        let (elapsed, is_terminal) = (self.start.elapsed(), !self.bar.is_hidden());
        let intervals =
            elapsed.div_duration_f64(if is_terminal { REDRAW } else { NEW_LINE }) as u32;
        if self.shown.fetch_max(intervals, Relaxed) < intervals {
            let line = describe(self.level, elapsed, progress);
            if is_terminal { self.bar.set_message(line) } else { complain(line) }
        }
    }
}

fn describe(level: usize, elapsed: Duration, progress: SearchProgress) -> String {
    let SearchProgress { positions, filled, targets, .. } = progress;
    let (seconds, positions) = (elapsed.as_secs(), HumanCount(positions));
    format!(
        "level {level}: {seconds} s, {positions} positions, at best {filled} of {targets} targets filled"
    )
}

/// Reads an amount of memory such as `512`, which is in MiB, `512M` or `1.5G`.
pub(super) fn memory_size(text: &str) -> Result<usize, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let mebibytes_each = match &*unit.to_lowercase() {
        "" | "m" | "mb" | "mib" => Some(1.0),
        "g" | "gb" | "gib" => Some(1024.0),
        _ => None,
    };
    let mebibytes = number
        .trim()
        .parse()
        .ok()
        .zip(mebibytes_each)
        .map(|(count, each): (f64, f64)| count * each);
    let mebibytes = mebibytes.filter(|&mebibytes| mebibytes >= 1.0);
    Ok((mebibytes.ok_or("expected 1 MiB or more, such as 2000, 512M or 4G")? * 1_048_576.0)
        as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_in_mebibytes_unless_it_says_otherwise() {
        for (text, mebibytes) in [("640", 640), ("64M", 64), ("64 MiB", 64), ("1.5g", 1536)] {
            assert_eq!(memory_size(text), Ok(mebibytes << 20));
        }
        for text in ["", "0", "-5", "G", "4K", "NaN", "inf", "lots"] {
            assert!(memory_size(text).is_err(), "{text}");
        }
    }
}
