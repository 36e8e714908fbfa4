//! Movement that starts and stops gently.

use crate::grid::{Pos, Rect};

const WHOLE: i64 = 1 << 12;

/// How far a movement has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ease(i64);

impl Ease {
    /// After `done` of `total` ticks, by the smoothstep curve.
    pub(crate) fn after(done: u32, total: u32) -> Ease {
        let share = WHOLE * i64::from(done.min(total)) / i64::from(total);
        Ease(share * share * (3 * WHOLE - 2 * share) / (WHOLE * WHOLE))
    }

    pub(crate) fn between(self, from: i32, to: i32) -> i32 {
        from + (i64::from(to - from) * self.0 / WHOLE) as i32
    }

    pub(crate) fn between_points(self, from: Pos, to: Pos) -> Pos {
        Pos::new(self.between(from.x, to.x), self.between(from.y, to.y))
    }

    pub(crate) fn between_rects(self, from: Rect, to: Rect) -> Rect {
        let corner = self.between_points(from.corner(), to.corner());
        Rect::at(corner, self.between(from.width, to.width), self.between(from.height, to.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_slow_at_both_ends_and_stays_where_it_arrives() {
        let places = [0, 1, 2, 3, 4, 9].map(|tick| Ease::after(tick, 4).between(100, 36));
        assert_eq!(places, [100, 90, 68, 46, 36, 36]);
    }
}
