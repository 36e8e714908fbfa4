//! Random layouts of a chosen difficulty.

use std::ops::RangeInclusive;

use super::packed::{EXIT, PackedGrid, PieceShape, each};
use super::search::{Meter, Node, flood};
use super::{Layout, Metric, Position};
use crate::Budget;
use crate::random::Random;

/// The anchors in the top row, where Cao Cao has the whole board to cross.
const TOP_ROW: u32 = 0b111;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    /// The length of a shortest solution.
    pub(crate) fn moves(self) -> RangeInclusive<u32> {
        match self {
            Difficulty::Easy => 15..=35,
            Difficulty::Normal => 40..=70,
            Difficulty::Hard => 80..=138,
        }
    }
}

/// An untitled layout of the traditional ten pieces, with its par. `None` if the budget runs out.
///
/// It takes a random solved position and measures every position that can reach it, so the par is
/// exact. That can take longer than a frame.
pub(crate) fn random_layout(
    seed: u64,
    difficulty: Difficulty,
    budget: &dyn Budget,
) -> Option<Layout> {
    let mut random = Random::new(seed, difficulty as u64);
    let mut meter = Meter::new(budget);
    loop {
        let Some(solved) = random_ending(&mut random) else { continue };
        let family = flood([solved], Metric::Moves, &mut meter, |_| false).ok()?;
        let endings = family.iter().map(|node| node.position).filter(|end| end.is_solved());
        let mut starts = flood(endings, Metric::Moves, &mut meter, |_| false).ok()?;
        starts.retain(|start| {
            difficulty.moves().contains(&start.depth)
                && start.position.anchors(PieceShape::Big) & TOP_ROW != 0
        });
        if let Some(Node { position, depth, .. }) = random.pick(&starts) {
            let (title, title_zh) = Default::default();
            return Some(Layout {
                title,
                title_zh,
                start: Position::unpack(position),
                par: Some(depth),
            });
        }
    }
}

fn random_ending(random: &mut Random) -> Option<PackedGrid> {
    let lying = 1 + random.below(4) as usize;
    let mut shapes = [PieceShape::Small; 9];
    shapes[..5].fill(PieceShape::Tall);
    shapes[..lying].fill(PieceShape::Wide);
    scatter(PackedGrid::default().toggle(PieceShape::Big, EXIT), &shapes, random)
}

/// Adds each of `shapes` at a random free place. `None` if one finds no room.
pub(super) fn scatter(
    board: PackedGrid,
    shapes: &[PieceShape],
    random: &mut Random,
) -> Option<PackedGrid> {
    shapes.iter().try_fold(board, |board, &shape| {
        let places = shape.fits(board.empty());
        let anchor = each(places).nth(random.below(places.count_ones()) as usize)?;
        Some(board.toggle(shape, anchor))
    })
}

#[cfg(test)]
mod tests {
    use super::super::{Algorithm, solve};
    use super::*;

    #[test]
    fn a_random_layout_is_as_hard_as_asked_and_follows_from_its_seed() {
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            let make = |seed| random_layout(seed, difficulty, &|| false).unwrap();
            let layouts = [0, 1, 2, 3].map(make);
            for layout in &layouts {
                let moves = solve(&layout.start, Metric::Moves, Algorithm::AStar, &|| false);
                let length = moves.unwrap().len() as u32;
                assert_eq!(layout.par, Some(length));
                assert!(difficulty.moves().contains(&length));
            }
            assert_eq!(make(0), layouts[0]);
            assert_ne!(layouts[0], layouts[1]);
            assert_eq!(random_layout(0, difficulty, &|| true), None);
        }
    }
}
