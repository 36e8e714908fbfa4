use std::collections::HashSet;
use std::fs;
use std::io::Cursor;

use crate::support::Sandbox;

const LEVEL: &str = "#########\n#P S T#E#\n#     G #\n#########\n";

/// The size and the pixels of the picture that these options give.
fn render(options: &[&str]) -> ((u32, u32), Vec<u8>) {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&[&["render", "-", "-o", "out.png"], options].concat(), LEVEL);
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (0, "", ""));
    let file = Cursor::new(fs::read(sandbox.path("out.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(!sandbox.path("home").exists(), "a picture leaves no save");
    (reader.info().size(), pixels)
}

#[test]
fn the_map_is_sixteen_pixels_a_tile_and_shows_the_moves() {
    let (size, start) = render(&[]);
    assert_eq!(size, (9 * 16, 4 * 16));
    assert!(start.chunks(3).collect::<HashSet<_>>().len() > 20);
    assert!(render(&[]).1 == start, "the same level gives the same picture");
    assert!(render(&["--moves", "rRR"]).1 != start);
}

#[test]
fn a_viewport_of_any_size_is_filled_exactly() {
    for (width, height) in [(1, 1), (333, 77), (1281, 721)] {
        assert_eq!(render(&["--viewport", &format!("{width}x{height}")]).0, (width, height));
    }
}

#[test]
fn what_cannot_be_drawn_is_named_and_writes_nothing() {
    for (options, status, cause) in [
        (&["-o", "out.png", "--moves", "ru"][..], 1, "move 2"),
        (&["-o", "out.png", "--moves", "rx"], 2, "--moves"),
        (&["-o", "out.png", "--viewport", "0x10"], 2, "--viewport"),
        (&["-o", "out.png", "--viewport", "99999x10"], 2, "16384"),
        (&["-o", "out.png", "--level", "2"], 2, "level 2"),
        (&["-o", "nowhere/out.png"], 2, "nowhere"),
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox.run(&[&["render", "-"], options].concat(), LEVEL);
        assert!(run.status == status && run.stderr.contains(cause), "{run:?}");
        assert!(!sandbox.path("out.png").exists());
    }
}
