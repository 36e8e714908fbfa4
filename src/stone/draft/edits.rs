//! The tools: figures, fill, moving and pasting, and resizing.

use super::{Draft, FLOOR, Figure, Plan, Turn, WALL, Wire};
use crate::grid::{Dir, Pos, Rect};
use crate::stone::format::symbols::{Piece, Square};
use crate::stone::{MAX_SIDE, Tile};

/// A piece of a plan on its way to another place.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub(crate) plan: Plan,
    /// Where it is taken from, if it is moved and not copied.
    pub(crate) source: Option<Rect>,
    turns: Vec<Turn>,
}

impl Clip {
    pub(crate) fn copied(plan: Plan) -> Clip {
        Clip { plan, source: None, turns: Vec::new() }
    }

    pub(crate) fn lifted(from: &Plan, area: Rect) -> Clip {
        Clip { source: Some(area), ..Clip::copied(from.part(area)) }
    }

    pub(crate) fn turn(&mut self, turn: Turn) {
        self.plan = self.plan.turned(turn);
        self.turns.push(turn);
    }

    /// Whether putting it down at `at` would only put it back.
    pub(crate) fn is_at_rest(&self, at: Pos) -> bool {
        self.turns.is_empty() && self.source.is_some_and(|source| source.corner() == at)
    }

    /// Where in the clip the tile is that was lifted from `pos`.
    fn place_of(&self, pos: Pos) -> Option<Pos> {
        let source = self.source.filter(|source| source.contains(pos))?;
        let lifted = (pos - source.corner(), source.size());
        Some(self.turns.iter().fold(lifted, |(pos, size), turn| turn.apply(pos, size)).0)
    }
}

/// What painting with `brush` makes of `old`: a goal and a piece share a tile.
pub(crate) fn blend(brush: Square, old: Square) -> Square {
    match (brush.tile, brush.piece) {
        (Tile::Floor, Some(piece)) if old.tile == Tile::Goal => Square::with(Tile::Goal, piece),
        (Tile::Goal, None) => Square { tile: Tile::Goal, ..old },
        _ => brush,
    }
}

impl Draft {
    fn paint(&mut self, pos: Pos, brush: Square) {
        if let Some(old) = self.plan.get(pos) {
            self.put(pos, blend(brush, old));
        }
    }

    /// Paints `figure`. There is one player, who goes to its end.
    pub(crate) fn draw(&mut self, figure: Figure, brush: Square) {
        if brush.piece == Some(Piece::Player) {
            return self.paint(figure.to, brush);
        }
        figure.for_each(|pos| self.paint(pos, brush));
    }

    /// Paints the tile at `start` and all like it that are joined to it.
    pub(crate) fn fill(&mut self, start: Pos, brush: Square) {
        let Some(old) = self.plan.get(start) else { return };
        let new = blend(brush, old);
        if new == old || new.piece == Some(Piece::Player) {
            return self.put(start, new);
        }
        let mut seeds = vec![start];
        while let Some(mut pos) = seeds.pop() {
            while self.plan.get(pos) == Some(old) && self.plan.get(pos.step(Dir::Left)) == Some(old)
            {
                pos.x -= 1;
            }
            let mut was_open = [false; 2];
            while self.plan.get(pos) == Some(old) {
                self.put(pos, new);
                for (was_open, dir) in was_open.iter_mut().zip([Dir::Up, Dir::Down]) {
                    let is_open = self.plan.get(pos.step(dir)) == Some(old);
                    seeds.extend((is_open && !*was_open).then_some(pos.step(dir)));
                    *was_open = is_open;
                }
                pos.x += 1;
            }
        }
    }

    pub(crate) fn erase(&mut self, area: Rect) {
        for pos in area.positions() {
            self.put(pos, FLOOR);
        }
    }

    /// Puts `clip` down with its top left corner at `at`. The plan grows to take all of it, which
    /// may move the plan's own corner; the clip's place on the grown plan is returned.
    pub(crate) fn place(&mut self, clip: &Clip, at: Pos) -> Rect {
        let (own, size) = (self.plan.size(), clip.plan.size());
        let fit = |at: i32, own: u32, side: u32| {
            at.clamp(own as i32 - MAX_SIDE as i32, (MAX_SIDE - side) as i32)
        };
        let at = Pos::new(fit(at.x, own.width, size.width), fit(at.y, own.height, size.height));
        let covered = Rect::sized(at, size);
        let carried = self.wires_carried_by(clip, covered);
        self.cut_wires(|_, wire| {
            [Some(covered), clip.source].into_iter().flatten().any(|area| wire.ends_in(area) > 0)
        });
        if let Some(source) = clip.source {
            self.erase(source);
        }

        let whole = self.plan.area().union(covered);
        if whole != self.plan.area() {
            self.set_plan(self.plan.part(whole));
        }
        for (pos, square) in clip.plan.squares().iter() {
            self.put(pos + at - whole.corner(), square);
        }
        for wire in carried {
            self.toggle(wire.map(|pos| pos - whole.corner()));
        }
        Rect::sized(at - whole.corner(), size)
    }

    /// The clip's own wires, and those that still join it to what stays behind.
    fn wires_carried_by(&self, clip: &Clip, covered: Rect) -> Vec<Wire> {
        let follow = |pos: Pos| match clip.place_of(pos) {
            Some(place) => Some(place + covered.corner()),
            None => Some(pos).filter(|&pos| !covered.contains(pos)),
        };
        let stretched = (self.plan.wires.iter())
            .filter(|wire| clip.source.is_some_and(|source| wire.ends_in(source) == 1))
            .filter_map(|wire| {
                Some(Wire { door: follow(wire.door)?, hollow: follow(wire.hollow)? })
            });
        let own = clip.plan.wires.iter().map(|wire| wire.map(|pos| pos + covered.corner()));
        own.chain(stretched).collect()
    }

    /// Makes `area`, which may run past the plan, the whole of it. If `moves_wall`, the outer wall
    /// is taken down and built again around the new edge.
    pub(crate) fn reframe(&mut self, area: Rect, moves_wall: bool) {
        let old = self.plan.area();
        if area == old {
            return;
        }
        self.set_plan(self.plan.part(area));
        if moves_wall {
            for pos in old.rim().map(|pos| pos - area.corner()) {
                if self.plan.get(pos) == Some(WALL) {
                    self.put(pos, FLOOR);
                }
            }
            for pos in self.plan.area().rim() {
                self.put(pos, WALL);
            }
        }
    }
}
