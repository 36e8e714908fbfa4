use serde_json::json;

use crate::support::{Sandbox, run};

const STONE: &str = include_str!("../fixtures/levels/stone.txt");
const SOKOBAN: &str = include_str!("../fixtures/levels/sokoban.sok");

#[test]
fn replays_the_file_s_own_solutions() {
    for (file, results) in [
        (STONE, "level 1: won steps 8 pushes 2\nlevel 2: won steps 16 pushes 3\n"),
        (SOKOBAN, "level 1: won steps 2 pushes 1\nlevel 2: won steps 4 pushes 3\n"),
    ] {
        let run = run(&["verify", "-"], file);
        assert_eq!((run.status, &*run.stdout), (0, results));
    }
}

#[test]
fn replays_given_moves() {
    let blocked = "move 4 (r) is blocked, with the player at 5,2";
    for (moves, status, result) in [
        ("3rd3RUllll", 0, json!({"level": 1, "won": true, "steps": 8, "pushes": 2, "relics": 0})),
        ("rr", 1, json!({"level": 1, "won": false, "steps": 2, "pushes": 1, "relics": 0})),
        ("", 1, json!({"level": 1, "won": false, "steps": 0, "pushes": 0, "relics": 0})),
        (
            "9r",
            1,
            json!({"level": 1, "won": false, "steps": 3, "pushes": 2, "relics": 0, "error": blocked}),
        ),
    ] {
        let run = run(&["verify", "-", "--level", "1", "--moves", moves, "--json"], STONE);
        assert_eq!((run.status, run.json()), (status, vec![result]), "{moves}");
    }
}

#[test]
fn takes_moves_from_a_file_or_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("level.txt", STONE);
    sandbox.write("moves.txt", "\u{feff}3rd3\r\nru\r\n");
    for file in ["moves.txt", "-"] {
        let run =
            sandbox.run(&["verify", "level.txt", "--level", "1", "--moves-file", file], "3rd3ru");
        assert_eq!((run.status, &*run.stdout), (0, "level 1: won steps 8 pushes 2\n"));
    }
}

#[test]
fn a_level_that_cannot_be_replayed_is_a_no() {
    let run =
        run(&["verify", "-", "--json"], "#PE#\n\n#PE#\nSolution: x\n\n#PxE#\n\n#PE#\nSolution: r");
    let results = run.json();
    assert_eq!((run.status, &results[3]["won"]), (1, &json!(true)));
    for (result, cause) in
        results.iter().zip(["no Solution", "4:11: 'x' is not a move", "6:3: 'x'"])
    {
        assert_eq!(result["won"], false);
        assert!(result["error"].as_str().unwrap().contains(cause), "{result}");
    }
}

#[test]
fn moves_that_cannot_be_read_are_status_2() {
    for (options, cause) in [
        (&["--moves", "rrx"][..], "column 3: 'x' is not a move"),
        (&["--moves", "99999999999r"], "limit of 64 MiB"),
        (&["--moves-file", "missing.txt"], "missing.txt: cannot read"),
        (&["--moves-file", "-"], "cannot both be standard input"),
        (&["--moves", "r", "--moves-file", "-"], "cannot be used with"),
    ] {
        let run = run(&[&["verify", "-"], options].concat(), STONE);
        assert_eq!((run.status, &*run.stdout), (2, ""), "{options:?}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}
