//! Saving, loading and "Continue".

use std::sync::mpsc;

use super::*;

#[test]
fn a_read_sees_a_pending_write_on_disk_and_in_memory() {
    let home = TempDir::new().unwrap();
    for mut store in [Store::open(home.path()), Store::in_memory()] {
        assert_eq!(load(&mut store), None);
        for moves in ["r", "rR"] {
            save(&mut store, moves);
            assert_eq!(load(&mut store), Some((moves.into(), "board".into())));
        }
        store.remove_save(&key());
        assert_eq!((store.has_save(&key()), load(&mut store)), (false, None));
        assert_eq!(notices(&mut store), []);
    }
    assert_eq!(names_in(home.path().join("saves")), [""; 0]);
}

#[test]
fn a_stored_base_is_not_made_again() {
    let home = fixture();
    let mut store = Store::open(home.path());
    for moves in ["l", "lu"] {
        store.save_with_base(&key(), "", moves, "b1", || "made again");
        assert_eq!(load(&mut store), Some((moves.into(), "board".into())));
    }
}

#[test]
fn a_busy_writer_holds_up_no_save_and_skips_the_outdated_ones() {
    let home = TempDir::new().unwrap();
    let mut store = Store::open(home.path());
    let (release, released) = mpsc::channel::<()>();
    let (note, made) = mpsc::channel();
    store.save_with_base(&Key::new("slow", 0), "", (), 0, move || released.recv().is_ok());
    for turn in 0..100 {
        let note = note.clone();
        store.save_with_base(&key(), "", turn, turn, move || note.send(turn).is_ok());
    }
    drop((release, store));
    assert_eq!(made.try_iter().collect::<Vec<_>>(), [99]);
}

#[test]
fn continue_names_the_latest_wanted_save_across_runs() {
    let home = TempDir::new().unwrap();
    for (game, label) in
        [("snake", "one"), ("2048", "two"), ("snake", "three"), ("editor", "draft")]
    {
        Store::open(home.path()).save(&Key::new(game, 0), label, ());
    }
    let mut store = Store::open(home.path());
    let is_game = |key: &Key| key.game != "editor";
    assert_eq!(store.latest_save(is_game), Some((&Key::new("snake", 0), "three")));
    store.remove_save(&Key::new("snake", 0));
    assert_eq!(store.latest_save(is_game), Some((&Key::new("2048", 0), "two")));
}

#[test]
fn any_text_is_a_key_of_its_own_inside_the_folder() {
    let home = TempDir::new().unwrap();
    let ids = ["a", "A", "", "../../x", "a.b", "a-b", "石头\n", &"x".repeat(999)];
    for id in ids {
        Store::open(home.path()).save(&Key::new("editor", id), id, id.to_owned());
    }
    let mut store = Store::open(home.path());
    assert!(ids.iter().all(|id| store.load(&Key::new("editor", id)) == Some(id.to_string())));
    assert_eq!(names_in(home.path().join("saves")).len(), ids.len());
}

#[test]
fn a_save_of_the_wrong_type_or_that_its_game_rejects_is_set_aside_with_its_base() {
    let refusals: [fn(&mut Store); 2] =
        [|store| assert_eq!(store.load::<u8>(&key()), None), |store| store.reject_save(&key())];
    for refuse in refusals {
        let home = fixture();
        let mut store = Store::open(home.path());
        refuse(&mut store);
        assert!(matches!(notices(&mut store)[..], [Notice::Damaged { .. }]));
        assert!(!store.has_save(&key()));
        let expected = ["stone-00ff.b1.base.damaged", "stone-00ff.save.damaged"];
        assert_eq!(names_in(home.path().join("saves")), expected);
    }
}
