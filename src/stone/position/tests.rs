//! The rules, one at a time.

use super::*;
use crate::grid::Size;
use crate::stone::{Link, test_board, test_moves};

fn after(level: &str, moves: &str) -> Position {
    let mut position = Position::new(test_board(level));
    position.play(&test_moves(moves)).expect("every move is legal");
    position
}

fn assert_blocked(mut position: Position, dir: Dir) {
    let before = position.clone();
    assert_eq!(position.step(dir), None);
    assert_eq!(position, before);
}

#[test]
fn a_stone_stops_at_everything_but_floor_hollows_and_pits() {
    for obstacle in ['#', 'S', 'O', '=', 'G', 'E'] {
        assert_blocked(after(&format!("#PS{obstacle} E#"), ""), Dir::Right);
    }
}

#[test]
fn the_player_stops_at_walls_pits_seated_stones_and_shut_doors() {
    for obstacle in ['#', '~', 'O', 'G', 'E'] {
        assert_blocked(after(&format!("#P{obstacle} STE#"), ""), Dir::Right);
    }
}

#[test]
fn off_the_map_and_past_a_rows_end_is_wall() {
    let level = "#####\n#E P\n#####";
    assert_blocked(after(level, ""), Dir::Right);
    assert_blocked(after("#E P#", ""), Dir::Up);
}

#[test]
fn a_seated_stone_stays_and_opens_the_exit() {
    for hollow in ['T', 'H'] {
        let position = after(&format!("#EPS{hollow} #"), "r");
        assert_eq!((position.steps(), position.pushes(), position.covered()), (1, 1, 1));
        assert_eq!(position.tile(Pos::new(4, 0)), Tile::Seated);
        assert!(position.is_free(Pos::new(1, 0)));
        assert_blocked(position, Dir::Right);
    }
}

#[test]
fn a_filled_pit_is_floor() {
    let position = after("#PS~ E#", "rrrr");
    assert!(position.is_won());
    assert_eq!((position.pushes(), position.stones().ones().count()), (1, 0));
}

#[test]
fn a_linked_gate_waits_only_for_its_own_hollows() {
    let position = after("#########\n#PST#TE##\n#  G    #\n#########\nLink: 4,3 <- 4,2", "r");
    assert!(position.is_free(Pos::new(3, 2)));
    assert!(!position.is_free(Pos::new(6, 1)));
}

#[test]
fn moves_after_the_win_are_ignored() {
    let position = after("#P E #", "rrrll");
    assert_eq!((position.is_won(), position.steps()), (true, 2));
}

#[test]
fn a_box_may_leave_its_goal() {
    let position = after("#@$. #\n#$.  #", "rr");
    assert_eq!((position.covered(), position.is_won()), (0, false));
}

#[test]
fn a_board_that_starts_solved_is_won_only_by_a_push() {
    let level = "#     #\n# @*  #";
    assert!(!after(level, "l").is_won());
    assert!(after(level, "rurrdl").is_won());
}

/// One row in the tile table's own symbols, whose first gate is linked to all of its plates.
fn row(symbols: &str) -> Position {
    let find = |symbol| {
        let is_it = move |tile: &&Tile| tile.spec().symbols.iter().any(|s| s.2.starts_with(symbol));
        *Tile::ALL.iter().find(is_it).unwrap()
    };
    let places = |symbol| symbols.match_indices(symbol).map(|(x, _)| Pos::new(x as i32, 0));
    let size = Size::new(symbols.len() as u32, 1);
    let tiles = Grid::from_fn(size, |pos| find(char::from(symbols.as_bytes()[pos.x as usize])));
    let links = places('G').take(1).map(|door| Link { door, hollows: places('^').collect() });
    let (stones, start) = (places('S').collect(), places('P').next().unwrap());
    Position::new(Board::new(Rules::Stone, tiles, stones, start, links.collect()).unwrap().into())
}

#[test]
fn a_stone_slides_to_the_last_ice_before_an_obstacle_or_the_first_tile_beyond() {
    let stops = "#SO=GE!?".chars().map(|obstacle| (obstacle, Effect::Push, 2));
    let enters =
        [(' ', Effect::Push), ('^', Effect::Push), ('T', Effect::Seat), ('~', Effect::Fill)];
    for (next, effect, distance) in stops.chain(enters.map(|(next, effect)| (next, effect, 3))) {
        let start = row(&format!("#PS//{next} E#"));
        let mut position = start.clone();
        let made = position.step(Dir::Right).unwrap();
        assert_eq!(made, Move { dir: Dir::Right, effect, distance }, "{next}");
        assert_eq!((position.player().x, position.steps(), position.pushes()), (2, 1, 1));
        let end = Pos::new(2 + i32::from(distance), 0);
        assert_eq!(made.stone_end(position.player()), end);
        assert_eq!(position.stones().contains(end), effect == Effect::Push);
        position.unstep(made);
        assert_eq!(position, start);
    }
}

#[test]
fn a_plate_holds_its_gate_open_only_under_a_stone() {
    let (mut position, gate) = (row("#EGPS^  #"), Pos::new(2, 0));
    assert_eq!(position.awaited_hollow(gate), Some(Pos::new(5, 0)));
    position.step(Dir::Right);
    assert!(position.is_free(gate));
    let before = position.clone();
    let off = position.step(Dir::Right).unwrap();
    assert_eq!((position.tile(position.player()), position.is_free(gate)), (Tile::Plate, false));
    position.unstep(off);
    assert_eq!(position, before);
}

#[test]
fn a_gate_that_the_player_pushes_from_shuts_behind_them() {
    let mut position = after("#####\n#   #\n# #S#\n#   #\n#E  #\n#P  #", "");
    let board = position.board();
    let (plate, gate) = (Pos::new(3, 3), Pos::new(2, 3));
    let mut tiles = board.tiles().clone();
    (tiles[plate], tiles[gate]) = (Tile::Plate, Tile::Gate);
    tiles[Pos::new(4, 3)] = Tile::Ice;
    let links = vec![Link { door: gate, hollows: vec![plate] }];
    let board = Board::new(Rules::Stone, tiles, board.stones().to_vec(), Pos::new(3, 1), links);
    position = Position::new(board.unwrap().into());
    position.play(&test_moves("dullddrr")).unwrap();
    assert_eq!(position.player(), plate);
    assert_blocked(position, Dir::Left);
}

#[test]
fn a_door_without_a_link_ignores_plates() {
    let mut position = row("#EP S^#");
    assert!(position.board().targets().is_empty());
    position.step(Dir::Left);
    assert!(position.is_won());
}

#[test]
fn a_relic_is_taken_once_and_stops_stones_before_and_after() {
    let (start, relic) = (row("#E!P#"), Pos::new(2, 0));
    let mut position = start.clone();
    let made = position.step(Dir::Left).unwrap();
    assert_eq!((made.effect, made.letter(), position.pushes()), (Effect::Take, 'l', 0));
    let mut again = position.clone();
    again.play(&test_moves("rl")).unwrap();
    assert!(again.is_taken(relic) && again.relics_taken() == 1);
    position.unstep(made);
    assert_eq!(position, start);
    assert_blocked(row("#PS! E#"), Dir::Right);
    assert!(!Tile::Pedestal.takes_stone());
}
