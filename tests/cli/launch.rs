//! Starting the game as a desktop does: with a file and no subcommand, and by its icon.

use std::fs::File;
use std::io::BufReader;

use stone_maze::grid::{Pos, Size};

use crate::support::{Sandbox, run};

#[test]
fn a_file_alone_is_refused_as_play_refuses_it() {
    let sandbox = Sandbox::new();
    sandbox.write("broken.txt", "#####\n#P%E#\n#####\n");
    for (file, status) in [("broken.txt", 1), ("missing.txt", 2)] {
        let (alone, played) = (sandbox.run(&[file], ""), sandbox.run(&["play", file], ""));
        assert!(alone.stderr.contains(file), "{alone:?}");
        assert_eq!((alone.status, alone.stderr), (status, played.stderr));
    }
}

#[test]
fn a_mistyped_subcommand_is_not_taken_for_a_file() {
    for arguments in [&["slove"][..], &["slove", "a.txt"]] {
        let run = run(arguments, "");
        assert!(run.status == 2 && run.stderr.contains("'solve'"), "{run:?}");
    }
}

/// Set `STONE_MAZE_WRITE_ICON` to write the file anew after the hero's sprite has changed.
#[test]
fn the_packaged_icon_is_the_windows_icon() {
    const SIDE: u32 = 256;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/icon.png");
    let icon = stone_maze::app::icon();
    let scale = (SIDE / icon.size().width) as i32;
    let pixel = |pos: Pos| icon[Pos::new(pos.x / scale, pos.y / scale)];
    let expected: Vec<u8> = Size::new(SIDE, SIDE).positions().flat_map(pixel).collect();
    if std::env::var_os("STONE_MAZE_WRITE_ICON").is_some() {
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), SIDE, SIDE);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&expected).unwrap();
    }
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut packaged = vec![0; expected.len()];
    reader.next_frame(&mut packaged).unwrap();
    assert!(packaged == expected, "set STONE_MAZE_WRITE_ICON and run this test again");
}
