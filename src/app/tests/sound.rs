//! Which music the app asks for.

use super::{FINDS, FIRST_GATE, Rig, ruin};
use crate::app::{Input, Key, Soundscape};

#[test]
fn the_music_follows_the_region_and_goes_on_under_menus_but_not_while_away() {
    let mut rig = Rig::new("en", None);
    assert_eq!(rig.app.soundscape(), None);
    assert_eq!(rig.press("End Up Up Enter").app.soundscape(), Some(Soundscape::Mossy));
    assert_eq!(rig.press("Down Left").app.music_volume(), 60);
    assert_eq!(
        rig.play(&format!("{FIRST_GATE}\nTheme: ember")).app.soundscape(),
        Some(Soundscape::Ember)
    );
    assert_eq!(
        rig.play(FINDS).press("Esc End Up Up Enter").app.soundscape(),
        Some(Soundscape::Frost)
    );
    assert_eq!(rig.press("Esc Esc").walk("r").input(Input::Blur).app.soundscape(), None);
}

#[test]
fn the_music_of_a_plain_ruin_changes_with_its_theme() {
    let mut rig = Rig::playing(&ruin(40, 40, 9));
    let first = rig.app.soundscape();
    rig.tap(Key::Char('g')).press("PgUp PgUp PgUp PgUp");
    while rig.settle().app.soundscape() == first {
        assert!(!rig.position().is_won());
    }
}

#[test]
fn the_pause_menu_keeps_the_hash_under_its_further_entries() {
    let mut rig = Rig::playing(FIRST_GATE);
    let hash = rig.position().board().hash().to_string();
    assert!(!rig.press("Esc").overlay().unwrap().contains(&hash));
    assert!(rig.press("Down Down Down Enter").overlay().unwrap().contains(&hash));
}
