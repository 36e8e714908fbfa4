//! Generates a maze, solves it, plays it to its first push and draws that frame, with no window.
//!
//! `cargo run --example headless > maze.ppm`

use std::error::Error;
use std::io::{self, Write};

use stone_maze::app::{App, Environment, Input, Key};
use stone_maze::grid::{Dir, Size};
use stone_maze::stone::Position;
use stone_maze::stone::generate::{Recipe, generate};
use stone_maze::stone::solve::{Options, Outcome, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let level = generate(&Recipe::new(Size::new(40, 30), 42))?;
    let start = Position::new(level.board.clone());
    let Outcome::Solved(moves) = solve(&start, Options::default(), &|| false) else {
        return Err("the solver gave up".into());
    };
    eprintln!("{} is won in {} steps", level.title, moves.len());

    let mut app = App::new(Size::new(640, 360), Environment::default());
    app.play(level);
    for made in moves.iter().take_while(|made| !made.is_push()) {
        let key = match made.dir {
            Dir::Left => Key::Left,
            Dir::Up => Key::Up,
            Dir::Right => Key::Right,
            Dir::Down => Key::Down,
        };
        app.input(Input::KeyDown { place: key, label: key });
        app.input(Input::KeyUp(key));
        for _ in 0..8 {
            app.tick();
        }
    }

    let size = app.viewport().canvas();
    let mut pixels = vec![0; size.area()];
    app.draw(&mut pixels, 0);
    let mut ppm = format!("P6 {} {} 255\n", size.width, size.height).into_bytes();
    ppm.extend(pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)));
    Ok(io::stdout().write_all(&ppm)?)
}
