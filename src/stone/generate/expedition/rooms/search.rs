//! Finds every situation from which a room can be won, by pulling stones back from its wins.
//!
//! A *series* is a run of pushes of one stone. The search goes outwards a series at a time: from
//! each situation that the last round found, it takes up any stone and pulls it everywhere that it
//! can go. So the round that first finds a situation is the fewest series that win from there.
//! Every stone has to move, so a start falls to one stone at a time exactly if that number is the
//! number of stones, and each series more is a stone that the player must leave and return to.
//!
//! A stone is pulled from a situation only once, which makes this no dearer than a plain
//! breadth-first search. Within a round, the pulls nearest to a win go first, to keep solutions short.

use hashbrown::HashTable;

use super::bits::{TileSet, each, flood, shift, walk};
use super::terrain::{Ban, Situation, Terrain};
use crate::grid::Dir;

/// A situation that can be won.
#[derive(Clone, Copy)]
struct Found {
    at: Situation,
    /// The stones that have been pulled from here, or are waiting to be.
    taken: TileSet,
    /// The pull that found it.
    pull: u32,
    series: u32,
}

/// A push, made backwards.
#[derive(Clone, Copy)]
struct Pull {
    /// The situation before the push.
    found: u32,
    /// The pull that undoes the next push.
    next: u32,
    /// How many pushes are left to make, with this one. A win has a pull of its own, with none.
    pushes: u16,
    /// The index of the stone's tile before the push.
    stone: u8,
    dir: Dir,
}

/// A stone that is about to be pulled, and what its four directions have in common.
#[derive(Clone, Copy)]
struct Pulling {
    next: u32,
    pushes: u16,
    tile: TileSet,
    /// The other loose stones.
    others: TileSet,
    /// The hollows and pits that were filled before the push.
    filled: TileSet,
    /// Where the stone may have come from, and where the player may have stood.
    origins: TileSet,
    stands: TileSet,
}

/// A situation in which no stone has been used yet and the player can be at the sill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outset {
    pub(super) at: Situation,
    /// The fewest series that win.
    pub(super) series: u32,
    /// The pushes of the solution that was found.
    pub(super) pushes: u32,
    pull: u32,
}

/// The search. One value serves many runs, to keep its memory.
pub(super) struct Pullback {
    terrain: Terrain,
    found: Vec<Found>,
    pulls: Vec<Pull>,
    /// Indices into `found`. It is only ever looked up, so its order shapes nothing.
    index: HashTable<u32>,
    series: u32,
}

impl Pullback {
    /// With the memory for `situations`.
    pub(super) fn new(situations: u32) -> Pullback {
        let capacity = situations as usize;
        Pullback {
            terrain: Terrain::default(),
            found: Vec::with_capacity(capacity),
            pulls: Vec::with_capacity(capacity),
            index: HashTable::with_capacity(capacity),
            series: 0,
        }
    }

    /// Finds all that reaches one of `wins` within `most_series`. Returns false if it stopped
    /// early, at about `limit` situations; what it found until then is still right.
    pub(super) fn run(
        &mut self,
        terrain: &Terrain,
        wins: &[Situation],
        most_series: u32,
        limit: u32,
    ) -> bool {
        (self.terrain, self.series) = (*terrain, 0);
        self.found.clear();
        self.pulls.clear();
        self.index.clear();
        for &win in wins {
            let found = self.add(hash(win.stones, win.filled), win);
            self.pulls.push(Pull { found, next: 0, pushes: 0, stone: 0, dir: Dir::Left });
        }
        let mut first = 0;
        while first < self.found.len() && self.series < most_series {
            let last_round = first..self.found.len();
            first = last_round.end;
            self.series += 1;
            let mut waiting = self.pulls.len();
            for found in last_round {
                let Found { at, pull, .. } = self.found[found];
                self.continue_series(&mut waiting, self.pulls[pull as usize].pushes, limit);
                let untaken = (at.stones | at.filled) & !self.found[found].taken;
                self.found[found].taken |= untaken;
                each(untaken).for_each(|stone| self.pull(pull, stone));
                if self.visited() > limit {
                    return false;
                }
            }
            self.continue_series(&mut waiting, u16::MAX, limit);
        }
        self.visited() <= limit
    }

    /// How many situations the last run found.
    pub(super) fn visited(&self) -> u32 {
        self.found.len() as u32
    }

    /// The fewest series that win from a situation, if the last run found a way.
    pub(super) fn series_from(
        &self,
        stones: TileSet,
        filled: TileSet,
        player: TileSet,
    ) -> Option<u32> {
        self.find(hash(stones, filled), stones, filled, player)
            .map(|found| self.found[found as usize].series)
    }

    /// The outsets that take at least `least_series`.
    pub(super) fn outsets(&self, least_series: u32) -> impl Iterator<Item = Outset> {
        let (bare, entry) = (self.terrain.bare(), self.terrain.entry);
        self.found[self.found.partition_point(|found| found.series < least_series)..]
            .iter()
            .filter(move |Found { at, .. }| {
                at.filled == 0 && at.stones & !bare == 0 && at.reach & entry != 0
            })
            .map(|&Found { at, series, pull, .. }| Outset {
                at,
                series,
                pushes: self.pulls[pull as usize].pushes.into(),
                pull,
            })
    }

    /// The two hollows that the last run least often found filled the other way round, earlier first.
    pub(super) fn usual_order(&self) -> Option<(TileSet, TileSet)> {
        let hollows = self.terrain.hollows;
        let pairs =
            each(hollows).flat_map(|early| each(hollows ^ early).map(move |late| (early, late)));
        pairs.min_by_key(|&(early, late)| {
            self.found.iter().filter(|found| found.at.filled & (early | late) == late).count()
        })
    }

    /// The moves that win from `outset`, from the entry to the exit. The player comes in `heading`.
    pub(super) fn moves(&self, outset: &Outset, mut heading: Dir) -> Vec<Dir> {
        let mut moves = Vec::new();
        let mut player = self.terrain.entry;
        let mut pull = self.pulls[outset.pull as usize];
        loop {
            let reach = self.found[pull.found as usize].at.reach;
            if pull.pushes == 0 {
                moves.extend(walk(player, heading, self.terrain.exit, reach));
                return moves;
            }
            let stone = 1 << pull.stone;
            moves.extend(walk(player, heading, shift(stone, pull.dir.opposite()), reach));
            moves.push(pull.dir);
            (player, heading, pull) = (stone, pull.dir, self.pulls[pull.next as usize]);
        }
    }

    /// Pulls further the stones of the pulls from `waiting` on, up to `most_pushes` from a win.
    fn continue_series(&mut self, waiting: &mut usize, most_pushes: u16, limit: u32) {
        while let Some(&Pull { pushes, stone, .. }) = self.pulls.get(*waiting)
            && pushes <= most_pushes
            && self.visited() <= limit
        {
            self.pull(*waiting as u32, 1 << stone);
            *waiting += 1;
        }
    }

    /// Undoes each push that could have put a stone on `tile`, in the situation of pull `next`.
    fn pull(&mut self, next: u32, tile: TileSet) {
        let after = self.found[self.pulls[next as usize].found as usize].at;
        let Terrain { floor, hollows, ban, .. } = self.terrain;
        if matches!(ban, Ban::Order { early, late } if tile == early && after.filled & late == 0) {
            return;
        }
        let others = after.stones & !tile;
        let filled = after.filled ^ (tile & !after.stones);
        // The player ends a push where the stone was, and can walk the length of a slide.
        let origins = after.reach & floor & !hollows;
        // The back door may have been open before the push, though it is shut now.
        let stands = after.reach | self.terrain.door;
        let pushes = self.pulls[next as usize].pushes + 1;
        let pulling = Pulling { next, pushes, tile, others, filled, origins, stands };
        // Written out, so that each shift is by a constant.
        self.pull_against(Dir::Left, &pulling);
        self.pull_against(Dir::Up, &pulling);
        self.pull_against(Dir::Right, &pulling);
        self.pull_against(Dir::Down, &pulling);
    }

    /// Undoes the pushes in `dir`: one at most, or on ice one for each length of slide.
    #[inline(always)]
    fn pull_against(&mut self, dir: Dir, pulling: &Pulling) {
        let Pulling { next, pushes, tile, others, filled, origins, stands } = *pulling;
        let Terrain { floor, hollows, ice, ban, .. } = self.terrain;
        let mut origin = shift(tile, dir.opposite()) & origins;
        if tile & ice != 0 {
            let backstops = if ban == Ban::Backstops { 0 } else { others | filled & hollows };
            if shift(tile, dir) & floor & !backstops != 0 {
                return;
            }
        }
        while let player @ 1.. = shift(origin, dir.opposite()) & stands {
            if let Some(found) = self.take(origin, others | origin, filled, player) {
                let stone = origin.trailing_zeros() as u8;
                self.pulls.push(Pull { found, next, pushes, stone, dir });
            }
            origin = if origin & ice != 0 && ban != Ban::Slides { player & origins } else { 0 };
        }
    }

    /// Marks `stone` as taken in a situation, which is added if it is new. `None` if the stone was
    /// taken already, or the player would be standing in a shut back door.
    #[inline(always)]
    fn take(
        &mut self,
        stone: TileSet,
        stones: TileSet,
        filled: TileSet,
        player: TileSet,
    ) -> Option<u32> {
        let hash = hash(stones, filled);
        let found = self.find(hash, stones, filled, player).or_else(|| {
            let reach = flood(player, self.terrain.walkable(stones, filled));
            (reach != 0).then(|| self.add(hash, Situation { stones, filled, reach }))
        })?;
        let taken = &mut self.found[found as usize].taken;
        (*taken & stone == 0).then(|| {
            *taken |= stone;
            found
        })
    }

    /// Looking the player up in a stored reach saves a flood for each situation that is met again.
    #[inline(always)]
    fn find(&self, hash: u64, stones: TileSet, filled: TileSet, player: TileSet) -> Option<u32> {
        let is_it = |&found: &u32| {
            let at = &self.found[found as usize].at;
            at.stones == stones && at.filled == filled && at.reach & player != 0
        };
        self.index.find(hash, is_it).copied()
    }

    /// Records a new situation, whose pull must be the next to be recorded.
    fn add(&mut self, key: u64, at: Situation) -> u32 {
        let Pullback { found, pulls, index, series, .. } = self;
        let number = found.len() as u32;
        found.push(Found { at, taken: 0, pull: pulls.len() as u32, series: *series });
        let hash_of = |&number: &u32| {
            let at = &found[number as usize].at;
            hash(at.stones, at.filled)
        };
        index.insert_unique(key, number, hash_of);
        number
    }
}

/// One folded multiplication: the search spends most of its time looking situations up.
fn hash(stones: TileSet, filled: TileSet) -> u64 {
    let both = stones ^ filled.rotate_left(7);
    let (low, high) = (both as u64 ^ 0x9e37_79b9_7f4a_7c15, (both >> 64) as u64);
    let product = u128::from(low) * u128::from(high ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}
