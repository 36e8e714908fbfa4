//! Random input through every screen of every game.

use std::path::Path;

use super::{FIRST_GATE, Rig, TWO_CHAMBERS};
use crate::app::destination::Destination;
use crate::app::games::GameId;
use crate::app::{Button, Input, Key, PadButton, TouchPhase};
use crate::grid::{Dir, Grid, Pos, Size};
use crate::random::Random;

const KEYS: &str = "Left Up Right Down Left Up Right Down Left Up Right Down Down Enter Enter Enter Esc Space Tab Backspace Del Home End \
                    PgUp PgDn Shift Ctrl F1 F5 F11 a b c d e f g h i j k l m n o p r s t u v w x y z 1 2 3 4 5 6 7 8 9 . = - [ ]";
const TEXTS: [&str; 10] = [
    FIRST_GATE,
    TWO_CHAMBERS,
    "#####\n#@$.#\n#####\n\n#@ ?#\n\n#.$@*#",
    "3r2(du)",
    "1000-2M10-0R32",
    "VCCW/VCCW/XHHY/XabY/c..d",
    "7x5",
    "\u{202e}\0石😀e\u{301}",
    "9",
    "",
];
const PHASES: [TouchPhase; 7] = {
    use TouchPhase::*;
    [Down, Down, Move, Move, Up, Up, Cancel]
};
const PAD_BUTTONS: [PadButton; 9] = {
    use PadButton::*;
    [South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, Select, Cross(Dir::Down)]
};
/// No chain of screens is longer than this, so a deeper stack is a leak.
const MOST_SCREENS: usize = 12;

fn random_input(random: &mut Random, keys: &[Key], window: Size, home: &Path) -> Input {
    let key = random.pick(keys).unwrap();
    let button = random
        .pick(&[
            Button::Left,
            Button::Left,
            Button::Left,
            Button::Left,
            Button::Middle,
            Button::Right,
        ])
        .unwrap();
    let mut side =
        |most| if random.chance(1, 4) { random.below(60) } else { 300 + random.below(most) };
    let size = Size::new(side(1200), side(700));
    let mut along = |length: u32| random.below(length + 40) as i32 - 20;
    let pointer = Pos::new(along(window.width), along(window.height));
    match random.below(1000) {
        0..430 => Input::KeyDown { place: key, label: key },
        430..540 => {
            let phase = random.pick(&PHASES).unwrap();
            Input::Touch { finger: random.below(5).saturating_sub(3).into(), phase, pos: pointer }
        }
        540..565 => Input::PadDown(random.pick(&PAD_BUTTONS).unwrap()),
        565..595 => Input::PadUp(random.pick(&PAD_BUTTONS).unwrap()),
        595..600 => Input::PadStick(pointer - Pos::new(200, 200)),
        600..760 => Input::Pointer(pointer),
        760..850 => Input::ButtonDown(button),
        850..940 => Input::ButtonUp(button),
        940..965 => Input::Wheel(random.below(7) as i32 - 3),
        965..985 => Input::Text(random.pick(&TEXTS[6..]).unwrap().to_owned()),
        985..989 => Input::Paste(random.pick(&TEXTS).unwrap().to_owned()),
        989..994 => Input::Blur,
        994..999 => Input::Resize(size),
        _ => Input::Drop(home.join(random.pick(&["settings.toml", "missing.txt", "."]).unwrap())),
    }
}

/// Sends `count` inputs, calling `progress` after each tenth, and then opens every save left.
fn unleash(seed: u64, count: u32, mut progress: impl FnMut(u32)) {
    let home = tempfile::tempdir().unwrap();
    let mut random = Random::new(seed, 0);
    let keys: Vec<Key> = KEYS.split_whitespace().map(|name| Key::named(name).unwrap()).collect();
    let mut rig = Rig::new("en", Some(home.path()));
    let mut held = Vec::new();
    for sent in 1..=count {
        let input = random_input(&mut random, &keys, rig.app.viewport().window(), home.path());
        if let Input::KeyDown { place, .. } = input {
            held.push(place);
        }
        rig.input(input).ticks(random.below(5)).requests.clear();
        for key in held.extract_if(.., |_| random.chance(2, 3)) {
            rig.up(key);
        }
        if random.chance(1, 12) {
            let mut frame = Grid::filled(rig.app.viewport().canvas(), 0);
            rig.app.draw(frame.cells_mut(), random.bits() as u8);
        }
        // Left alone, it would seldom find its way into the smaller games.
        if random.chance(1, 400) {
            rig.app.shell.home();
            rig.app.open_game(random.pick(&GameId::ALL).unwrap().name());
        }
        assert!(rig.app.screens.len() <= MOST_SCREENS);
        if sent % (count / 10) == 0 {
            progress(sent);
        }
    }
    drop(rig);
    assert!(open_every_save(home.path()) > 0, "it never got as far as playing");
}

/// Returns how many there were.
fn open_every_save(home: &Path) -> usize {
    let mut rig = Rig::new("en", Some(home));
    let mut opened = Vec::new();
    while let Some((key, _)) = rig
        .app
        .shell
        .store
        .latest_save(|key| GameId::named(&key.game).is_some() && !opened.contains(key))
    {
        let key = key.clone();
        rig.app.shell.go(Destination::Save(GameId::named(&key.game).unwrap(), key.clone()));
        rig.settle().settle();
        assert!(
            rig.app.screens.len() > 1 && rig.toast().is_empty(),
            "{key:?} does not open: {}",
            rig.toast()
        );
        rig.app.shell.home();
        rig.ticks(1);
        opened.push(key);
    }
    opened.len()
}

#[test]
fn a_short_run_breaks_nothing() {
    unleash(1, 15_000, |_| {});
}

#[test]
#[ignore = "takes minutes"]
fn a_million_inputs_break_nothing() {
    unleash(2, 1_000_000, |sent| {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        println!(
            "{sent} inputs; {}",
            status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default()
        );
    });
}
