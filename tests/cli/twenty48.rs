//! `2048 auto`

use crate::frozen::assert_fields;
use crate::support::run;

#[test]
fn the_engine_plays_a_seeded_game_to_its_end() {
    let run = run(&["2048", "auto", "--seed", "1", "--json"], "");
    let [game] = &run.json()[..] else { panic!("{run:?}") };
    let [seed, score, max_tile, moves] =
        ["seed", "score", "max_tile", "moves"].map(|field| game[field].as_u64().unwrap());
    assert_eq!((run.status, seed), (0, 1));
    assert!(max_tile >= 2048 && score > max_tile * 9 && moves > max_tile / 4, "{game}");
    assert_fields(game, "seed=1 score:whole max_tile:whole moves:whole ms:whole");
}
