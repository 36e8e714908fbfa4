//! What a player must be able to tell from the picture.

use std::collections::BTreeSet;

use super::*;
use crate::art::TILE;
use crate::grid::{Dir, Grid, Pos, Rect, Size};
use crate::raster::{Canvas, Colour};
use crate::stone::format::read_level;
use crate::stone::places::Region;
use crate::stone::{Explored, Game, Level, Tile, test_moves};
use crate::text::Language;

const BOARD: &str = "\
##############
#PS^ #  ######
# !?/G  ###E##
#    #  ### ##
######      ##
##############
Link: 6,3 <- 4,2
";

const PLACES: &str = "\
District: 2,2 frost The Quay | 码头
District: 7,2 ember
Landmark: 9,2 3x3 bell
";

fn level(notes: &str) -> Level {
    read_level(&format!("{BOARD}{notes}")).unwrap()
}

fn played(level: &Level, moves: &str) -> Game {
    let mut game = Game::new(level.board.clone());
    for dir in test_moves(moves) {
        game.step(dir).expect("the test's moves are legal");
    }
    game
}

fn drawn(size: Size, draw: impl FnOnce(&mut Canvas)) -> Grid<u32> {
    let mut pixels = Grid::filled(size, 0);
    draw(&mut Canvas::new(pixels.cells_mut(), size));
    pixels
}

/// The pixels of `tile` after `moves`, with the hero out of sight.
fn tile_after(level: &Level, moves: &str, tile: Pos, zoom: Zoom) -> Vec<u32> {
    let (game, decor) = (played(level, moves), Decor::new(level).with_waymarks(&level.board));
    let explored = Explored::along(&game);
    let hero = Pose::standing(Pos::new(-99, -99));
    let ruin = Ruin { hero, ..Ruin::still(game.position(), &decor, &explored) };
    let side = zoom.tile() as u32;
    let pixels = drawn(Size::new(side, side), |canvas| {
        let camera = Camera::centred(canvas.area(), zoom, centre_of(tile));
        Stage::render(canvas, camera, 0, |stage| ruin.draw(stage));
    });
    pixels.cells().to_vec()
}

/// How many pixels differ in brightness enough to be told apart without colour.
fn differing_in_grey(a: &[u32], b: &[u32]) -> usize {
    let grey = |pixel: u32| Colour(pixel).channels().iter().sum::<u32>() / 3;
    a.iter().zip(b).filter(|&(&a, &b)| grey(a).abs_diff(grey(b)) > 24).count()
}

#[test]
fn every_tile_but_plain_ground_has_a_picture_of_its_own() {
    let size = Size::new(TILE as u32, TILE as u32);
    let sample = |&tile: &Tile| {
        let pixels =
            drawn(size, |canvas| swatch(canvas, Pos::default(), |stage| stage.sample(tile)));
        pixels.cells().to_vec()
    };
    let pictures: BTreeSet<Vec<u32>> = Tile::ALL.iter().map(sample).collect();
    // The void, a wall and floor are ground, with nothing on it.
    assert_eq!(pictures.len(), Tile::ALL.len() - 2);
}

#[test]
fn a_taken_relic_a_read_tablet_and_a_pressed_plate_show_without_colour_at_any_zoom() {
    for level in [level(""), level(PLACES)] {
        for zoom in [Zoom::HALF, Zoom::ONE] {
            for (moves, tile) in [("dr", (2, 2)), ("ddrru", (3, 2)), ("r", (3, 1)), ("r", (5, 2))] {
                let tile = Pos::new(tile.0, tile.1);
                let [before, after] =
                    ["", moves].map(|moves| tile_after(&level, moves, tile, zoom));
                let changed = differing_in_grey(&before, &after);
                assert!(changed > before.len() / 8, "{moves} changes {changed} pixels of {tile}");
            }
        }
    }
}

#[test]
fn a_gate_parts_two_districts_and_each_is_built_in_its_own_region() {
    let level = level(PLACES);
    let decor = Decor::new(&level);
    let region = |x| decor.district_at(Pos::new(x, 2)).map(|(_, district)| district.region);
    assert_eq!([region(4), region(6)], [Some(Region::Frost), Some(Region::Ember)]);
    let changed = self::level(&PLACES.replace("ember", "deep"));
    for (wall, is_changed) in [(Pos::new(0, 3), false), (Pos::new(9, 5), true)] {
        let [before, after] =
            [&level, &changed].map(|level| tile_after(level, "", wall, Zoom::ONE));
        assert_eq!(before != after, is_changed, "{wall}");
    }
}

#[test]
fn a_hollow_that_two_gates_wait_for_bears_both_runes() {
    let colours = |links: &str| {
        let level = read_level(&format!("#PSTGGE#\nLink: 5,1 <- 4,1\n{links}")).unwrap();
        let pixels = tile_after(&level, "r", Pos::new(3, 0), Zoom::ONE);
        [0, 1].map(|link| pixels.contains(&Rune::of_link(link).colour().0))
    };
    assert_eq!([colours(""), colours("Link: 6,1 <- 4,1")], [[true, false], [true, true]]);
}

#[test]
fn a_faulty_note_leaves_a_level_with_its_plain_look() {
    let picture = |notes| tile_after(&level(notes), "", Pos::default(), Zoom::ONE);
    assert_eq!(picture("District: north"), picture(""));
    assert_ne!(picture("District: 2,2 mossy"), picture(""));
}

#[test]
fn noted_waymarks_are_drawn_in_any_order() {
    let picture = |notes| tile_after(&level(notes), "", Pos::new(7, 1), Zoom::ONE);
    let pictures =
        ["Waymarks: none", "Waymarks: 9,5 l 7,4 l 8,2 d", "Waymarks: 8,2 u"].map(picture);
    assert_eq!(BTreeSet::from(pictures).len(), 3);
}

#[test]
fn a_note_gives_a_relic_its_words() {
    let words = |notes: &str| {
        let decor = Decor::new(&level(notes));
        let relic = decor.relic_at(Pos::new(2, 2)).unwrap();
        [relic.name(), relic.inscription()].map(|words| words.get(Language::Chinese).to_owned())
    };
    assert_eq!(words("Relic: 3,3 Cup | 杯 | Drink up."), ["杯", "Drink up."]);
    assert!(words("").iter().all(|generated| !generated.is_ascii()));
}

#[test]
fn the_map_marks_a_find_and_a_landmark_once_seen_and_the_find_only_until_it_is_taken() {
    let level = level(PLACES);
    let decor = Decor::new(&level);
    let size = Size::new(80, 60);
    let frame = MapFrame::centred(Rect::of(size), MapScale::READABLE, Pos::new(7, 3));
    // An icon is larger than its tile, so it changes the colour of the next, which is never seen.
    let is_marked = |tile: Pos, moves: &str, is_seen: bool| {
        let game = played(&level, moves);
        let mut explored = Explored::along(&game);
        explored.see(Rect::at(tile, i32::from(is_seen), 1));
        let map =
            Map { position: game.position(), decor: &decor, explored: &explored, chambers: &[] };
        let pixels = drawn(size, |canvas| map.draw(canvas, frame));
        pixels[frame.rect_of(tile.step(Dir::Down)).corner() + Pos::new(2, 0)]
            != pixels[frame.rect_of(Pos::new(6, 5)).centre()]
    };
    for tile in [Pos::new(2, 2), Pos::new(9, 2)] {
        assert!(is_marked(tile, "", true) && !is_marked(tile, "", false), "{tile}");
    }
    assert!(!is_marked(Pos::new(2, 2), "drlu", true));
}
