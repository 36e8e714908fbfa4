//! `profile`

use std::fs;

use crate::support::Sandbox;

const PROFILE: &[u8] = include_bytes!("../fixtures/profile-v1.stonemaze");

#[test]
fn a_profile_comes_in_once_and_goes_out_whole() {
    let (first, second) = (Sandbox::new(), Sandbox::new());
    first.write("in.stonemaze", PROFILE);
    let run = first.run(&["profile", "import", "in.stonemaze"], "");
    assert!(run.status == 0 && run.stdout.contains("Unfinished games: 3\nRecords: 1\n"), "{run:?}");
    let again = first.run(&["profile", "import", "in.stonemaze"], "");
    assert!(again.stdout.is_empty() && again.stderr.contains("here already"), "{again:?}");

    let out = second.path("out.stonemaze");
    second.write("out.stonemaze", "older");
    assert_eq!(first.run(&["profile", "export", "--force", out.to_str().unwrap()], "").status, 0);
    assert_eq!(second.run(&["profile", "import", "out.stonemaze"], "").stdout, run.stdout);
    assert_eq!(second.run(&["records", "--json"], "").json()[0]["player"], "Ada");
}

#[test]
fn a_cut_profile_a_wrong_name_and_a_cut_link_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.stonemaze", &PROFILE[..PROFILE.len() / 2]);
    sandbox.write("level.txt", "kept");
    for (arguments, cause) in [
        (&["profile", "import", "cut.stonemaze"][..], "cut.stonemaze: the profile is cut short"),
        (&["profile", "export", "level.txt"], "must end in .stonemaze"),
        (&["profile", "export", "cut.stonemaze"], "exists already; --force"),
        (&["play", "https://games.example/#level-1f3d56lk6"], "link is cut short"),
    ] {
        let run = sandbox.run(arguments, "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
    assert!(!sandbox.path("home").exists());
    assert_eq!(fs::read(sandbox.path("level.txt")).unwrap(), b"kept");
}
