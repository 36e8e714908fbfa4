//! What marks the way through a ruin: framed chambers, gates, the map's notes and the ending.

use super::{Rig, TWO_CHAMBERS};
use crate::app::Origin;
use crate::app::destination::Destination;
use crate::app::stone::mode::StoneMode;
use crate::app::{Button, Input, Key, Pace, Request, Sound};
use crate::grid::{Pos, Size};
use crate::stone::places::Region;

/// `rrr` enters a chamber, and `RR` solves it. That opens a gate far out of sight, before the exit.
fn far_gate() -> String {
    let [wall, floor] = ["#", " "].map(|tile| tile.repeat(60));
    format!(
        "#########{wall}###\n####    #{wall}###\n#P = S T#{wall}###\n####    ={floor}GE#\n\
         #########{wall}###\nLink: 70,4 <- 8,3"
    )
}

fn tile_width(rig: &Rig) -> i32 {
    (rig.pixel_of(Pos::new(5, 2)) - rig.pixel_of(Pos::new(4, 2))).x
}

fn count(rig: &Rig, sound: Sound) -> usize {
    rig.requests.iter().filter(|&request| *request == Request::Play(sound)).count()
}

fn win(rig: &mut Rig) -> &mut Rig {
    rig.play(&far_gate()).walk(&format!("rrrRRd{}", "r".repeat(64)))
}

#[test]
fn the_camera_closes_in_on_an_unsolved_chamber_holds_still_and_lets_go_outside() {
    let mut rig = Rig::playing(&far_gate());
    assert_eq!(tile_width(rig.walk("r").ticks(30)), 16);
    assert!((17..32).contains(&tile_width(rig.walk("r"))) && rig.app.pace() == Pace::Full);
    let corner = rig.ticks(30).pixel_of(Pos::new(4, 1));
    assert_eq!((tile_width(&rig), rig.walk("rRRd").pixel_of(Pos::new(4, 1))), (32, corner));
    assert_eq!(tile_width(rig.walk("rrr").ticks(30)), 16);
    assert_eq!(tile_width(rig.walk("lll").ticks(30)), 16, "it is solved now");
}

#[test]
fn framing_is_instant_with_reduced_motion_and_yields_to_its_setting_and_to_the_wheel() {
    let mut rig = Rig::playing(&far_gate());
    rig.app.shell.change_settings(|settings| settings.reduced_motion = true);
    assert_eq!(tile_width(rig.walk("r").tap(Key::Right).ticks(1)), 32);
    rig.app.shell.change_settings(|settings| settings.frame_chambers = false);
    assert_eq!(tile_width(rig.ticks(1)), 16);
    rig.app.shell.change_settings(|settings| settings.frame_chambers = true);
    assert_eq!(tile_width(rig.ticks(1).input(Input::Wheel(-1)).walk("r")), 16);
}

#[test]
fn tiles_are_twice_as_large_in_a_window_too_small_to_be_scaled() {
    let mut rig = Rig::playing(&far_gate());
    assert_eq!(tile_width(rig.input(Input::Resize(Size::new(800, 600))).ticks(1)), 32);
}

#[test]
fn the_minimap_keeps_off_the_chamber_that_the_hero_is_in() {
    let (wall, floor) = ("#".repeat(99), " ".repeat(50));
    let room = |row: &str| format!("{}{row}#\n", &wall[..52]);
    let plain_rows = room(&floor[..19]).repeat(8);
    let level = format!("{wall}\n{plain_rows}#P{}= S T{}GE#\n{wall}\n", &floor[..49], &floor[..15])
        + &format!("{wall}\n").repeat(20);
    let mut rig = Rig::playing(&level);
    rig.app.shell.change_settings(|settings| settings.frame_chambers = false);
    let minimap =
        |rig: &Rig| rig.mode::<StoneMode>().minimap(rig.attempt::<StoneMode>(), &rig.app.shell);
    let usual = minimap(rig.walk(&"r".repeat(49))).unwrap();
    let corner = rig.walk("rr").pixel_of(Pos::new(69, 2));
    assert!(usual.contains(corner) && minimap(&rig).is_some_and(|moved| moved.right() < 100));
}

#[test]
fn the_compass_rests_while_the_hero_is_in_an_unsolved_chamber() {
    let shows_compass = |rig: &Rig| {
        rig.mode::<StoneMode>().shows_compass(rig.attempt::<StoneMode>(), &rig.app.shell)
    };
    let mut rig = Rig::playing(&far_gate());
    let shown = ["r", "rr", "RR"].map(|moves| shows_compass(rig.walk(moves)));
    assert_eq!(shown, [true, false, true]);
}

#[test]
fn a_gate_that_opens_out_of_sight_is_heard_shown_and_put_on_the_map() {
    let (mut rig, gate) = (Rig::playing(&far_gate()), Pos::new(69, 3));
    let is_seen = |rig: &Rig| rig.mode::<StoneMode>().explored().seen().contains(gate);
    rig.app.shell.change_settings(|settings| settings.reduced_motion = true);
    assert!(!is_seen(rig.walk("rrrR")) && is_seen(rig.walk("R").ticks(20)));
    let sounds = [Sound::Gate, Sound::DistantGate, Sound::RoomSolved];
    assert_eq!(sounds.map(|sound| count(&rig, sound)), [0, 1, 1]);
    let at_the_side = |rig: &Rig| rig.frame()[Pos::new(560, 172)];
    assert_ne!(at_the_side(&rig), at_the_side(rig.ticks(200)));
}

#[test]
fn the_bar_counts_solved_chambers_through_undo_and_reset_and_offers_c_in_one() {
    let mut rig = Rig::playing(&format!("{TWO_CHAMBERS}\nPar: 30"));
    assert_eq!(rig.counters(), "Steps 0, Par 30, Pushes 0, Chambers 0/2");
    assert!(rig.walk("RR").counters().ends_with("Chambers 1/2"));
    assert!(rig.press("z").counters().ends_with("Chambers 0/2"));
    assert!(rig.press("y r").counters().ends_with("Chambers 0/2"));
    assert_eq!(rig.toast(), "The whole ruin is reset. Z brings everything back.");
    assert!(rig.press("z").counters().ends_with("Chambers 1/2"));

    let mut rig = Rig::playing(&far_gate());
    assert!(!rig.controls().contains("reset chamber"));
    assert!(rig.walk("rrr").controls().contains("C reset chamber"));
}

#[test]
fn each_part_of_a_plain_ruin_is_announced_once_on_the_way_through() {
    let level = crate::stone::format::read_level(&super::ruin(90, 60, 1)).unwrap();
    let mut rig = Rig::new("en", None);
    rig.app.play(level.clone());
    for &dir in level.solution.iter().flatten() {
        rig.tap(super::rig::arrow(dir)).ticks(2);
    }
    let announced = Region::ALL.map(|region| count(&rig, Sound::entering(region)));
    let gates = level.board.doors().len() - 1;
    assert!(gates > 2 && (gates..=gates + 1).contains(&announced.iter().sum()), "{announced:?}");
}

#[test]
fn a_click_behind_the_stones_of_a_chamber_leads_to_its_threshold() {
    let mut rig = Rig::playing("############\n#P  = S TGE#\n############");
    assert_eq!(rig.click(rig.pixel_of(Pos::new(8, 1))).ticks(60).lurd(), "rrrr");
}

#[test]
fn pins_are_set_by_key_or_mouse_and_outlast_a_restart_even_before_the_first_step() {
    let home = tempfile::tempdir().unwrap();
    let pins = |rig: &Rig| rig.mode::<StoneMode>().explored().pins().to_vec();
    let mut rig = Rig::new("en", Some(home.path()));
    rig.play(&far_gate()).press("m Right Down Space");
    let right_click = |rig: &mut Rig, tile| {
        rig.point(rig.pixel_of(tile)).input(Input::ButtonDown(Button::Right));
        rig.input(Input::ButtonUp(Button::Right));
    };
    for tile in [Pos::new(40, 3), Pos::new(20, 1), Pos::new(41, 3)] {
        right_click(&mut rig, tile);
    }
    assert_eq!(pins(&rig), [Pos::new(20, 1), Pos::new(2, 3)]);
    drop(rig);
    let mut rig = Rig::new("en", Some(home.path()));
    assert_eq!(pins(rig.play(&far_gate())), [Pos::new(20, 1), Pos::new(2, 3)]);
    assert_eq!(rig.press("m Right Enter").ticks(30).lurd(), "r");
}

#[test]
fn a_stored_pin_and_a_charted_district_of_the_first_format_open() {
    let home = crate::testing::stored_home("pins-v1");
    let mut rig = Rig::new("en", Some(home.path()));
    let explored = rig.press("Enter").mode::<StoneMode>().explored();
    assert_eq!((explored.pins(), explored.has_charted(0)), (&[Pos::new(7, 1)][..], true));
}

#[test]
fn a_win_unfolds_the_route_before_the_results_unless_it_is_skipped_or_motion_is_reduced() {
    let mut rig = Rig::new("en", None);
    win(&mut rig);
    let frames = Vec::from_iter((0..6).map(|_| rig.ticks(40).frame()));
    assert!(frames.windows(2).all(|pair| pair[0] != pair[1]) && rig.overlay().is_none());
    assert!(rig.ticks(60).overlay().is_some() && count(&rig, Sound::RuinEnd) == 1);

    assert!(win(&mut Rig::new("en", None)).ticks(60).tap(Key::Enter).overlay().is_some());
    let mut still = Rig::new("en", None);
    still.app.shell.change_settings(|settings| settings.reduced_motion = true);
    assert!(win(&mut still).ticks(40).overlay().is_some());
}

#[test]
fn the_picture_of_a_route_is_saved_under_the_ruins_code_and_replaces_no_other() {
    let home = tempfile::tempdir().unwrap();
    let recipe = crate::stone::generate::Recipe::new(Size::new(24, 14), 5);
    let solution = crate::stone::generate::generate(&recipe).unwrap().solution.unwrap();
    let mut rig = Rig::new("en", Some(home.path()));
    for detour in ["", "-2"] {
        rig.app.shell.go(Destination::Maze(recipe, Origin::Generated));
        rig.ticks(1).settle();
        let there_and_back = [solution[0], solution[0].opposite()];
        for &dir in there_and_back.iter().take(detour.len()).chain(&solution) {
            rig.tap(super::rig::arrow(dir));
        }
        rig.results();
        let path = home.path().join(format!("pictures/ruin-{recipe}{detour}.png"));
        assert!(rig.press("Down Enter").toast().ends_with(&format!("{recipe}{detour}.png")));
        let file = std::io::Cursor::new(std::fs::read(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert!(pixels.chunks(3).any(|pixel| pixel == [0xff; 3]), "the start is marked in white");
    }
}
