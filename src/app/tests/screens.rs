//! A walk through every shared screen, in both languages and at several sizes.

use super::timeline::YARD;
use super::{FINDS, FIRST_GATE, Rig, TWO_CHAMBERS, keep_shot, ruin};
use crate::app::{Input, Request};
use crate::grid::Size;
use crate::stone::generate::{Algorithm, Recipe};

/// Calls `look` on each screen in turn.
fn tour(rig: &mut Rig, mut look: impl FnMut(&str, &mut Rig)) {
    look("title", rig);
    look("expeditions", rig.press("Enter"));
    look("new-expedition", rig.press("End Up Up Enter"));
    look("empty-journal", rig.press("Esc Down Enter"));
    look("levels", rig.press("Esc Esc Down Down Enter"));
    look("new-maze", rig.press("Esc Down Enter"));
    look("more-games", rig.press("Esc Down Enter"));
    look("no-records", rig.press("Esc End Up Up Up Enter"));
    look("settings", rig.press("Esc Down Enter"));
    look("keys", rig.press("End Up Enter"));
    look("rebinding", rig.press("Enter"));
    look("help", rig.press("Esc Esc Esc Down Enter"));
    look("first-level", rig.press("Esc Home Down Enter"));
    look("stuck", rig.play(TWO_CHAMBERS).walk("rurd"));
    look("auto-play", rig.press("b g Space"));
    look("ruin", rig.play(&ruin(200, 200, 42)).press("f"));
    look("map", rig.press("m"));
    look("pause", rig.press("Esc Esc"));
    look("extras", rig.press("Down Down Down Enter"));
    let expedition =
        crate::stone::generate::generate(&Recipe::expedition(Size::new(40, 40), 1)).unwrap();
    let moves = expedition.solution.clone().unwrap();
    rig.app.play(expedition);
    let mut moves = moves.into_iter().map(super::rig::arrow);
    while rig.position().pushes() == 0 {
        rig.tap(moves.next().unwrap()).ticks(8);
    }
    look("chamber", rig.settle().ticks(30));
    moves.by_ref().take(250).for_each(|key| _ = rig.tap(key).ticks(2));
    look("notebook", rig.settle().press("m = Space Right Right"));
    look("whole-notebook", rig.press("- - - -"));
    moves.fold(rig.press("Esc"), |rig, key| rig.tap(key).ticks(2));
    look("route", rig.ticks(220));
    look("route-and-results", rig.ticks(100));
    look("relic", rig.play(FINDS).walk("rr").ticks(20));
    look("journal", rig.press("j"));
    look("classic", rig.play("######\n#@$ .#\n# *  #\n######\nTitle: Сокобан, déjà vu 倉庫番"));
    look("classic-help", rig.press("F1"));
    look("more-keys", rig.press("Tab"));
    look("away", rig.press("Esc").walk("d").input(Input::Blur));
    look("timeline", rig.play(YARD).walk("ulrdRRlldR").press(", ,"));
    look("snapshots", rig.press("k Enter k Down Del"));
    look("reverse", rig.press("Esc v").walk("rrdl"));
    look("reverse-help", rig.press("F1"));
    rig.press("Esc");
    look("results", rig.play(FIRST_GATE).walk("rrrdrrru").ticks(60));
    look("replay", rig.press("Down Enter"));
    look("ranking", rig.press("Esc Down Enter"));
    look("shortest", rig.press("Esc Down Enter"));
    rig.play(FIRST_GATE).walk("drurlrrdlrrrru").ticks(60);
    look("shortening", rig.press("Down Down Down Enter"));
    look("continue", rig.press("Esc End Enter"));
    look("records", rig.press("End Up Up Up Enter"));
    rig.app.open_game("ladder");
    look("ladder", rig.settle().press("Space"));
    look("ladder-help", rig.press("F1"));
    look("ladder-size", rig.press("Esc Esc Down Enter"));
}

#[test]
fn every_screen_fits_in_both_languages_and_differs_between_them() {
    for window in [Size::new(512, 320), Size::new(640, 360), Size::new(1920, 1080)] {
        let [english, chinese] = ["en", "zh"].map(|locale| {
            let mut rig = Rig::new(locale, None);
            let mut frames = Vec::new();
            tour(rig.input(Input::Resize(window)), |name, rig| {
                println!("{name} in {locale} at {window}");
                let frame = rig.frame();
                keep_shot(&format!("{window}-{locale}-{:02}-{name}", frames.len()), &frame);
                assert!(!frames.contains(&frame), "this screen was never reached");
                if window.width == 640 {
                    rig.fits_phones(&format!("{:02}-{name}", frames.len()));
                }
                frames.push(frame);
            });
            frames
        });
        assert!(english.iter().zip(&chinese).all(|(english, chinese)| english != chinese));
    }
}

#[test]
fn every_screen_draws_in_a_window_of_any_size() {
    for (width, height) in [(0, 0), (1, 1), (37, 19), (3, 900), (9000, 40)] {
        let mut rig = Rig::new("zh", None);
        let window = Size::new(width, height);
        tour(rig.input(Input::Resize(window)), |_, rig| assert!(rig.frame().size().area() > 0));
    }
}

#[test]
fn a_copied_code_gives_a_friend_the_same_maze() {
    let mut mine = Rig::new("en", None);
    mine.press("Down Down Down Enter Down")
        .input(Input::Text("9x7".into()))
        .press("Down Right Down Down");
    mine.input(Input::Text("123".into())).press("Ctrl+c Enter");
    let recipe = Recipe { algorithm: Algorithm::Prim, ..Recipe::new(Size::new(9, 7), 123) };
    assert!(mine.requests.contains(&Request::Copy(recipe.to_string())));

    let mut friends = Rig::new("zh", None);
    friends
        .press("Down Down Down Enter")
        .input(Input::Paste(format!(" {recipe}\n")))
        .press("Enter");
    assert_eq!(friends.position().board(), mine.position().board());
}

#[test]
fn an_input_method_is_wanted_only_in_a_text_field_where_letters_are_no_shortcuts() {
    let mut rig = Rig::new("en", None);
    assert!(!rig.press("End Up Up Enter").app.wants_text());
    assert!(rig.press("End Up Up").app.wants_text());
    rig.press("n w").input(Input::Text("nw\u{1b}石x".into())).press("Backspace");
    assert_eq!((rig.app.shell.settings().player_name.as_str(), rig.app.volume()), ("nw石", 70));
    assert_eq!(rig.press("Up n").app.volume(), 0);
}

#[test]
fn settings_and_rebound_keys_outlast_a_restart() {
    let home = tempfile::tempdir().unwrap();
    Rig::new("en", Some(home.path()))
        .press("End Up Up Enter Left Down Right Down Left Down Down Down Left End Up Enter Down Down Down Enter l");
    let mut rig = Rig::new("en", Some(home.path()));
    assert_eq!((rig.app.volume(), rig.app.shell.language()), (60, crate::text::Language::Chinese));
    let settings = rig.app.shell.settings();
    assert_eq!((settings.music_volume, settings.frame_chambers), (80, false));
    assert_eq!(rig.play(FIRST_GATE).press("d l").lurd(), "r");
}
