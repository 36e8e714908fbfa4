//! Paints masonry, flagstones and growth from a recipe, as shades in tenths along a ramp.

use super::TILE;
use super::noise::{between, hash, is_among, jitter, smooth};
use super::shape::{Flank, Form};
use super::theme::{Masonry, Recipe};
use crate::grid::{Grid, Pos, Size};
use crate::raster::Colour;

/// The row at which a wall's front face begins.
const FACE: i32 = 10;
const FACE_COURSES: [i32; 3] = [FACE, 3, 3];
const MORTAR: i32 = 23;
const OUTLINE: i32 = 4;
const LAST: i32 = TILE - 1;

/// One variant of a theme's stone, from which a tile of any form can be cut.
pub(super) struct Surface<'a> {
    recipe: &'a Recipe,
    top: Grid<i32>,
    face: Grid<i32>,
    floor: Grid<i32>,
    earth: Grid<i32>,
    /// Positive where something grows, and the more so the thicker.
    growth: Grid<i32>,
}

impl Surface<'_> {
    /// Bit `i` of `overgrown` says that growth covers the tile's corner `i`, in reading order.
    /// Tiles that share a corner agree on it, so patches flow across them.
    pub(super) fn new(recipe: &Recipe, variant: u32, overgrown: u8) -> Surface<'_> {
        let size = Size::new(TILE as u32, TILE as u32);
        let corners = [1, 2, 4, 8].map(|bit| if overgrown & bit == 0 { -130 } else { 60 });
        let ragged = |pos| smooth(pos, variant, 4, TILE) * 2 / 3 + jitter(pos, variant, 25);
        Surface {
            recipe,
            top: Grid::from_fn(size, |pos| {
                masonry(&recipe.masonry, &recipe.masonry.courses, variant, pos)
            }),
            face: Grid::from_fn(size, |pos| {
                masonry(&recipe.masonry, &FACE_COURSES, variant + 50, pos)
            }),
            floor: Grid::from_fn(size, |pos| flagstone(recipe, variant, pos)),
            earth: Grid::from_fn(size, |pos| earth(variant, pos)),
            growth: Grid::from_fn(size, |pos| between(corners, pos, TILE) + ragged(pos)),
        }
    }

    /// The colour of one pixel of a tile, where no torch reaches.
    pub(super) fn colour(&self, form: Form, pos: Pos) -> Colour {
        let Recipe { wall, floor, growth, ambient, .. } = self.recipe;
        let thickness = self.growth[pos];
        let colour = match form {
            Form::Wall { open_above, has_face, left, right } => {
                let shade = self.wall(pos, open_above, has_face, [left, right]);
                // Growth hangs down a face in strands.
                let on_face = has_face && pos.y >= FACE;
                let reach = if on_face {
                    (pos.y - FACE) * 8 + jitter(Pos::new(pos.x, 0), 7, 30)
                } else {
                    0
                };
                if thickness > reach && shade > OUTLINE {
                    growth.at((shade - 18) * 2 / 3 + thickness.min(60) / 12 - 1)
                } else {
                    wall.at(shade)
                }
            }
            Form::Floor { wall_above, wall_left, wall_in_corner } => {
                let fade = |distance: i32, is_cast: bool| {
                    if is_cast { (13 - 3 * distance).max(0) } else { 0 }
                };
                let shadow = (fade(pos.y, wall_above).max(fade(pos.x + 1, wall_left)))
                    .max(fade(pos.y.max(pos.x + 1), wall_in_corner));
                let shade = self.floor[pos] - shadow;
                let in_joint = pos.x == 0 || pos.y == 0;
                if thickness > if in_joint { 0 } else { 105 } {
                    floor.at(shade).mix(growth.at(shade / 3), 130)
                } else {
                    floor.at(shade)
                }
            }
            Form::Outside if thickness > 10 => {
                floor.at(self.earth[pos]).mix(growth.at(self.earth[pos] - 6), 70)
            }
            Form::Outside => floor.at(self.earth[pos]).mix(wall.at(self.earth[pos]), 128),
        };
        colour.lit_by(*ambient)
    }

    fn wall(&self, pos: Pos, open_above: bool, has_face: bool, flanks: [Flank; 2]) -> i32 {
        let [open_left, open_right] =
            flanks.map(|flank| flank == Flank::Open || flank == Flank::Face && pos.y >= FACE);
        let at_edge =
            open_above && pos.y == 0 || open_left && pos.x == 0 || open_right && pos.x == LAST;
        match pos {
            _ if at_edge => OUTLINE,
            Pos { y: LAST, .. } if has_face => OUTLINE,
            Pos { y: FACE.., .. } if has_face => self.face[pos] / 2 + 1 - (pos.y - FACE) * 3 / 2,
            _ if has_face && pos.y == FACE - 1 => self.top[pos] / 3 + 33,
            Pos { y: 1, .. } if open_above => self.top[pos] / 2 + 33,
            Pos { x: 1, .. } if open_left => self.top[pos] / 2 + 30,
            _ if open_right && pos.x == LAST - 1 => self.top[pos] - 9,
            _ => self.top[pos],
        }
    }
}

/// Blocks in rows of the heights in `courses`, each with its own shade and a lit upper left edge.
fn masonry(recipe: &Masonry, courses: &[i32], variant: u32, pos: Pos) -> i32 {
    let (mut course, mut y) = (0, pos.y);
    while course + 1 < courses.len() && y >= courses[course] {
        y -= courses[course];
        course += 1;
    }
    // The first joint of a course is the same in every variant, and so is the shade of the block
    // that runs from the last joint into the next tile. That hides the seams between tiles.
    let first_joint = [1, 5, 2, 6, 4][course % 5];
    let x = (pos.x - first_joint).rem_euclid(TILE);
    let (mut start, mut block) = (0, Pos::new(0, course as i32));
    let spans_seam = loop {
        let length = (recipe.shortest
            + hash(block, variant) % (recipe.longest - recipe.shortest + 1))
            as i32;
        let is_last =
            start + length + recipe.shortest as i32 > TILE || start + length >= TILE - first_joint;
        if is_last || x < start + length {
            break is_last;
        }
        start += length;
        block.x += 1;
    };
    let own =
        if spans_seam { jitter(Pos::new(0, block.y), 3, 2) } else { jitter(block, variant + 1, 7) };
    match (x - start, y) {
        _ if x == start || y + 1 == courses[course] => MORTAR,
        (1, _) | (_, 0) => 41 + own,
        _ if is_among(pos, variant, recipe.worn) => 29 + own,
        _ => 35 + own,
    }
}

/// One stone, or a few with fainter joints, so that the tiles can still be counted.
fn flagstone(recipe: &Recipe, variant: u32, pos: Pos) -> i32 {
    let tile = Pos::new(variant as i32, 0);
    let split = |salt| {
        if is_among(tile, salt, recipe.flagstones.split) {
            8 + jitter(tile, salt + 1, 2)
        } else {
            0
        }
    };
    let across = split(10);
    let down = if pos.y < across { split(20) } else { split(30) * across.signum() };
    let stone = Pos::new(i32::from(pos.x >= down), i32::from(pos.y >= across));
    let shade = 32 + jitter(stone, variant, 3) + smooth(pos, variant + 5, 8, TILE) / 45;
    match pos {
        Pos { x: 0, .. } | Pos { y: 0, .. } => 21,
        _ if pos.x == down || pos.y == across => shade - 5,
        Pos { x: 1, .. } | Pos { y: 1, .. } => shade + 3,
        _ if is_among(Pos::new(pos.x / 2, pos.y), variant, recipe.flagstones.worn) => {
            shade + 2 * jitter(pos, variant, 2)
        }
        _ => shade,
    }
}

/// Dark soil with a few pebbles.
fn earth(variant: u32, pos: Pos) -> i32 {
    let pebble_at = |y: i32| hash(Pos::new(pos.x / 2, y), variant + 9).is_multiple_of(70);
    match pos {
        _ if pebble_at(pos.y) => 20,
        _ if pebble_at(pos.y - 1) => 2,
        _ => 9 + smooth(pos, variant, 4, TILE) / 40,
    }
}
