//! The flags, JSON fields and exit statuses of the first release (7046699). Additions pass. Never
//! edit a line here to make a change pass.

use serde_json::Value;

use crate::support::{Sandbox, run};

const WINDOW: &str = "--presenter=auto --presenter=pixels --presenter=software --stats";
const MAZE: &str = "--size=3x2 --seed=7 --chambers=0 --code=CODE \
    --algorithm=backtracker --algorithm=prim --algorithm=kruskal --algorithm=Prim \
    --difficulty=easy --difficulty=normal --difficulty=hard --difficulty=HARD";
const KLOTSKI: &str = "--json --metric=moves --metric=steps \
    --algorithm=bfs --algorithm=breadth-first --algorithm=a-star --algorithm=astar --algorithm=a* \
    --algorithm=ida-star --algorithm=idastar --algorithm=ida* --algorithm=ida";

/// Each command with the arguments that it needs, and every flag that it takes.
const FLAGS: &[(&str, &[&str])] = &[
    ("", &[WINDOW, "--version -V"]),
    ("play", &[WINDOW, MAZE, "FILE - --level=1 --fresh"]),
    ("edit", &[WINDOW, "FILE - --level=1"]),
    ("generate", &[MAZE, "--solution"]),
    ("check FILE", &["--level=1 --json"]),
    ("verify FILE", &["--level=1 --moves=rR --moves-file=F --json"]),
    ("solve FILE", &["--level=1 --time-limit=0.5 --optimal --threads=2 --json"]),
    ("render FILE", &["-oOUT --output=OUT --level=1 --moves=rR --viewport=64x48"]),
    ("timedemo", &[MAZE, "--viewport=64x48 --frames=1 --json"]),
    ("ladder", &[WINDOW]),
    ("records", &["--json"]),
    ("klotski", &[WINDOW]),
    ("klotski solve LAYOUT", &[KLOTSKI]),
    ("snake", &[WINDOW]),
    ("2048", &[WINDOW]),
    ("2048 auto", &["--games=1 --seed=1 --json"]),
    ("completions", &["bash elvish fish powershell zsh"]),
    ("notices", &["-h"]),
];

/// The levels of `levels.txt`: one that its own moves win, one that nothing wins, one that is
/// broken, and one that takes a search.
const LEVELS: &str = "\
#######\n#EP ST#\n#######\nSolution: rRlll\n\n\
#######\n#EP TS#\n#######\n\n\
#######\n#EP%ST#\n#######\n\n\
##########\n#        #\n# $ $ $  #\n#  $ $ $ #\n#@ ......#\n##########\n";

/// A command, its exit status, and the fields of its first line of JSON. A field is `name:type`,
/// or `name=value` if its value is fixed too.
const RUNS: &[(&str, i32, &str)] = &[
    (
        "check levels.txt --level 1 --json",
        0,
        r#"level=1 title:text rules="stone" width=7 height=3 stones=1 hollows=1 hash:text"#,
    ),
    ("check levels.txt --level 4 --json", 0, r#"rules="classic""#),
    ("check levels.txt --level 3 --json", 1, "level=3 title:text error:text line=11 column=4"),
    ("check levels.txt", 1, ""),
    ("check levels.txt --level 5", 2, ""),
    ("check prose.txt", 2, ""),
    ("check missing.txt", 2, ""),
    ("verify levels.txt --level 1 --json", 0, "level=1 won=true steps=5 pushes=1"),
    ("verify levels.txt --level 1 --moves r --json", 1, "won=false steps=1 pushes=0"),
    ("verify levels.txt --level 1 --moves ru --json", 1, "won=false steps=1 error:text"),
    ("verify levels.txt --level 3 --json", 1, "level=3 won=false steps=0 pushes=0 error:text"),
    ("verify levels.txt --moves x", 2, ""),
    ("verify levels.txt --moves r --moves-file prose.txt", 2, ""),
    (
        "solve levels.txt --level 1 --json",
        0,
        r#"level=1 status="solved" moves="rRlll" steps=5 pushes=1 ms:whole"#,
    ),
    (
        "solve levels.txt --level 2 --json",
        1,
        r#"level=2 status="unsolvable" moves="" steps=0 pushes=0 ms:whole"#,
    ),
    ("solve levels.txt --level 3 --json", 1, "level=3 error:text"),
    (
        "solve levels.txt --level 4 --optimal --time-limit 0.000000001 --json",
        1,
        r#"level=4 status="timeout" moves="" steps=0 pushes=0 ms:whole limit="time""#,
    ),
    ("solve levels.txt --time-limit 0", 2, ""),
    ("solve prose.txt", 2, ""),
    ("generate --size 2x2", 0, ""),
    ("generate --size 1x1", 2, ""),
    ("generate --size 2x2 --chambers 99", 2, ""),
    ("generate --code 0", 2, ""),
    ("render levels.txt -o out.png", 0, ""),
    ("render levels.txt -o out.png --level 3", 1, ""),
    ("render levels.txt -o out.png --moves u", 1, ""),
    ("render levels.txt", 2, ""),
    (
        "timedemo --size 2x2 --viewport 64x48 --frames 2 --json",
        0,
        "frames=2 draw_us_p50:real frame_us_p50:real frame_us_p99:real memcpy_us_p50:real",
    ),
    ("timedemo --frames 0", 2, ""),
    (
        "klotski solve ..../..../.CC./.CC./.... --json",
        0,
        r#"status="solved" length=1 moves=["C:d"] us:whole grid="..../..../.CC./.CC./....""#,
    ),
    ("klotski solve 走投无路 --json", 1, r#"status="unsolvable" length=null moves=[] us:whole"#),
    ("klotski solve nowhere", 2, ""),
    ("2048 auto --games 0", 2, ""),
    ("play levels.txt --level 3", 1, ""),
    ("play missing.txt", 2, ""),
    ("edit prose.txt", 2, ""),
    ("completions bash", 0, ""),
    ("notices", 0, ""),
    ("--no-such-flag", 2, ""),
];

/// Checks fields that are written as in [`RUNS`].
pub(crate) fn assert_fields(object: &Value, fields: &str) {
    for field in fields.split_whitespace() {
        let (name, wanted) = field.split_at(field.find([':', '=']).unwrap());
        let holds = object.get(name).is_some_and(|value| match wanted {
            ":text" => value.is_string(),
            ":whole" => value.is_u64(),
            ":real" => value.is_number(),
            _ => *value == serde_json::from_str::<Value>(&wanted[1..]).unwrap(),
        });
        assert!(holds, "{object} lacks {field}");
    }
}

#[test]
fn every_flag_and_value_is_still_accepted() {
    let maze = run(&["generate", "--size", "2x2"], "").stdout;
    let code = maze.lines().find_map(|line| line.strip_prefix("Code: ")).unwrap();
    let sandbox = Sandbox::new();
    // Arguments are parsed in order, so `--help` is reached only if all before it are accepted.
    let status = |line: &str| {
        sandbox.run(&Vec::from_iter(line.split_whitespace().chain(["--help"])), "").status
    };
    for (command, flags) in FLAGS {
        for flag in flags.iter().flat_map(|flags| flags.split_whitespace()) {
            assert_eq!(status(&format!("{command} {}", flag.replace("CODE", code))), 0, "{flag}");
        }
    }
    for refused in ["play --stale", "play --presenter=paper", "completions cmd"] {
        assert_eq!(status(refused), 2, "{refused}");
    }
}

#[test]
fn every_command_keeps_its_exit_statuses_and_json_fields() {
    let sandbox = Sandbox::new();
    sandbox.write("levels.txt", LEVELS);
    sandbox.write("prose.txt", "Dear reader\n");
    for &(command, status, fields) in RUNS {
        let run = sandbox.run(&Vec::from_iter(command.split(' ')), "");
        assert_eq!(run.status, status, "{command}: {run:?}");
        if !fields.is_empty() {
            assert_fields(&run.json()[0], fields);
        }
    }
}

#[test]
fn records_keep_their_json_fields() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("home/records")).unwrap();
    let stone = include_bytes!("../fixtures/games-v1/records/stone-2f404234e35035e4.records");
    let twenty48 = include_bytes!("../fixtures/games-v1/records/2048-4x4.records");
    sandbox.write("home/records/stone-2f404234e35035e4.records", stone);
    sandbox.write("home/records/2048-4x4.records", twenty48);
    let rows = sandbox.run(&["records", "--json"], "").json();
    let row = |game: &str| rows.iter().find(|row| row["game"] == game).unwrap();
    assert_fields(row("2048"), r#"hash="4x4" title:text player:text score:whole"#);
    assert_fields(row("stone"), "hinted=false steps:whole pushes:whole ms:whole stars:whole");
}
