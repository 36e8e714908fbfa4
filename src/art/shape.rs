//! The shapes that a tile of ground takes from its neighbours.

/// What lies beside a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flank {
    Wall,
    Open,
    /// A wall that shows its front face, while this one goes on downwards.
    Face,
}

/// How a tile meets its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Wall {
        open_above: bool,
        has_face: bool,
        left: Flank,
        right: Flank,
    },
    Floor {
        wall_above: bool,
        wall_left: bool,
        wall_in_corner: bool,
    },
    /// The wild ground around a ruin.
    Outside,
}

/// A [`Form`], numbered below [`Shape::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape(pub(super) u8);

const FIRST_FACELESS: u8 = 8;
const FIRST_FLOOR: u8 = 26;

impl Shape {
    pub(super) const COUNT: u8 = 32;
    pub(crate) const OUTSIDE: Shape = Shape(31);

    /// The shape of the middle one of nine tiles. Bit `3 * column + row` says which are walls.
    pub(crate) const fn amid(walls: u16) -> Shape {
        const fn wall(walls: u16, column: u16, row: u16) -> u8 {
            (walls >> (3 * column + row) & 1) as u8
        }
        const fn flank(walls: u16, column: u16) -> u8 {
            if wall(walls, column, 1) == 0 { 1 } else { 2 - 2 * wall(walls, column, 2) }
        }
        let above = wall(walls, 1, 0);
        let left = wall(walls, 0, 1);
        let right = wall(walls, 2, 1);
        Shape(match (wall(walls, 1, 1), wall(walls, 1, 2)) {
            (0, _) if above + left == 0 => FIRST_FLOOR + 4 * wall(walls, 0, 0),
            (0, _) => FIRST_FLOOR + above + 2 * left,
            (_, 0) => 4 * (1 - above) + 2 * (1 - left) + (1 - right),
            _ => FIRST_FACELESS + 9 * (1 - above) + 3 * flank(walls, 0) + flank(walls, 2),
        })
    }

    /// Whether it is a wall with open ground in front.
    pub(crate) fn has_face(self) -> bool {
        self.0 < FIRST_FACELESS
    }

    pub(crate) fn is_wall(self) -> bool {
        self.0 < FIRST_FLOOR
    }

    pub(super) fn form(self) -> Form {
        let wall = |number: u8, base: u8| {
            let flank =
                |digit: u8| [Flank::Wall, Flank::Open, Flank::Face][usize::from(digit % base)];
            let (left, right) = (flank(number / base), flank(number));
            Form::Wall { open_above: number >= base * base, has_face: self.has_face(), left, right }
        };
        match self.0 {
            0..FIRST_FACELESS => wall(self.0, 2),
            FIRST_FACELESS..FIRST_FLOOR => wall(self.0 - FIRST_FACELESS, 3),
            _ if self == Shape::OUTSIDE => Form::Outside,
            _ => {
                let has = |bit: u8| (self.0 - FIRST_FLOOR) & bit != 0;
                Form::Floor { wall_above: has(1), wall_left: has(2), wall_in_corner: has(4) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_neighbourhood_gets_the_form_that_it_has() {
        for walls in 0..512 {
            let wall = |column: u16, row: u16| walls >> (3 * column + row) & 1 == 1;
            let flank = |column| match (wall(column, 1), wall(1, 2) && !wall(column, 2)) {
                (false, _) => Flank::Open,
                (true, true) => Flank::Face,
                (true, false) => Flank::Wall,
            };
            let (wall_above, wall_left) = (wall(1, 0), wall(0, 1));
            let expected = if wall(1, 1) {
                Form::Wall {
                    open_above: !wall_above,
                    has_face: !wall(1, 2),
                    left: flank(0),
                    right: flank(2),
                }
            } else {
                Form::Floor {
                    wall_above,
                    wall_left,
                    wall_in_corner: wall(0, 0) && !wall_above && !wall_left,
                }
            };
            assert_eq!(Shape::amid(walls).form(), expected, "{walls:09b}");
        }
    }
}
