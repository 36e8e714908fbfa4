//! Relics in `check`, `solve` and `verify`.

use serde_json::json;

use crate::support::run;

/// The exit is open. One relic lies in the corridor, and one behind a gate that a slide opens.
const VAULT: &str = "#########\n#!P S//^#\n#E#G#####\n###!#####\n#########\nLink: 4,3 <- 8,2\n";

#[test]
fn check_counts_the_relics() {
    assert_eq!(run(&["check", "-", "--json"], VAULT).json()[0]["relics"], 2);
    assert!(run(&["check", "-"], VAULT).stdout.contains(" relics 2 "));
}

#[test]
fn solve_takes_every_relic_only_if_asked_and_verify_counts_them() {
    for (options, relics, pushes) in [(&[][..], 1, 0), (&["--all-relics"], 2, 1)] {
        let solved = run(&[&["solve", "-", "--json"], options].concat(), VAULT).json().remove(0);
        let moves = solved["moves"].as_str().unwrap();
        let replay = run(&["verify", "-", "--json", "--moves", moves], VAULT).json().remove(0);
        let found = json!([replay["won"], replay["relics"], replay["pushes"]]);
        assert_eq!(found, json!([true, relics, pushes]));
    }
}

#[test]
fn a_relic_out_of_reach_makes_all_relics_unsolvable() {
    let solved = run(
        &["solve", "-", "--all-relics", "--json"],
        VAULT.replace('G', "#").replace("Link", "Note"),
    );
    assert_eq!((solved.status, &solved.json()[0]["status"]), (1, &json!("unsolvable")));
}
