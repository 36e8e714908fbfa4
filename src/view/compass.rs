//! The pointer at the edge of the picture, towards something that is out of sight.

use super::palette::{GOLD, INK};
use super::runes::Rune;
use crate::art::Sprites;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::Canvas;

/// How far a pointer's middle stays from an edge.
const MARGIN: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Compass {
    centre: Pos,
    dir: Dir,
}

impl Compass {
    /// Points from the edge of `area` towards `target`, unless that canvas pixel lies in it.
    pub(crate) fn towards(target: Pos, area: Rect) -> Option<Compass> {
        let (rim, way) = (area.inset(MARGIN, MARGIN), target - area.centre());
        if area.contains(target) || rim.is_empty() {
            return None;
        }
        let across = i64::from(way.x.abs()) * i64::from(rim.height);
        let down = i64::from(way.y.abs()) * i64::from(rim.width);
        let scaled = |value: i32| {
            (i64::from(value) * i64::from(rim.width * rim.height) / (2 * across.max(down))) as i32
        };
        let dir = match across > down {
            true if way.x < 0 => Dir::Left,
            true => Dir::Right,
            false if way.y < 0 => Dir::Up,
            false => Dir::Down,
        };
        Some(Compass { centre: area.centre() + Pos::new(scaled(way.x), scaled(way.y)), dir })
    }

    /// Moved down until it is clear of `obstacle`.
    pub(crate) fn below(self, obstacle: Rect) -> Compass {
        let kept_clear = obstacle.inset(-MARGIN, -MARGIN);
        let y = if kept_clear.contains(self.centre) { kept_clear.bottom() } else { self.centre.y };
        Compass { centre: Pos::new(self.centre.x, y), ..self }
    }

    /// Moved along its edge until it is clear of `obstacle`.
    pub(crate) fn beside(self, obstacle: Rect) -> Compass {
        let kept_clear = obstacle.inset(-MARGIN, -MARGIN);
        match self.dir {
            Dir::Up | Dir::Down if kept_clear.contains(self.centre) => {
                Compass { centre: Pos::new(kept_clear.x, self.centre.y), ..self }
            }
            _ => self.below(obstacle),
        }
    }

    /// It bears the target's [`badge`].
    pub(crate) fn draw(self, canvas: &mut Canvas, rune: Option<Rune>) {
        let (reach, colour) = rune.map_or((13, GOLD), |rune| (9, rune.colour()));
        let tip = Pos::new(self.dir.offset().x * reach, self.dir.offset().y * reach);
        let arrow = &Sprites::full().arrow[self.dir];
        canvas.stamp(arrow, self.centre + tip - Pos::new(8, 8), colour, 256);
        badge(canvas, self.centre, rune);
    }
}

/// A door's rune on a small tablet, or with none, the exit's flag.
pub(crate) fn badge(canvas: &mut Canvas, centre: Pos, rune: Option<Rune>) {
    let sprites = Sprites::full();
    let (side, colour) = rune.map_or((19, GOLD), |rune| (11, rune.colour()));
    canvas.fill(Rect::around(centre, side, side), INK);
    canvas.outline(Rect::around(centre, side, side), colour);
    match rune {
        Some(rune) => {
            canvas.stamp(&sprites.runes[rune.index()], centre - Pos::new(2, 2), colour, 256)
        }
        None => canvas.blit(&sprites.flag[0], centre - Pos::new(8, 8)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_out_from_under_the_minimap_and_still_points_the_same_way() {
        let (area, minimap) = (Rect::new(0, 0, 640, 324), Rect::new(548, 6, 86, 50));
        let compass = Compass::towards(Pos::new(3000, -1000), area).unwrap();
        assert!(minimap.contains(compass.centre));
        let moved = compass.below(minimap);
        assert_eq!((moved.centre.y - minimap.bottom(), moved.dir), (MARGIN, compass.dir));
        assert_eq!(Compass::towards(Pos::new(5, 5), area), None);
    }
}
