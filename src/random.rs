//! Seeded randomness that gives the same draws on every platform and in every release.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// A stream of random numbers. It makes no draw whose size depends on the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Stream number `stream` of `seed`. Drawing from one stream never shifts another.
    pub(crate) fn new(seed: u64, stream: u64) -> Random {
        let mut mixer = Xoshiro256PlusPlus::seed_from_u64(seed);
        Random(Xoshiro256PlusPlus::seed_from_u64(mixer.next_u64() ^ stream))
    }

    /// Sixty-four random bits.
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, uniform to within one part in 2^32.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    /// True `times` in `out_of`.
    pub(crate) fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// One of `items`, or `None` if there are none.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}
