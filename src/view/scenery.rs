//! How the ground of a map looks: worked out once, so that a frame only looks it up.

use std::collections::VecDeque;

use super::district_ground::{DistrictGround, GroundPlan};
use crate::art::{Atlas, Ground, Shape, Theme};
use crate::grid::{Dir, Grid, Pos, Rect};
use crate::stone::Tile;
use crate::stone::places::{Places, Region};

/// Tiles between one wall torch and the next, at the least.
const SCONCE_SPACING: u32 = 7;

/// Which theme each part of a map takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Theming {
    /// All the floor has this one, reachable or not, as a draft in the editor needs.
    Everywhere(Theme),
    /// The floor that can be reached from `start` has this one; the rest lies outside.
    One { theme: Theme, start: Pos },
    /// As `One`, but the theme changes at each gate.
    ByGate { first: Theme, start: Pos },
}

#[derive(Debug)]
pub(crate) struct Scenery {
    ground: Grid<Ground>,
    outside: Ground,
    /// Drawn in place of `ground`, in a level whose notes describe places.
    pub(super) district_ground: Option<DistrictGround>,
    /// The walls that hold a torch, in reading order.
    sconces: Vec<Pos>,
    doors: Vec<Pos>,
    themed_parts: Vec<(Rect, Theme)>,
}

impl Scenery {
    pub(crate) fn new(tiles: &Grid<Tile>, theming: Theming) -> Scenery {
        let mut scenery = Scenery::unlit(tiles, theming);
        scenery.hang_sconces(|_| true);
        scenery
    }

    /// With the architecture that `places` describe, if they describe any.
    pub(super) fn with_places(
        tiles: &Grid<Tile>,
        stones: &[Pos],
        theming: Theming,
        places: &Places,
        region_at: impl Fn(Pos) -> Region,
    ) -> Scenery {
        if !places.has_scenery() {
            return Scenery::new(tiles, theming);
        }
        let mut scenery = Scenery::unlit(tiles, theming);
        let is_outside = |pos| scenery.ground(pos).shape() == Shape::OUTSIDE;
        let plan = GroundPlan::new(tiles, stones, places, &region_at, is_outside);
        scenery.hang_sconces(|wall| plan.suits_torch(wall));
        Scenery { district_ground: Some(DistrictGround::new(tiles, &plan, region_at)), ..scenery }
    }

    fn unlit(tiles: &Grid<Tile>, theming: Theming) -> Scenery {
        let (Theming::Everywhere(base)
        | Theming::One { theme: base, .. }
        | Theming::ByGate { first: base, .. }) = theming;
        let outside = Ground::new(base, Shape::OUTSIDE);
        let mut scenery = Scenery {
            ground: Grid::filled(tiles.size(), outside),
            outside,
            district_ground: None,
            sconces: Vec::new(),
            doors: Vec::new(),
            themed_parts: Vec::new(),
        };
        match theming {
            Theming::Everywhere(theme) => scenery.pave_all(tiles, theme),
            Theming::One { theme, start } => _ = scenery.pave_from(tiles, start, |_| theme),
            Theming::ByGate { first, start } => {
                scenery.themed_parts = scenery.pave_from(tiles, start, |gates| first.after(gates));
            }
        }
        scenery.shape_by_neighbours(tiles);
        scenery
    }

    #[inline]
    pub(crate) fn ground(&self, pos: Pos) -> Ground {
        self.ground.get(pos).unwrap_or(self.outside)
    }

    pub(super) fn sconces(&self) -> &[Pos] {
        &self.sconces
    }

    /// The gates and exits that can be reached, in the order in which a player meets them.
    pub(crate) fn doors(&self) -> &[Pos] {
        &self.doors
    }

    /// Where the theme changes at each gate: the bounds and theme of each part between gates, in the
    /// order in which a player meets them.
    pub(crate) fn themed_parts(&self) -> &[(Rect, Theme)] {
        &self.themed_parts
    }

    fn pave_all(&mut self, tiles: &Grid<Tile>, theme: Theme) {
        let floors = self
            .ground
            .cells_mut()
            .iter_mut()
            .zip(tiles.cells())
            .filter(|(_, tile)| !tile.is_solid());
        for (ground, _) in floors {
            *ground = floor(theme);
        }
    }

    /// Floods the floor from door to door. `theme_of` is given the number of gates passed. Gives
    /// the bounds and theme of each flood.
    fn pave_from(
        &mut self,
        tiles: &Grid<Tile>,
        start: Pos,
        theme_of: impl Fn(usize) -> Theme,
    ) -> Vec<(Rect, Theme)> {
        let mut parts = Vec::new();
        let mut entrances = VecDeque::from([(start, 0)]);
        let mut frontier = VecDeque::new();
        while let Some((entrance, depth)) = entrances.pop_front() {
            // Painting a theme takes milliseconds, which must not fall in a frame.
            Atlas::of(theme_of(depth));
            let paved = floor(theme_of(depth));
            self.ground[entrance] = paved;
            frontier.push_back(entrance);
            let mut bounds = Rect::at(entrance, 1, 1);
            while let Some(pos) = frontier.pop_front() {
                bounds = bounds.union(Rect::at(pos, 1, 1));
                for next in pos.neighbours() {
                    let Some(index) = tiles.size().index(next) else { continue };
                    let tile = tiles.cells()[index];
                    if tile.is_solid() || self.ground.cells()[index] != self.outside {
                        continue;
                    }
                    self.ground.cells_mut()[index] = paved;
                    if tile.is_door() {
                        self.doors.push(next);
                        entrances.push_back((next, depth + usize::from(tile == Tile::Gate)));
                    } else {
                        frontier.push_back(next);
                    }
                }
            }
            parts.push((bounds, theme_of(depth)));
        }
        parts
    }

    /// Gives each tile its shape, and each wall the theme of what lies around it.
    fn shape_by_neighbours(&mut self, tiles: &Grid<Tile>) {
        const SHAPES: [Shape; 512] = {
            let (mut shapes, mut walls) = ([Shape::OUTSIDE; 512], 0);
            while walls < 512 {
                shapes[walls] = Shape::amid(walls as u16);
                walls += 1;
            }
            shapes
        };
        let width = tiles.size().width as usize;
        let outside = self.outside;
        let blank = vec![Tile::Void; width];
        let mut columns = vec![0; width + 1];
        let ground = self.ground.cells_mut();
        for (y, row) in tiles.rows().enumerate() {
            let other = |y: Option<usize>| {
                y.and_then(|y| tiles.cells().get(y * width..(y + 1) * width)).unwrap_or(&blank)
            };
            let stacks = other(y.checked_sub(1)).iter().zip(row).zip(other(Some(y + 1)));
            for (column, ((&above, &here), &below)) in columns.iter_mut().zip(stacks) {
                *column = usize::from(above == Tile::Wall)
                    | usize::from(here == Tile::Wall) << 1
                    | usize::from(below == Tile::Wall) << 2;
            }
            let mut walls = columns[0] << 6;
            let mut theme = outside.theme();
            for (index, column) in (y * width..).zip(&columns[1..]) {
                walls = walls >> 3 | column << 6;
                let shape = SHAPES[walls];
                // A wall takes the theme of a floor to its right or below, or else of the tile above.
                // Walls that this loop has not reached still look like the outside, and are skipped.
                let near =
                    [index, index + width, index + 1, index + width + 1, index.wrapping_sub(width)];
                let paved =
                    near.iter().filter_map(|&near| ground.get(near)).find(|&&near| near != outside);
                theme = paved.map_or(theme, |paved| paved.theme());
                if shape.is_wall() || ground[index] != outside {
                    ground[index] = Ground::new(theme, shape);
                }
            }
        }
    }

    /// Puts torches on walls that face a room, so that puzzles are lit and corridors are not.
    fn hang_sconces(&mut self, is_suitable: impl Fn(Pos) -> bool) {
        let is_floor =
            |pos| self.ground(pos) != self.outside && !self.ground(pos).shape().is_wall();
        let faces_room = |wall: &Pos| {
            let front = wall.step(Dir::Down);
            is_suitable(*wall)
                && [Pos::new(1, 1), Pos::new(1, 0), Pos::new(0, 1), Pos::new(0, 0)]
                    .iter()
                    .all(|&part| is_floor(front + part))
                && [Dir::Left, Dir::Right]
                    .iter()
                    .all(|&side| self.ground(wall.step(side)).shape().is_wall())
        };
        let mut sconces: Vec<Pos> = Vec::new();
        for wall in
            self.ground.positions_where(|ground| ground.shape().has_face()).filter(faces_room)
        {
            let mut recent =
                sconces.iter().rev().take_while(|other| wall.y.abs_diff(other.y) < SCONCE_SPACING);
            if recent.all(|other| other.distance(wall) >= SCONCE_SPACING) {
                sconces.push(wall);
            }
        }
        self.sconces = sconces;
    }
}

fn floor(theme: Theme) -> Ground {
    Ground::new(theme, Shape::amid(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stone::test_board;

    fn scenery(level: &str) -> Scenery {
        let board = test_board(level);
        Scenery::new(
            board.tiles(),
            Theming::ByGate { first: Theme::default(), start: board.start() },
        )
    }

    #[test]
    fn floor_beyond_the_walls_is_not_drawn_as_floor() {
        let scenery = scenery("  #####\n###@$.#\n# #####\n###");
        for (pos, is_outside) in
            [(Pos::new(0, 0), true), (Pos::new(1, 2), true), (Pos::new(5, 1), false)]
        {
            assert_eq!(scenery.ground(pos).shape() == Shape::OUTSIDE, is_outside, "{pos}");
        }
    }

    #[test]
    fn each_gate_leads_to_another_theme() {
        let scenery = scenery("#########\n#E G G P#\n#########");
        let names = [7, 4, 2].map(|x| scenery.ground(Pos::new(x, 1)).theme().name());
        assert_eq!(names, ["mossy", "sandstone", "deep"]);
        assert_eq!(scenery.doors(), [Pos::new(5, 1), Pos::new(3, 1), Pos::new(1, 1)]);
    }
}
