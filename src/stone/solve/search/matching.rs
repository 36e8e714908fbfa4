//! Gives each target a stone of its own: at all, or as cheaply as can be.
//!
//! Whether it can be done at all is found by augmenting paths over bit masks. The cheapest way is
//! found by the Hungarian method, which keeps a price for each stone and each target such that no
//! pairing costs less than its two prices. Any such prices sum to a lower bound. So when one stone
//! moves, repricing that stone alone gives a sound bound without solving again.

use super::distance::{Distances, FAR};
use super::puzzle::Cell;

/// The cost of a pairing that is impossible. It exceeds any sum of possible ones.
const NEVER: i32 = 1 << 23;
const NOBODY: usize = usize::MAX;

/// Rows are stones and columns are targets, with a free column for each spare stone.
#[derive(Default)]
pub(super) struct Matching {
    row_prices: Vec<i32>,
    column_prices: Vec<i32>,
    row_of: Vec<usize>,
    /// Scratch for one augmenting path: cost so far, previous column, and the columns in order
    /// of being settled.
    costs: Vec<i32>,
    previous: Vec<usize>,
    columns: Vec<usize>,
    unmatched: Vec<usize>,
    total: i32,
    /// How many pairings the last call looked at.
    pub(super) work: usize,
}

impl Matching {
    /// The least sum of distances, or `None` if some target can get no stone.
    pub(super) fn solve(&mut self, distances: &Distances, stones: &[Cell]) -> Option<u32> {
        let size = stones.len();
        self.work = size * size;
        refill(&mut self.row_prices, size, 0);
        refill(&mut self.column_prices, size, 0);
        refill(&mut self.row_of, size, NOBODY);
        self.unmatched.clear();
        // Most stones can simply take their nearest target.
        for (row, &stone) in stones.iter().enumerate() {
            let to_each = distances.to_each(stone);
            let least = if to_each.len() < size { 0 } else { i32::from(distances.nearest(stone)) };
            self.row_prices[row] = least;
            let fits = |&at: &usize| self.row_of[at] == NOBODY && cost(to_each, at) == least;
            match (0..size).find(fits) {
                Some(column) => self.row_of[column] = row,
                None => self.unmatched.push(row),
            }
        }
        while let Some(row) = self.unmatched.pop() {
            self.augment(distances, stones, row)?;
        }
        self.total = self.row_prices.iter().chain(&self.column_prices).sum();
        (self.total < NEVER / 2).then_some(self.total as u32)
    }

    /// Whether each target can get a stone. Far quicker than finding the cheapest way.
    pub(super) fn is_possible(&mut self, distances: &Distances, stones: &[Cell]) -> bool {
        refill(&mut self.row_of, distances.targets.len(), NOBODY);
        let mut empty = (1 << distances.targets.len()) - 1;
        for row in 0..stones.len() {
            self.place(&|row| distances.leads_to(stones[row]), row, &mut empty, &mut 0);
        }
        empty == 0
    }

    /// Finds an `empty` column for `row`, moving rows on from columns not yet `tried`.
    fn place(
        &mut self,
        columns_of: &impl Fn(usize) -> u128,
        row: usize,
        empty: &mut u128,
        tried: &mut u128,
    ) -> bool {
        let free = columns_of(row) & *empty;
        if free != 0 {
            self.row_of[free.trailing_zeros() as usize] = row;
            *empty ^= 1 << free.trailing_zeros();
            return true;
        }
        while let taken @ 1.. = columns_of(row) & !*tried {
            let column = taken.trailing_zeros() as usize;
            *tried |= 1 << column;
            if self.place(columns_of, self.row_of[column], empty, tried) {
                self.row_of[column] = row;
                return true;
            }
        }
        false
    }

    /// A lower bound on the sum if the stone of `row` stood on `cell` instead.
    pub(super) fn bound_with(&self, distances: &Distances, row: usize, cell: Cell) -> Option<u32> {
        let to_each = distances.to_each(cell);
        let prices = self.column_prices.iter().enumerate();
        let least = prices.map(|(column, price)| cost(to_each, column) - price).min()?;
        let total = self.total - self.row_prices[row] + least;
        (total < NEVER / 2).then_some(total.max(0) as u32)
    }

    /// Finds a column for `start` along the cheapest chain of swaps, as Dijkstra would.
    fn augment(&mut self, distances: &Distances, stones: &[Cell], start: usize) -> Option<()> {
        let size = stones.len();
        refill(&mut self.costs, size, i32::MAX);
        refill(&mut self.previous, size, NOBODY);
        self.columns.clear();
        self.columns.extend(0..size);
        let mut row = start;
        let mut column = NOBODY;
        let mut so_far = 0;
        let mut settled = 0;
        while row != NOBODY {
            let to_each = distances.to_each(stones[row]);
            let base = so_far - self.row_prices[row];
            let mut best = (i32::MAX, settled);
            for (place, &other) in self.columns.iter().enumerate().skip(settled) {
                let through = base + cost(to_each, other) - self.column_prices[other];
                if through < self.costs[other] {
                    self.costs[other] = through;
                    self.previous[other] = column;
                }
                best = best.min((self.costs[other], place));
            }
            self.work += size;
            self.columns.swap(settled, best.1);
            so_far = best.0;
            column = self.columns[settled];
            row = self.row_of[column];
            settled += 1;
            if so_far >= NEVER / 2 {
                return None;
            }
        }
        // Reprice so that each pairing on the chain costs exactly its prices, then swap along it.
        self.row_prices[start] += so_far;
        for &other in &self.columns[..settled - 1] {
            self.row_prices[self.row_of[other]] += so_far - self.costs[other];
            self.column_prices[other] -= so_far - self.costs[other];
        }
        while column != NOBODY {
            let before = self.previous[column];
            self.row_of[column] = if before == NOBODY { start } else { self.row_of[before] };
            column = before;
        }
        Some(())
    }
}

#[inline]
fn cost(to_each: &[u16], column: usize) -> i32 {
    to_each.get(column).map_or(0, |&to| if to == FAR { NEVER } else { to.into() })
}

fn refill<T: Copy>(items: &mut Vec<T>, len: usize, value: T) {
    items.clear();
    items.resize(len, value);
}
