//! What the list of unfinished games shows of one. Each game makes its own, from its save.

use std::fmt::Display;

use crate::raster::Sprite;
use crate::text::Text;

pub(crate) struct Preview {
    pub(crate) picture: Sprite,
    /// How far it has come, as labels and their values, the main one first.
    pub(crate) progress: Vec<(Text, String)>,
    /// The time that it has been played for.
    pub(crate) ms: u64,
}

impl Preview {
    pub(crate) fn new(picture: Sprite, ms: u64) -> Preview {
        Preview { picture, progress: Vec::new(), ms }
    }

    pub(crate) fn with(mut self, label: Text, value: impl Display) -> Preview {
        self.progress.push((label, value.to_string()));
        self
    }

    /// Adds `done` out of `all`, unless there are none.
    pub(crate) fn with_share(self, label: Text, done: impl Display, all: usize) -> Preview {
        if all == 0 { self } else { self.with(label, format_args!("{done}/{all}")) }
    }
}
