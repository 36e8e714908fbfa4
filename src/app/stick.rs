//! Reads a gamepad's stick as one of four directions.
//!
//! A stick that rests near a threshold must not step again with every tremor, so a direction is
//! harder to take up than to keep.

use crate::grid::{Dir, Pos};

/// How far out of 100 the stick must lean to take up a direction.
const TAKEN_AT: i32 = 55;
/// It keeps one until it leans less than this that way.
const KEPT_TO: i32 = 35;
/// Or until it leans so much further another way.
const OVERTAKEN_BY: i32 = 20;

/// The direction of a stick that has moved to `lean`, and had the direction `before`.
pub(super) fn direction(lean: Pos, before: Option<Dir>) -> Option<Dir> {
    let lean = Pos::new(lean.x.clamp(-100, 100), lean.y.clamp(-100, 100));
    let nearest = Dir::nearest_to(lean);
    let least_kept = KEPT_TO.max(lean.along(nearest) - OVERTAKEN_BY);
    let kept = before.filter(|&dir| lean.along(dir) >= least_kept);
    kept.or((lean.along(nearest) >= TAKEN_AT).then_some(nearest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_keeps_its_direction_and_a_turned_one_does_not() {
        let (right, down) = (Some(Dir::Right), Some(Dir::Down));
        let mut held = None;
        for (x, y, expected) in [
            (50, 0, None),
            (56, 0, right),
            (50, 0, right),
            (68, 72, right),
            (50, 85, down),
            (72, 68, down),
            (0, 30, None),
            (i32::MIN, 0, Some(Dir::Left)),
        ] {
            held = direction(Pos::new(x, y), held);
            assert_eq!(held, expected, "at {x}, {y}");
        }
    }
}
