//! A settings file that a player has edited.

use super::*;

fn open_with(contents: impl AsRef<[u8]>) -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(SETTINGS), contents).unwrap();
    let store = Store::open(home.path());
    (home, store)
}

#[test]
fn a_bad_value_gets_its_default_and_spares_the_others() {
    let (_home, mut store) = open_with(
        "\u{feff}volume = 101\nzoom = -1\nwalking_speed = 0\nlanguage = 'tlh'\nmuted = 'no'\n\
         full_screen = true\nplayer_name = \"A\\tB\"\n[keys]\nundo = 'U'\nredo = 5\nhint = []",
    );
    let keys = [("undo".into(), vec!["U".into()]), ("hint".into(), vec![])].into();
    let expected =
        Settings { full_screen: true, player_name: "AB".into(), keys, ..Settings::default() };
    assert_eq!(*store.settings(), expected);
    assert_eq!(notices(&mut store), []);
}

#[test]
fn a_file_that_is_not_toml_is_set_aside() {
    for contents in [&b"volume = 5\nlanguage = \"z"[..], b"player_name = \"\xff\"", b"\0\0\0", b""]
    {
        let (home, mut store) = open_with(contents);
        assert_eq!(*store.settings(), Settings::default());
        assert!(matches!(notices(&mut store)[..], [Notice::Damaged { .. }]));
        assert_eq!(fs::read(home.path().join("settings.toml.damaged")).unwrap(), contents);
    }
}

#[test]
fn every_setting_survives_being_written() {
    let (from, to) = (fixture(), TempDir::new().unwrap());
    let settings = Store::open(from.path()).settings().clone();
    Store::open(to.path()).change_settings(|changed| *changed = settings.clone());
    assert_eq!(*Store::open(to.path()).settings(), settings);
}
