//! The operations on a draft: figures, fill, moving and pasting, and resizing.

use super::{Draft, DraftBoard, FLOOR, Figure, LinkPair, Transform, WALL, places};
use crate::grid::{Dir, Pos, Rect};
use crate::stone::format::symbols::{Piece, Square};
use crate::stone::{MAX_SIDE, Tile};

/// A part of a board that is being moved or pasted.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub(crate) board: DraftBoard,
    /// Where it is taken from, if it is moved and not copied.
    pub(crate) source: Option<Rect>,
    transforms: Vec<Transform>,
}

impl Clip {
    pub(crate) fn copied(board: DraftBoard) -> Clip {
        Clip { board, source: None, transforms: Vec::new() }
    }

    pub(crate) fn lifted(from: &DraftBoard, area: Rect) -> Clip {
        Clip { source: Some(area), ..Clip::copied(from.part(area)) }
    }

    pub(crate) fn transform(&mut self, transform: Transform) {
        self.board = self.board.transformed(transform);
        self.transforms.push(transform);
    }

    /// Whether putting it down at `at` would leave the board as it is.
    pub(crate) fn is_unmoved(&self, at: Pos) -> bool {
        self.transforms.is_empty() && self.source.is_some_and(|source| source.corner() == at)
    }

    /// Where in the clip the tile is that was lifted from `pos`.
    fn place_of(&self, pos: Pos) -> Option<Pos> {
        let source = self.source.filter(|source| source.contains(pos))?;
        let lifted = (pos - source.corner(), source.size());
        Some(
            self.transforms
                .iter()
                .fold(lifted, |(pos, size), transform| transform.apply(pos, size))
                .0,
        )
    }
}

/// What painting with `brush` makes of `old`. A goal and a piece share a tile; under stone rules a
/// piece brings its own floor, since a file has no character for one on ice or on a plate.
pub(crate) fn blend(brush: Square, old: Square) -> Square {
    match (brush.tile, brush.piece) {
        (Tile::Floor, Some(piece)) if old.tile == Tile::Goal => Square::with(Tile::Goal, piece),
        (Tile::Goal, None) => Square { tile: Tile::Goal, ..old },
        _ => brush,
    }
}

impl Draft {
    fn paint(&mut self, pos: Pos, brush: Square) {
        if let Some(old) = self.board.get(pos) {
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

    /// Paints the square at `start` and all equal ones that are joined to it. It goes a row at a
    /// time, which keeps the list of seeds short and lets the history store runs.
    pub(crate) fn fill(&mut self, start: Pos, brush: Square) {
        let Some(old) = self.board.get(start) else { return };
        let new = blend(brush, old);
        if new == old || new.piece == Some(Piece::Player) {
            return self.put(start, new);
        }
        let mut seeds = vec![start];
        while let Some(mut pos) = seeds.pop() {
            while self.board.get(pos) == Some(old)
                && self.board.get(pos.step(Dir::Left)) == Some(old)
            {
                pos.x -= 1;
            }
            let mut was_open = [false; 2];
            while self.board.get(pos) == Some(old) {
                self.put(pos, new);
                for (was_open, dir) in was_open.iter_mut().zip([Dir::Up, Dir::Down]) {
                    let is_open = self.board.get(pos.step(dir)) == Some(old);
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
        self.edit_places(|places| places::clear(places, area));
    }

    /// Puts `clip` down with its top left corner at `at`. The board grows to take all of it, which
    /// may move the board's own corner; the clip's place on the grown board is returned.
    pub(crate) fn place(&mut self, clip: &Clip, at: Pos) -> Rect {
        let (own, size) = (self.board.size(), clip.board.size());
        let fit = |at: i32, own: u32, side: u32| {
            at.clamp(own as i32 - MAX_SIDE as i32, (MAX_SIDE - side) as i32)
        };
        let at = Pos::new(fit(at.x, own.width, size.width), fit(at.y, own.height, size.height));
        let covered = Rect::sized(at, size);
        let carried = self.pairs_carried_by(clip, covered);
        self.unlink_where(|_, pair| {
            [Some(covered), clip.source].into_iter().flatten().any(|area| pair.ends_in(area) > 0)
        });
        if let Some(source) = clip.source {
            self.erase(source);
            self.edit_places(|places| {
                places.districts.retain(|district| !source.contains(district.anchor))
            });
        }

        let whole = self.board.area().union(covered);
        if whole != self.board.area() {
            self.set_board(self.board.part(whole));
        }
        for (pos, square) in clip.board.squares().iter() {
            self.put(pos + at - whole.corner(), square);
        }
        for pair in carried {
            self.toggle_link(pair.map(|pos| pos - whole.corner()));
        }
        let placed = Rect::sized(at - whole.corner(), size);
        self.place_notes(clip, placed);
        placed
    }

    /// Replaces the place notes in `area` with those of `clip`.
    fn place_notes(&mut self, clip: &Clip, area: Rect) {
        let mut part =
            places::moved(clip.board.places(), |pos| pos + area.corner(), self.board.size());
        self.edit_places(|places| {
            // A copy of a room that holds a district's anchor does not found a second such district.
            if clip.source.is_none() {
                part.districts.retain(|new| {
                    places
                        .districts
                        .iter()
                        .all(|old| (old.region, &old.name) != (new.region, &new.name))
                });
            }
            places::clear(places, area);
            places::add(places, part);
        });
    }

    /// The clip's own pairs, and those that still join it to what stays behind.
    fn pairs_carried_by(&self, clip: &Clip, covered: Rect) -> Vec<LinkPair> {
        let follow = |pos: Pos| match clip.place_of(pos) {
            Some(place) => Some(place + covered.corner()),
            None => Some(pos).filter(|&pos| !covered.contains(pos)),
        };
        let stretched = (self.board.pairs.iter())
            .filter(|pair| clip.source.is_some_and(|source| pair.ends_in(source) == 1))
            .filter_map(|pair| Some(LinkPair { door: follow(pair.door)?, key: follow(pair.key)? }));
        let own = clip.board.pairs.iter().map(|pair| pair.map(|pos| pos + covered.corner()));
        own.chain(stretched).collect()
    }

    pub(crate) fn transform(&mut self, transform: Transform) {
        self.set_board(self.board.transformed(transform));
    }

    /// Makes `area`, which may run past the board, the whole of it. If `moves_wall`, the outer wall
    /// is taken down and built again around the new edge.
    pub(crate) fn resize(&mut self, area: Rect, moves_wall: bool) {
        let old = self.board.area();
        if area == old {
            return;
        }
        self.set_board(self.board.part(area));
        if moves_wall {
            for pos in old.rim().map(|pos| pos - area.corner()) {
                if self.board.get(pos) == Some(WALL) {
                    self.put(pos, FLOOR);
                }
            }
            for pos in self.board.area().rim() {
                self.put(pos, WALL);
            }
        }
    }
}
