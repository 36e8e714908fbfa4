//! A whole front end on the public API, with files in place of a window and speakers.
//!
//! It works as one in a browser would. Its storage is in memory, and its worker is given nothing
//! but bytes. It pastes a maze's code, lets the game play itself, and writes the last frame to
//! `maze.ppm` and the sound to `maze.au`.
//!
//! `cargo run --example headless`

use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use stone_maze::app::{
    App, Environment, Input, Key, MemoryStorage, Mixer, Request, Storage, TICKS_PER_SECOND,
};
use stone_maze::grid::Size;
use stone_maze::jobs::{self, BadMessage, Runner, Work};
use stone_maze::stone::generate::Recipe;

const SAMPLE_RATE: u32 = 24_000;

/// Runs preparation at once, and leaves each search for the main loop to send to the worker.
struct Dispatcher(Sender<(Work, Vec<u8>)>);

impl Runner for Dispatcher {
    fn start(&self, work: Work) {
        match work.question() {
            Some(question) => _ = self.0.send((work, question)),
            None => work.run(),
        }
    }
}

/// A thread that stands in for a web worker. It answers questions in the order that they come.
struct Worker {
    questions: Sender<(Vec<u8>, Option<Duration>)>,
    answers: Receiver<Result<Vec<u8>, BadMessage>>,
}

impl Worker {
    fn spawn() -> Worker {
        let (questions, inbox) = mpsc::channel::<(Vec<u8>, Option<Duration>)>();
        let (outbox, answers) = mpsc::channel();
        thread::spawn(move || {
            for (question, limit) in inbox {
                let began = Instant::now();
                let is_spent = || limit.is_some_and(|limit| began.elapsed() > limit);
                let _ = outbox.send(jobs::answer(&question, &is_spent));
            }
        });
        Worker { questions, answers }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (storage, worker) = (MemoryStorage::default(), Worker::spawn());
    let (dispatcher, searches) = mpsc::channel();
    let mut app = App::with_storage_and_runner(
        Size::new(640, 360),
        Environment::default(),
        storage.clone(),
        Dispatcher(dispatcher),
    );
    let mut mixer = Mixer::new(SAMPLE_RATE).ok_or("no mixer has that rate")?;
    // The header of a Sun audio file of stereo 32-bit floats.
    let header = [u32::from_be_bytes(*b".snd"), 24, u32::MAX, 6, SAMPLE_RATE, 2];
    let mut sound: Vec<u8> = header.iter().flat_map(|word| word.to_be_bytes()).collect();

    app.input(Input::Paste(Recipe::new(Size::new(8, 6), 42).to_string()));
    let mut is_won = false;
    while !is_won {
        app.tick();
        // A real front end would go on drawing, and finish the work when its answer came.
        for (work, question) in searches.try_iter().filter(|(work, _)| work.is_wanted()) {
            worker.questions.send((question, work.time_limit()))?;
            work.finish(&worker.answers.recv()??)?;
        }

        mixer.set_volume(app.volume());
        mixer.set_music_volume(app.music_volume());
        mixer.set_soundscape(app.soundscape());
        mixer.set_ambience(app.wants_ambience());
        for request in app.requests().collect::<Vec<_>>() {
            match request {
                Request::Play(sound) => mixer.play(sound),
                Request::Report(line) => {
                    println!("{line}");
                    is_won |= line.starts_with("won");
                    if line.starts_with("level") {
                        start_auto_play(&mut app);
                    }
                }
                _ => {}
            }
        }
        let samples = (0..SAMPLE_RATE / TICKS_PER_SECOND).flat_map(|_| mixer.next_frame());
        sound.extend(samples.flat_map(f32::to_be_bytes));
    }

    let size = app.viewport().canvas();
    let mut pixels = vec![0; size.area()];
    app.draw(&mut pixels, 0);
    let mut picture = format!("P6 {} {} 255\n", size.width, size.height).into_bytes();
    picture.extend(pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)));
    fs::write("maze.ppm", picture)?;
    fs::write("maze.au", sound)?;

    // Dropping the app finishes its writes.
    drop(app);
    println!("stored {}", storage.list("records")?.join(" "));
    Ok(())
}

fn start_auto_play(app: &mut App) {
    let key = Key::Char('g');
    app.input(Input::KeyDown { place: key, label: key });
    app.input(Input::KeyUp(key));
}
