//! The pieces as a player sees them, each with its own letter, and the ways that they can slide.

use std::collections::VecDeque;
use std::fmt;

use super::packed::{PackedGrid, PieceShape, each};
use crate::arcade::stored_as_text;
use crate::grid::{Dir, Pos, Size};

/// The board, in cells.
pub(crate) const SIZE: Size = Size::new(4, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) letter: char,
    pub(crate) shape: PieceShape,
    /// Its top left cell.
    pub(crate) at: Pos,
}

impl Piece {
    pub(crate) fn covers(self, pos: Pos) -> bool {
        self.shape.size().contains(pos - self.at)
    }

    fn anchor(self) -> u32 {
        SIZE.index(self.at).expect("a piece is on the board") as u32
    }
}

/// Whose name is carved on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    CaoCao,
    /// Numbered from 0 with the lying pieces first, so that 0 is Guan Yu.
    General(usize),
    Soldier,
}

impl Role {
    /// The most generals that a board has room for.
    pub(crate) const GENERALS: usize = 8;
}

/// One piece slid along a path, which may turn corners. Prints as `a:dl`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Move {
    /// The piece's letter.
    pub piece: char,
    /// Its steps, one cell each.
    pub path: Vec<Dir>,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.piece)?;
        self.path.iter().try_for_each(|dir| write!(f, "{}", dir.letter()))
    }
}

/// Where every piece stands. Reads and prints as a grid such as `VCCW/VCCW/XHHY/XabY/c..d`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Never reordered, so a piece keeps its index and its role as it moves.
    pub(super) pieces: Vec<Piece>,
}

impl Position {
    /// Whether Cao Cao is at the bottom centre.
    pub fn is_solved(&self) -> bool {
        self.pack().is_solved()
    }

    /// The position after `step`, or `None` if it names no piece or its path is blocked.
    pub fn after(&self, step: &Move) -> Option<Position> {
        let mut piece = self.piece(step.piece)?;
        for &dir in &step.path {
            piece.at = piece.at.step(dir);
            self.has_room_for(piece).then_some(())?;
        }
        let mut next = self.clone();
        for old in next.pieces.iter_mut().filter(|old| old.letter == piece.letter) {
            *old = piece;
        }
        Some(next)
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn piece(&self, letter: char) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.letter == letter)
    }

    pub(crate) fn piece_at(&self, pos: Pos) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.covers(pos))
    }

    /// The role of one of this position's pieces.
    pub(crate) fn role(&self, piece: Piece) -> Role {
        let shaped = |shape| self.pieces.iter().filter(move |other| other.shape == shape);
        let mut generals = shaped(PieceShape::Wide).chain(shaped(PieceShape::Tall));
        match generals.position(|general| general.letter == piece.letter) {
            Some(number) => Role::General(number),
            None if piece.shape == PieceShape::Big => Role::CaoCao,
            None => Role::Soldier,
        }
    }

    /// Its name in saves and records: 16 hex digits that do not depend on the letters.
    pub(crate) fn id(&self) -> String {
        format!("{:016x}", self.pack().0)
    }

    /// Every place that the piece can slide to, its own first, each with a shortest path.
    pub(super) fn routes(&self, letter: char) -> Vec<(Pos, Move)> {
        let Some(piece) = self.piece(letter) else { return Vec::new() };
        let mut routes: Vec<(Pos, Move)> = Vec::new();
        let mut queue = VecDeque::from([(piece.at, Vec::new())]);
        while let Some((at, path)) = queue.pop_front() {
            if self.has_room_for(Piece { at, ..piece }) && routes.iter().all(|route| route.0 != at)
            {
                queue.extend(Dir::ALL.map(|dir| (at.step(dir), [&path[..], &[dir]].concat())));
                routes.push((at, Move { piece: letter, path }));
            }
        }
        routes
    }

    pub(crate) fn can_step(&self, piece: Piece, dir: Dir) -> bool {
        self.has_room_for(Piece { at: piece.at.step(dir), ..piece })
    }

    /// The move that takes a piece's top left nearest to `target`, which may be far off the board.
    /// `None` if it is there already.
    pub(crate) fn way_towards(&self, letter: char, target: Pos) -> Option<Move> {
        let gap = |a: i32, b: i32| u128::from(a.abs_diff(b)).pow(2);
        let routes = self.routes(letter).into_iter();
        let (_, step) = routes.min_by_key(|(at, _)| gap(at.x, target.x) + gap(at.y, target.y))?;
        (!step.path.is_empty()).then_some(step)
    }

    /// The shortest move after which a piece covers `cell`.
    pub(crate) fn way_onto(&self, letter: char, cell: Pos) -> Option<Move> {
        let piece = self.piece(letter)?;
        let route =
            self.routes(letter).into_iter().find(|&(at, _)| Piece { at, ..piece }.covers(cell));
        route.map(|(_, step)| step)
    }

    fn has_room_for(&self, piece: Piece) -> bool {
        piece.shape.size().positions().map(|offset| piece.at + offset).all(|pos| {
            SIZE.contains(pos)
                && self.piece_at(pos).is_none_or(|other| other.letter == piece.letter)
        })
    }

    pub(super) fn pack(&self) -> PackedGrid {
        let put = |packed: PackedGrid, piece: &Piece| packed.toggle(piece.shape, piece.anchor());
        self.pieces.iter().fold(PackedGrid::default(), put)
    }

    /// Letters the pieces afresh, by shape and then in reading order.
    pub(super) fn unpack(packed: PackedGrid) -> Position {
        let alphabets = ["abcdefghijklmnop", "HIJKLMNO", "VWXYZUTS", "C"];
        let mut pieces = Vec::new();
        for (shape, letters) in PieceShape::ALL.into_iter().zip(alphabets) {
            let places = each(packed.anchors(shape)).map(|cell| SIZE.pos(cell as usize));
            pieces.extend(places.zip(letters.chars()).map(|(at, letter)| Piece {
                letter,
                shape,
                at,
            }));
        }
        pieces.sort_by_key(|piece| piece.at);
        Position { pieces }
    }

    /// The move that leads to `next`, which must be one move away.
    pub(super) fn move_to(&self, next: PackedGrid) -> Move {
        let has_left = |piece: &&Piece| next.anchors(piece.shape) & 1 << piece.anchor() == 0;
        let piece = self.pieces.iter().find(has_left).expect("one piece has moved");
        let arrived = next.anchors(piece.shape) & !self.pack().anchors(piece.shape);
        let to = SIZE.pos(arrived.trailing_zeros() as usize);
        let route = self.routes(piece.letter).into_iter().find(|route| route.0 == to);
        route.expect("the search makes only legal moves").1
    }
}

stored_as_text!(Position);

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        SIZE.positions().try_for_each(|pos| {
            let parting = if pos.x == 0 && pos.y > 0 { "/" } else { "" };
            write!(f, "{parting}{}", self.piece_at(pos).map_or('.', |piece| piece.letter))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::Metric;
    use super::super::random::scatter;
    use super::*;
    use crate::random::Random;

    /// Positions with any mix of pieces, from nearly empty to full.
    fn assorted() -> impl Iterator<Item = Position> {
        (0..4000).filter_map(|seed| {
            let mut random = Random::new(seed, 0);
            let mut shapes = vec![PieceShape::Big];
            shapes.extend((0..random.below(13)).filter_map(|_| random.pick(&PieceShape::ALL[..3])));
            scatter(PackedGrid::default(), &shapes, &mut random).map(Position::unpack)
        })
    }

    #[test]
    fn packing_and_printing_round_trip() {
        assert!(assorted().count() > 2000);
        for position in assorted() {
            assert_eq!(Position::unpack(position.pack()), position);
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn a_position_and_its_mirror_image_fold_together() {
        for position in assorted() {
            let text = position.to_string();
            let rows: Vec<String> =
                text.split('/').map(|row| row.chars().rev().collect()).collect();
            let packed = position.pack();
            let mirrored = rows.join("/").parse::<Position>().unwrap();
            assert_eq!(packed.folded(), packed.min(mirrored.pack()));
        }
    }

    #[test]
    fn packed_moves_are_the_plain_ones_and_the_estimate_is_consistent() {
        for position in assorted().take(1000) {
            for (metric, longest) in [(Metric::Moves, usize::MAX), (Metric::Steps, 1)] {
                let plain: BTreeSet<PackedGrid> = (position.pieces.iter())
                    .flat_map(|piece| position.routes(piece.letter))
                    .filter(|(_, step)| (1..=longest).contains(&step.path.len()))
                    .map(|(_, step)| position.after(&step).unwrap().pack())
                    .collect();
                let (packed, mut fast) = (position.pack(), BTreeSet::new());
                packed.successors(metric, |next| assert!(fast.insert(next)));
                assert_eq!(fast, plain, "{position}");
                let estimate = packed.estimate(metric);
                assert_eq!(estimate == 0, packed.is_solved());
                assert!(fast.iter().all(|next| next.estimate(metric).abs_diff(estimate) <= 1));
            }
        }
    }

    #[test]
    fn the_lying_general_is_guan_yu() {
        let position: Position = "VCCW/VCCW/XHHY/XabY/c..d".parse().unwrap();
        let roles =
            ['C', 'H', 'V', 'a'].map(|letter| position.role(position.piece(letter).unwrap()));
        assert_eq!(roles, [Role::CaoCao, Role::General(0), Role::General(1), Role::Soldier]);
    }
}
