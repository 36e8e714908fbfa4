//! Which doors could be open, given the hollows that have been reached.

use crate::grid::Pos;
use crate::stone::Board;

pub(super) struct Locks<'a> {
    board: &'a Board,
    /// Each empty hollow with each link that names it, sorted.
    keys: Vec<(Pos, usize)>,
    /// How many hollows are still to be reached, for each link and in all.
    missing: Vec<usize>,
    missing_in_all: usize,
}

impl Locks<'_> {
    pub(super) fn new(board: &Board) -> Locks<'_> {
        let is_empty = |hollow: &&Pos| board.tile(**hollow).is_empty_hollow();
        let (mut keys, mut missing) = (Vec::new(), Vec::new());
        for (index, link) in board.links().iter().enumerate() {
            keys.extend(link.hollows.iter().filter(is_empty).map(|&hollow| (hollow, index)));
            missing.push(link.hollows.iter().filter(is_empty).count());
        }
        keys.sort_unstable();
        let missing_in_all = board.targets().iter().filter(is_empty).count();
        Locks { board, keys, missing, missing_in_all }
    }

    pub(super) fn is_open(&self, door: Pos) -> bool {
        let link = self.board.links().binary_search_by_key(&door, |link| link.door);
        link.map_or(self.missing_in_all, |link| self.missing[link]) == 0
    }

    /// Counts an empty hollow as reached, and returns the doors that this opens.
    pub(super) fn reach(&mut self, hollow: Pos) -> Vec<Pos> {
        let mut opened = Vec::new();
        let first = self.keys.partition_point(|key| key.0 < hollow);
        for &(_, link) in self.keys[first..].iter().take_while(|key| key.0 == hollow) {
            self.missing[link] -= 1;
            opened.extend((self.missing[link] == 0).then_some(self.board.links()[link].door));
        }
        self.missing_in_all -= 1;
        if self.missing_in_all == 0 {
            let is_unlinked = |door: &&Pos| self.board.linked_hollows(**door).is_none();
            opened.extend(self.board.doors().iter().filter(is_unlinked));
        }
        opened
    }
}
