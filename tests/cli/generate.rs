use crate::support::{Run, run};

fn generate(options: &str) -> Run {
    let arguments: Vec<&str> = ["generate"].into_iter().chain(options.split_whitespace()).collect();
    run(&arguments, "")
}

fn note<'a>(level: &'a Run, key: &str) -> Option<&'a str> {
    level.stdout.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
}

#[test]
fn a_printed_level_verifies_in_as_many_steps_as_its_par() {
    let level = generate("--size 200x200 --seed 42 --solution");
    assert_eq!((level.status, level.stderr.as_str()), (0, ""));
    let checked = &run(&["check", "-", "--json"], &level.stdout).json()[0];
    assert_eq!((&checked["width"], &checked["height"]), (&401.into(), &401.into()));
    let verified = &run(&["verify", "-", "--json"], &level.stdout).json()[0];
    assert_eq!(verified["won"], true);
    assert_eq!(note(&level, "Par"), Some(verified["steps"].to_string().as_str()));
}

#[test]
fn the_solution_is_printed_only_when_asked_for() {
    let bare = generate("--seed 1");
    let solved = generate("--seed 1 --solution");
    assert!(!bare.stdout.contains("Solution"));
    assert!(solved.stdout.strip_prefix(&bare.stdout).unwrap().starts_with("Solution:"));
}

#[test]
fn a_code_stands_for_all_the_options() {
    let level = generate("--size 30x12 --algorithm Kruskal --chambers 2 --difficulty hard");
    assert_eq!(level.stdout.matches("Link:").count(), 2);
    let code = note(&level, "Code").unwrap().to_lowercase();
    assert_eq!(generate(&format!("--code {code}")).stdout, level.stdout);
}

#[test]
fn with_no_seed_the_maze_is_a_new_one_and_names_its_seed() {
    let levels = [(); 3].map(|()| generate(""));
    assert!(levels.iter().any(|level| level.stdout != levels[0].stdout));
    let seed = note(&levels[0], "Seed").unwrap();
    assert_eq!(generate(&format!("--seed {seed}")).stdout, levels[0].stdout);
}

#[test]
fn bad_options_are_refused_by_name() {
    for (options, cause) in [
        ("--size 1x9", "each side must be from 2 to 2000"),
        ("--size 9x2001", "each side must be from 2 to 2000"),
        ("--size 4294967295x4294967295", "each side must be from 2 to 2000"),
        ("--size big", "such as 40x30"),
        ("--size 10x10 --chambers 4", "has room for 3, not 4"),
        ("--algorithm wilson", "backtracker, prim, kruskal"),
        ("--code 1000-2M10-0R33", "typo"),
        ("--code 1000-2M10-0R32 --seed 1", "cannot be used with"),
    ] {
        let refused = generate(options);
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""), "{options}");
        assert!(refused.stderr.contains(cause), "{options}: {}", refused.stderr);
    }
}

#[test]
fn an_expedition_verifies_and_comes_back_from_its_code() {
    let level = generate("--style expedition --size 24x20 --seed 3 --solution");
    assert_eq!((level.status, level.stderr.as_str()), (0, ""));
    assert!(note(&level, "District").is_some());
    assert_eq!(run(&["verify", "-", "--json"], &level.stdout).json()[0]["won"], true);
    let code = note(&level, "Code").unwrap();
    assert_eq!(generate(&format!("--code {code} --solution")).stdout, level.stdout);
}

#[test]
fn an_expedition_refuses_other_sizes_and_the_options_of_a_plain_maze() {
    for (options, cause) in [
        ("--size 19x40", "from 20 to 500"),
        ("--size 40x501", "from 20 to 500"),
        ("--algorithm backtracker", "only a plain maze"),
        ("--chambers 3", "only a plain maze"),
        ("--code 1000-2M10-0R32", "--code"),
    ] {
        let refused = generate(&format!("--style expedition {options}"));
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""), "{options}");
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}
