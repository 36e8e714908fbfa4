//! Where each level's card goes when every chapter begins a new row.
//!
//! The grid is counted in *slots*, from 0 in reading order. Those after a chapter's last card are
//! empty. With no chapters, the levels simply follow one another.

use crate::app::chapters::Chapter;

#[derive(Clone, Copy)]
pub(super) struct ChapterRows<'a> {
    pub(super) chapters: &'a [Chapter],
    pub(super) levels: usize,
    pub(super) columns: usize,
}

impl<'a> ChapterRows<'a> {
    /// Each chapter with the slot of its first card.
    fn starts(self) -> impl Iterator<Item = (usize, &'a Chapter)> {
        self.chapters.iter().scan(0, move |next, chapter| {
            let start = *next;
            *next += chapter.numbers.len().next_multiple_of(self.columns);
            Some((start, chapter))
        })
    }

    /// The slots up to the last card.
    pub(super) fn slots(self) -> usize {
        if self.levels == 0 { 0 } else { self.slot_of(self.levels) + 1 }
    }

    pub(super) fn slot_of(self, number: usize) -> usize {
        match self.starts().find(|(_, chapter)| chapter.numbers.contains(&number)) {
            Some((start, chapter)) => start + number - chapter.numbers.start,
            None => number.saturating_sub(1),
        }
    }

    /// The level in `slot`, or if that is empty, the last one before it.
    pub(super) fn level_up_to(self, slot: usize) -> usize {
        match self.starts().take_while(|&(start, _)| start <= slot).last() {
            Some((start, Chapter { numbers, .. })) => {
                (numbers.start + slot - start).min(numbers.end - 1)
            }
            None => slot + 1,
        }
    }

    pub(super) fn level_in(self, slot: usize) -> Option<usize> {
        Some(self.level_up_to(slot)).filter(|&number| self.slot_of(number) == slot)
    }
}
