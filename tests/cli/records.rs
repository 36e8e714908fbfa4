//! `records`

use std::fs;

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn with_no_records_it_prints_and_makes_nothing() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&["records", "--json"], "");
    assert_eq!((run.status, run.stdout.as_str()), (0, ""));
    assert!(!sandbox.path("home").exists());
}

#[test]
fn hinted_runs_stand_apart_and_a_damaged_file_hides_no_other() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/records")).unwrap();
    let fixture = include_bytes!("../fixtures/store-v1/records/stone-00ff.records");
    sandbox.write("home/records/stone-00ff.records", fixture);
    sandbox.write("home/records/snake-1.records", "");

    let run = sandbox.run(&["records", "--json"], "");
    let row = |hinted, steps, pushes, ms| {
        json!({
            "game": "stone", "hash": "00ff", "title": "第一道门", "player": "Ada",
            "hinted": hinted, "steps": steps, "pushes": pushes, "ms": ms,
        })
    };
    assert_eq!(run.json(), [row(false, 8, 2, 4200), row(true, 7, 2, 900)]);
    assert!(run.status == 0 && run.stderr.contains("snake-1.records.damaged"), "{run:?}");
    let text = sandbox.run(&["records"], "").stdout;
    assert!(text.contains("第一道门: steps 8, pushes 2, time 0:04.2, by Ada\n"), "{text}");
}

#[test]
fn a_title_that_is_kept_in_both_languages_is_printed_in_one() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/records")).unwrap();
    let fixture = include_bytes!("../fixtures/stone-v1/records/stone-741a682956dc31bd.records");
    sandbox.write("home/records/stone-741a682956dc31bd.records", fixture);
    assert_eq!(sandbox.run(&["records", "--json"], "").json()[0]["title"], "Ruin 2x2  seed 20200");
}
