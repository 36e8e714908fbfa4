//! Travelling, pushing and the map, by mouse.

use super::{Rig, TWO_CHAMBERS, ruin};
use crate::app::stone::mode::StoneMode;
use crate::app::{Button, Input, Request};
use crate::grid::{Pos, Size};
use crate::stone::format::write_level;
use crate::stone::generate::{Chambers, Recipe, generate};

fn click_tile(rig: &mut Rig, tile: Pos) -> &mut Rig {
    rig.click(rig.pixel_of(tile)).ticks(120)
}

#[test]
fn a_click_travels_as_one_action_at_any_scale() {
    for (width, height) in [(640, 360), (1920, 1080), (2560, 1440)] {
        let mut rig = Rig::playing(TWO_CHAMBERS);
        rig.input(Input::Resize(Size::new(width, height))).walk("u");
        assert_eq!(click_tile(&mut rig, Pos::new(5, 3)).position().player(), Pos::new(5, 3));
        assert_eq!(rig.press("z").lurd(), "u");
    }
}

#[test]
fn a_stone_goes_where_the_second_click_says() {
    let mut rig = Rig::playing(TWO_CHAMBERS);
    click_tile(&mut rig, Pos::new(2, 2));
    assert_eq!(click_tile(&mut rig, Pos::new(4, 2)).lurd(), "RR");
    assert_eq!(rig.press("z").lurd(), "");
}

#[test]
fn a_click_beyond_a_shut_gate_says_that_there_is_no_way() {
    let mut rig = Rig::playing(TWO_CHAMBERS);
    rig.click(rig.pixel_of(Pos::new(10, 1)));
    assert_eq!((rig.toast(), rig.lurd().as_str()), ("No known path leads there.", ""));
}

#[test]
fn the_map_travels_back_over_seen_ground_only() {
    let recipe = Recipe { chambers: Chambers::Exactly(0), ..Recipe::new(Size::new(100, 100), 2) };
    let level = generate(&recipe).unwrap();
    let mut rig = Rig::playing(&write_level(&level));
    let solution = level.solution.unwrap();
    let start = rig.position().player();
    rig.walk(&solution[..600].iter().map(|dir| dir.letter()).collect::<String>()).press("m - - -");
    let seen = rig.mode::<StoneMode>().explored().seen();
    let unseen = seen.size().positions().find(|&pos| !seen.contains(pos)).unwrap();
    assert_eq!(click_tile(&mut rig, unseen).position().steps(), 600);
    assert_eq!(click_tile(&mut rig, start).position().player(), start);
}

#[test]
fn the_wheel_zooms_and_a_drag_pans_the_map() {
    let mut rig = Rig::playing(&ruin(100, 100, 2));
    let tile_width = |rig: &Rig| (rig.pixel_of(Pos::new(1, 0)) - rig.pixel_of(Pos::new(0, 0))).x;
    assert_eq!([0, 1, -2].map(|notches| tile_width(rig.input(Input::Wheel(notches)))), [16, 32, 8]);
    let player = rig.position().player();
    let before = rig.press("m").pixel_of(player);
    let pull = Pos::new(if player.x < 100 { -40 } else { 40 }, 0);
    rig.point(before)
        .input(Input::ButtonDown(Button::Left))
        .point(before + pull)
        .input(Input::ButtonUp(Button::Left));
    assert_eq!((rig.settle().pixel_of(player), rig.position().steps()), (before + pull, 0));
}

#[test]
fn the_keys_in_the_bottom_bar_are_buttons() {
    assert!(Rig::playing(TWO_CHAMBERS).click(Pos::new(20, 350)).overlay().is_some());
}

#[test]
fn a_pointer_that_rests_where_the_window_opens_chooses_nothing() {
    let quit = Pos::new(320, 300);
    let quits = |rig: &mut Rig| rig.press("Enter").requests.contains(&Request::Quit);
    assert!(!quits(Rig::new("en", None).point(quit).point(quit)));
    assert!(quits(Rig::new("en", None).point(Pos::default()).point(quit)));
}
