//! Playing with a gamepad alone.

use super::{FIRST_GATE, Rig, keep_shot};
use crate::app::PadButton::{self, *};
use crate::app::bindings::{Action, Bindings};
use crate::app::control::Control;
use crate::app::{Device, Input, Key};
use crate::grid::{Dir, Pos};
use crate::stone::test_moves;

const DOWN: PadButton = Cross(Dir::Down);

/// The bottom bar's buttons, with what each does.
fn bar(rig: &Rig) -> String {
    let shell = &rig.app.shell;
    let named = shell.buttons.offered().filter(|&control| shell.can_name(control));
    let words = named.map(|it| format!("{} {}", shell.control_name(it), shell.say(it.meaning())));
    Vec::from_iter(words).join(", ")
}

#[test]
fn the_cross_wins_a_level_and_the_bar_names_the_buttons() {
    let mut rig = Rig::playing(FIRST_GATE);
    assert_eq!(rig.pad(&[DOWN, West]).lurd(), "");
    assert!(
        bar(&rig).starts_with("Start menu, Y hint, X undo, RB reset, LB map, RT run"),
        "{}",
        bar(&rig)
    );
    keep_shot("pad-play", &rig.frame());
    rig.pad(&Vec::from_iter(test_moves("rRRdrrru").into_iter().map(Cross))).results();
    assert_eq!(bar(&rig), "B back, A open");
}

#[test]
fn a_stick_steps_once_for_a_nudge_and_walks_while_it_leans() {
    let mut rig = Rig::playing(FIRST_GATE);
    let mut lean = |x, y, ticks| {
        for tremor in [0, -6, 3] {
            rig.input(Input::PadStick(Pos::new(x + tremor, y + tremor)));
        }
        rig.ticks(ticks).input(Input::PadStick(Pos::new(4, -3))).ticks(20).lurd()
    };
    assert_eq!(lean(20, 58, 5), "d");
    assert_eq!(lean(95, 30, 120), "drrrr");
}

#[test]
fn select_lists_the_controls_that_have_no_button() {
    let mut rig = Rig::playing(FIRST_GATE);
    rig.pad(&[DOWN, West, Select]);
    keep_shot("pad-more", &rig.frame());
    // Its first rows are to undo a push, and to redo.
    assert_eq!(rig.pad(&[DOWN, South]).lurd(), "d");
}

#[test]
fn every_entry_of_the_title_opens_and_leads_back() {
    let mut opened = 0;
    for row in 0..10 {
        let mut rig = Rig::new("en", None);
        rig.pad(&vec![DOWN; row]).pad(&[South]).frame();
        opened += usize::from(rig.app.screens.len() > 1);
        // A game or the editor has a menu, whose last entry leaves.
        for _ in 0..3 {
            let way_out = rig.app.shell.buttons.offered().next();
            match way_out {
                _ if rig.app.screens.len() == 1 => break,
                Some(Control::MENU) => rig.pad(&[Start, Cross(Dir::Up), South]),
                _ => rig.pad(&[East]),
            };
        }
        assert_eq!((rig.app.screens.len(), rig.app.shell.device), (1, Device::Pad), "row {row}");
    }
    assert!(opened >= 9, "{opened}");
}

#[test]
fn a_text_names_what_the_player_has_to_press() {
    let mut rig = Rig::playing(FIRST_GATE);
    rig.app.shell.change_settings(|settings| {
        Bindings::rebind(&mut settings.keys, Action::Undo, Key::Char('u'), Key::Char('u'));
    });
    for (device, expected) in [
        (Device::Keyboard, "U, {R} {a} {} 石{map Walk to the flag with the arrow keys or WASD."),
        (Device::Pad, "X, {RB} {a} {} 石{map Walk to the flag with the stick or the cross."),
        (
            Device::Touch,
            "“undo”, {“reset”} {a} {} 石{map Swipe anywhere to take a step, and reach the flag.",
        ),
    ] {
        rig.app.use_device(device);
        let text = "{undo}, {{reset}} {a} {} 石{map {how_to_walk}";
        assert_eq!(rig.app.shell.spell(text, str::to_owned), expected);
    }
}
