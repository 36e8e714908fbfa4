//! What is claimed of a room, each as a question for the plain search.

use super::super::kind::Need;
use super::super::{Idea, PuzzleRoom, RoomBrief};
use super::exhaustive::{CORNER, Pushed, Trial, roam};
use crate::grid::{BitGrid, Dir, Pos};
use crate::stone::{Effect, Position, Tile};

/// A room with its brief, as text for a failure's message.
pub(super) fn picture(brief: &RoomBrief, room: &PuzzleRoom) -> String {
    let board = Trial::new(brief, room).start.board().clone();
    let level = crate::stone::Level::new((*board).clone());
    let (kind, shape) = (room.style.kind.name(), room.style.shape.name());
    format!("\n{}{kind}, {shape}, {:?}", crate::stone::format::write_level(&level), brief.role)
}

fn reach_of(position: &Position) -> BitGrid {
    let mut reach = BitGrid::new(position.board().size());
    roam(&mut position.clone(), &mut reach, &mut |_| {});
    reach
}

/// What holds of every room, and takes no search.
pub(super) fn assert_plays(brief: &RoomBrief, room: &PuzzleRoom) {
    let Trial { mut start, sill, gate } = Trial::new(brief, room);
    let show = || picture(brief, room);
    assert_eq!(room.tiles.size(), brief.size);
    assert!(!start.is_free(gate), "the gate starts open{}", show());

    let reach = reach_of(&start);
    for hidden in start.board().tiles().positions_where(|tile| tile == Tile::HiddenHollow) {
        assert!(hidden.block().any(|pos| reach.contains(pos)), "it takes a push to find{}", show());
    }
    let onto_sill = Dir::ALL.into_iter().find(|&dir| start.player().step(dir) == sill).unwrap();
    start.step(onto_sill);
    assert_eq!(start.play(&room.moves), Ok(()), "{}", show());
    assert_eq!((start.player(), start.pushes()), (brief.gate + CORNER, room.pushes), "{}", show());
    assert!(start.is_free(gate), "the gate stays shut{}", show());
    assert!(reach_of(&start).contains(sill), "there is no way back{}", show());
    let is_spare = |stone: Pos| start.tile(stone) != Tile::Plate;
    assert!(!start.stones().ones().any(is_spare), "a stone is left over{}", show());
}

/// Visits every position of the room, and returns how many there are.
pub(super) fn assert_every_win_can_be_crossed(brief: &RoomBrief, room: &PuzzleRoom) -> u32 {
    let trial = Trial::new(brief, room);
    let mut positions = 0;
    let is_cut_off = |reach: &BitGrid| {
        positions += 1;
        reach.contains(trial.gate) && !reach.contains(trial.sill)
    };
    assert!(!trial.any_position((), |(), _| Some(()), is_cut_off), "{}", picture(brief, room));
    positions
}

/// Its kind's rules hold, and whatever ice, plates, pits or back door it has are needed.
pub(super) fn assert_ideas_are_needed(brief: &RoomBrief, room: &PuzzleRoom) {
    let kind = room.style.kind;
    let has = |wanted| room.tiles.iter().any(|(_, tile)| tile == wanted);
    let shown = [
        (Idea::Ice, Tile::Ice),
        (Idea::Plates, Tile::Plate),
        (Idea::Pits, Tile::Pit),
        (Idea::Hidden, Tile::HiddenHollow),
    ];
    for (idea, tile) in shown {
        assert_eq!(has(tile), kind.ideas.contains(&idea), "{idea:?}{}", picture(brief, room));
    }
    let implied = [
        (has(Tile::Ice), Need::Slide),
        (has(Tile::Pit), Need::Bridge),
        (has(Tile::Gate) || has(Tile::Sill), Need::Door),
        (room.link.iter().any(|&pos| room.tiles[pos] == Tile::Plate), Need::Plate),
    ];
    for (_, need) in implied.into_iter().filter(|&(is_implied, _)| is_implied) {
        assert!(kind.needs.contains(&need), "{need:?}{}", picture(brief, room));
    }
    for &need in kind.needs {
        assert!(holds(need, brief, room), "{need:?} does not hold{}", picture(brief, room));
    }
}

/// Whether `need` is true of the room.
pub(super) fn holds(need: Need, brief: &RoomBrief, room: &PuzzleRoom) -> bool {
    let trial = Trial::new(brief, room);
    let taking = |old: &[Tile], new: Tile| {
        Trial::changed(brief, room, |tile| if old.contains(&tile) { new } else { tile })
    };
    let hollows = || room.link.iter().copied().filter(|&pos| room.tiles[pos].is_empty_hollow());
    match need {
        Need::Door => !taking(&[Tile::Gate, Tile::Sill], Tile::Wall).can_be_won(),
        Need::Plate => !taking(&[Tile::Plate], Tile::Hollow).can_be_won(),
        Need::Bridge => !taking(&[Tile::Pit], Tile::Wall).can_be_won(),
        Need::Riddance => !taking(&[Tile::Pit], Tile::Floor).can_be_won(),
        Need::Slide => {
            !trial.can_be_won_by(|push| push.from.distance(push.to) == 1)
                && !taking(&[Tile::Ice], Tile::Wall).can_be_won()
        }
        Need::Backstop => !trial.can_be_won_by(|push| !is_caught(push)),
        Need::Detour => {
            let on_floor = taking(&[Tile::Ice], Tile::Floor);
            let stones = room.stones.len() as u32;
            let fewest = (stones..stones + 9).find(|&series| on_floor.can_be_won_in_series(series));
            fewest.is_some_and(|series| !trial.can_be_won_in_series(series))
        }
        Need::Order => {
            let is_forced = |early: Pos, late: Pos| {
                !trial.can_be_won_by(|push| {
                    push.to != early + CORNER || push.after.tile(late + CORNER) == Tile::Seated
                })
            };
            hollows().any(|early| hollows().any(|late| early != late && is_forced(early, late)))
        }
        Need::Decoy => {
            let mut loses = false;
            let mut reach = BitGrid::new(trial.start.board().size());
            roam(&mut trial.start.clone(), &mut reach, &mut |push| {
                let after = || Trial { start: push.after.clone(), ..trial.clone() };
                loses |= push.effect == Effect::Seat && !after().can_be_won();
            });
            loses
        }
        Need::LostStone => room.stones.iter().any(|&stone| {
            hollows().filter(|&pos| room.tiles[pos] == Tile::Hollow).all(|hollow| {
                let alone = PuzzleRoom { stones: vec![stone], link: vec![hollow], ..room.clone() };
                !Trial::new(brief, &alone).can_be_won()
            })
        }),
    }
}

fn is_caught(push: &Pushed) -> bool {
    let ahead = push.to.step(push.dir);
    push.after.tile(push.to) == Tile::Ice
        && (push.after.stones().contains(ahead) || push.after.tile(ahead) == Tile::Seated)
}
