//! Damaged and newer files, a folder that cannot be written, and a killed process.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;

/// Which of the save, the record and the settings in the fixture can still be read.
fn survivors(store: &mut Store) -> [bool; 3] {
    let replay = store.replay(&key(), &run(8, 2, 4200));
    [load(store).is_some(), replay.is_some(), store.settings().volume == 35]
}

pub(super) fn write_everything(store: &mut Store) {
    save(store, "new");
    store.add_record(&key(), run(1, 1, 1), "new".into());
    store.change_settings(|settings| settings.volume = 1);
}

pub(super) fn has_everything(store: &mut Store) -> bool {
    load(store) == Some(("new".into(), "board".into()))
        && store.replay(&key(), &run(1, 1, 1)).as_deref() == Some("new")
        && store.settings().volume == 1
}

#[test]
fn a_cut_empty_or_garbled_file_is_kept_with_one_warning_and_the_rest_loads() {
    let spoilers: [fn(&mut Vec<u8>); 6] = [
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.clear(),
        |bytes| bytes.fill(0),
        |bytes| bytes[52] ^= 1,
        |bytes| *bytes.last_mut().unwrap() ^= 1,
    ];
    for (name, lost) in [(SAVE, 0), (BASE, 0), (RECORDS, 1)] {
        for spoil in spoilers {
            let home = fixture();
            let mut bytes = fs::read(home.path().join(name)).unwrap();
            spoil(&mut bytes);
            fs::write(home.path().join(name), &bytes).unwrap();

            let mut store = Store::open(home.path());
            assert_eq!(survivors(&mut store), [0, 1, 2].map(|part| part != lost), "{name}");
            assert_eq!(store.has_save(&key()), lost != 0);
            write_everything(&mut store);
            assert!(matches!(notices(&mut store)[..], [Notice::Damaged { .. }]), "{name}");
            assert_eq!(fs::read(home.path().join(format!("{name}.damaged"))).unwrap(), bytes);
            assert!(has_everything(&mut Store::open(home.path())));
        }
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let home = fixture();
    for _ in 0..2 {
        fs::write(home.path().join(RECORDS), "").unwrap();
        Store::open(home.path());
    }
    let expected = ["stone-00ff.records.damaged", "stone-00ff.records.damaged-2"];
    assert_eq!(names_in(home.path().join("records")), expected);
}

#[test]
fn a_new_game_does_not_build_on_a_damaged_base() {
    let home = fixture();
    fs::write(home.path().join(BASE), "").unwrap();
    write_everything(&mut Store::open(home.path()));
    assert!(has_everything(&mut Store::open(home.path())));
}

#[test]
fn a_newer_file_is_left_untouched_even_if_it_appears_during_play() {
    let newer = "stone-maze 2 anything\n";
    for (name, text) in [(SAVE, newer), (BASE, newer), (RECORDS, newer), (SETTINGS, "version = 2")]
    {
        for appears_later in [false, true] {
            let home = fixture();
            let file = home.path().join(name);
            let early = appears_later.then(|| Store::open(home.path()));
            fs::write(&file, text).unwrap();
            let mut store = early.unwrap_or_else(|| Store::open(home.path()));
            write_everything(&mut store);
            assert!(has_everything(&mut store));
            store.remove_save(&key());
            assert_eq!(notices(&mut store), [Notice::Newer { file: file.clone() }]);
            assert_eq!(fs::read_to_string(file).unwrap(), text);
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_damaged() {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(home.path().join(SAVE)).unwrap();
    let mut store = Store::open(home.path());
    write_everything(&mut store);
    assert!(matches!(notices(&mut store)[..], [Notice::CannotRead { .. }]));
    assert!(has_everything(&mut store) && home.path().join(SAVE).is_dir());
}

#[test]
fn an_unwritable_folder_warns_once_and_play_goes_on_until_it_is_writable() {
    let parent = TempDir::new().unwrap();
    let obstacle = parent.path().join("file");
    let home = parent.path().join("file/home");
    fs::write(&obstacle, "").unwrap();
    let mut store = Store::open(&home);
    for _ in 0..2 {
        write_everything(&mut store);
        assert!(has_everything(&mut store));
    }
    assert!(matches!(notices(&mut store)[..], [Notice::CannotWrite { .. }]));

    fs::remove_file(obstacle).unwrap();
    store.change_settings(|settings| settings.muted = true);
    write_everything(&mut store);
    drop(store);
    assert!(has_everything(&mut Store::open(&home)));
}

#[test]
fn what_a_killed_write_left_is_swept_away() {
    let home = fixture();
    fs::write(home.path().join(".writing-abc"), "half").unwrap();
    for orphan in ["saves/stone-00ff.b2.base", "saves/stone-0100.b1.base"] {
        fs::copy(home.path().join(BASE), home.path().join(orphan)).unwrap();
    }
    assert_eq!(notices(&mut Store::open(home.path())), []);
    assert_eq!(names_in(home.path()), [".lock", "records", "saves", "settings.toml"]);
    assert_eq!(names_in(home.path().join("saves")), ["stone-00ff.b1.base", "stone-00ff.save"]);
}

/// Runs itself in a child process, which saves without rest and changes its base as it goes.
#[test]
fn a_kill_at_any_moment_leaves_a_whole_save() {
    const CHILD_HOME: &str = "STONE_MAZE_TEST_CHILD_HOME";
    if let Some(home) = std::env::var_os(CHILD_HOME) {
        let mut store = Store::open(home);
        for turn in 0..10_000u32 {
            store.save_with_base(&key(), "", turn, turn / 2, move || vec![turn / 2; 5000]);
            store.flush();
            println!("saved");
        }
        return;
    }
    let home = TempDir::new().unwrap();
    for round in 0..25 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_at_any_moment_leaves_a_whole_save", "--nocapture"])
            .env(CHILD_HOME, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        std::thread::sleep(Duration::from_micros(round * 371));
        child.kill().and_then(|()| child.wait()).unwrap();

        let mut store = Store::open(home.path());
        let (turn, base): (u32, Vec<u32>) = store.load_with_base(&key()).unwrap();
        assert_eq!((base, notices(&mut store)), (vec![turn / 2; 5000], vec![]));
        assert_eq!(names_in(home.path()), [".lock", "saves"]);
        assert_eq!(names_in(home.path().join("saves")).len(), 2);
    }
}
