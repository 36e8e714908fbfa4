//! Which doors could be open, given the hollows and plates that have been reached.

use crate::grid::Pos;
use crate::stone::{Board, Link};

pub(super) struct Locks<'a> {
    board: &'a Board,
    /// How many hollows are still to be reached, for each link and in all.
    missing: Vec<usize>,
    missing_in_all: usize,
}

impl Locks<'_> {
    pub(super) fn new(board: &Board) -> Locks<'_> {
        let is_empty = |hollow: &&Pos| board.tile(**hollow).is_empty_key();
        let empty_in = |link: &Link| link.hollows.iter().filter(is_empty).count();
        let missing = board.links().iter().map(empty_in).collect();
        let missing_in_all = board.targets().iter().filter(is_empty).count();
        Locks { board, missing, missing_in_all }
    }

    pub(super) fn is_open(&self, door: Pos) -> bool {
        let link = self.board.links().binary_search_by_key(&door, |link| link.door);
        link.map_or(self.missing_in_all, |link| self.missing[link]) == 0
    }

    /// Counts an empty hollow or a plate as reached, and returns the doors that this opens.
    pub(super) fn reach(&mut self, hollow: Pos) -> Vec<Pos> {
        let mut opened = Vec::new();
        for link in self.board.links_waiting_for(hollow) {
            self.missing[link] -= 1;
            opened.extend((self.missing[link] == 0).then_some(self.board.links()[link].door));
        }
        if self.board.tile(hollow).is_empty_hollow() {
            self.missing_in_all -= 1;
            if self.missing_in_all == 0 {
                opened.extend(self.board.unlinked_doors());
            }
        }
        opened
    }
}
