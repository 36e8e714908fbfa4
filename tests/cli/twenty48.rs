//! `2048 auto`

use crate::support::run;

#[test]
fn the_engine_plays_a_seeded_game_to_its_end() {
    let run = run(&["2048", "auto", "--seed", "1", "--json"], "");
    let [game] = &run.json()[..] else { panic!("{run:?}") };
    let [seed, score, max_tile, moves] =
        ["seed", "score", "max_tile", "moves"].map(|field| game[field].as_u64().unwrap());
    assert_eq!((run.status, seed), (0, 1));
    assert!(max_tile >= 2048 && score > max_tile * 9 && moves > max_tile / 4, "{game}");
    assert!(game["ms"].is_u64());
}

#[test]
fn no_games_is_bad_usage() {
    assert_eq!(run(&["2048", "auto", "--games", "0"], "").status, 2);
}
