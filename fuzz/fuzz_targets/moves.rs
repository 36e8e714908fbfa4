//! Any bytes as LURD: no panic in reading or playing them, and they can be written back.
//!
//! ```sh
//! RUSTC_BOOTSTRAP=1 cargo fuzz run -s none moves -- -max_total_time=600 -max_len=512 -timeout=20
//! ```
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use stone_maze::stone::format::{Collection, read_moves, read_moves_file, write_moves};
use stone_maze::stone::{Level, Position};

/// Run lengths make millions of moves of few bytes, and playing those would starve the search.
const MOST_TO_PLAY: usize = 10_000;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let files = [
        include_str!("../../tests/fixtures/levels/stone.txt"),
        include_str!("../../tests/fixtures/levels/sokoban.sok"),
    ];
    let collection = Collection::from_text(&files.join("\n")).unwrap();
    collection.entries().map(|entry| entry.level.unwrap()).collect()
});

fuzz_target!(|bytes: &[u8]| {
    let Ok(moves) = read_moves_file(bytes) else { return };
    let moves = &moves[..moves.len().min(MOST_TO_PLAY)];
    for level in LEVELS.iter() {
        let lurd = write_moves(&level.board, moves);
        assert_eq!(read_moves(&lurd).as_deref(), Ok(moves));

        let mut position = Position::new(level.board.clone());
        if let Err(blocked) = position.play(moves) {
            assert_eq!(position.steps() as usize, blocked);
        }
        assert_eq!(lurd.matches(char::is_uppercase).count(), position.pushes() as usize);
    }
});
