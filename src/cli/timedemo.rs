//! `timedemo`: how long real frames take, beside a plain copy of as many pixels.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde::Serialize;
use tempfile::TempDir;

use super::generate::MazeOptions;
use super::outcome::{Answer, Failure, Outcome, write_json};
use super::render::viewport_size;
use crate::app::{App, Environment, Input, Key, Request};
use crate::bench::demo;
use crate::grid::{Dir, Size};
use crate::stone::Level;

/// Frames and copies take turns in runs of this many, so that both meet the same machine and
/// neither pays for the other's use of the cache on more than the first of a run.
const RUN: usize = 200;
/// A step takes this many frames.
const FRAMES_PER_STEP: usize = 8;
/// A live player asks for a hint once in so many frames: every five seconds.
const FRAMES_PER_HINT: usize = 300;
const HINT_KEY: Key = Key::Char('f');

#[derive(Debug, clap::Args)]
#[command(after_help = "\
A frame is one tick, the lit picture with its bars, and the software presenter's scaling. The
solution starts again if it ends first. Times are in microseconds.

A replay neither saves nor looks for trouble. With --live the keys are pressed as a player would,
and count towards their frame. The game is saved to a temporary folder, each push is judged, and a
hint is asked for every 300 frames. Frames still follow one another without a pause.

Example:
  stone-maze timedemo --size 200x200 --seed 42 --viewport 1920x1080 --json")]
pub(super) struct Arguments {
    #[command(flatten)]
    maze: MazeOptions,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = viewport_size, default_value = "1280x720")]
    viewport: Size,
    /// How many frames to time
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    frames: u32,
    /// Play by keys, with saving, the stuck check and hints running
    #[arg(long)]
    live: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Serialize)]
struct FrameTimes {
    frames: usize,
    draw_us_p50: f64,
    frame_us_p50: f64,
    frame_us_p99: f64,
    frame_us_max: f64,
    memcpy_us_p50: f64,
    /// How often a live game was won.
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<usize>,
}

/// One playing of the solution.
struct Playthrough<'a> {
    app: App,
    solution: &'a [Dir],
    frames: usize,
    /// Where a live game is saved. After the app, so that it outlasts the last write.
    home: Option<TempDir>,
}

impl Playthrough<'_> {
    fn new(level: &Level, window: Size, is_live: bool) -> io::Result<Playthrough<'_>> {
        let home = is_live.then(TempDir::new).transpose()?;
        let app = match &home {
            Some(home) => {
                let home = Some(home.path().to_owned());
                let mut app = App::new(window, Environment { home, ..Environment::default() });
                app.play(level.clone());
                app
            }
            None => demo(level.clone(), window),
        };
        let solution = level.solution.as_deref().unwrap_or_default();
        Ok(Playthrough { app, solution, frames: 0, home })
    }

    fn is_over(&self) -> bool {
        self.frames >= FRAMES_PER_STEP * self.solution.len().max(1)
    }

    /// Presses this frame's keys, if it is live, and ticks. Says whether that won the game.
    fn advance(&mut self) -> bool {
        let step = self.solution.get(self.frames / FRAMES_PER_STEP);
        let arrow = step.filter(|_| self.frames.is_multiple_of(FRAMES_PER_STEP));
        let arrow = arrow.map(|&dir| [Key::Left, Key::Up, Key::Right, Key::Down][dir as usize]);
        let hint = (self.frames % FRAMES_PER_HINT == FRAMES_PER_STEP / 2).then_some(HINT_KEY);
        for key in arrow.into_iter().chain(hint).filter(|_| self.home.is_some()) {
            self.app.input(Input::KeyDown { place: key, label: key });
            self.app.input(Input::KeyUp(key));
        }
        self.app.tick();
        self.frames += 1;
        let is_win = |it: &Request| matches!(it, Request::Report(line) if line.starts_with("won "));
        self.app.requests().filter(is_win).count() > 0
    }
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let report = measure(&arguments.maze.level()?, arguments)
        .map_err(|error| Failure::usage(format!("cannot make a folder to save in: {error}")))?;
    let mut out = io::stdout();
    if arguments.json {
        write_json(&mut out, &report)?;
    } else {
        let FrameTimes {
            frames,
            draw_us_p50: draw,
            frame_us_p50: frame,
            frame_us_p99: slow,
            frame_us_max: slowest,
            memcpy_us_p50: copy,
            ..
        } = report;
        writeln!(out, "{frames} frames at {}", arguments.viewport)?;
        writeln!(out, "draw    {draw:8.1} us median")?;
        writeln!(
            out,
            "frame   {frame:8.1} us median, {slow:.1} us at the 99th percentile, {slowest:.1} us at most"
        )?;
        writeln!(out, "memcpy  {copy:8.1} us median; a frame takes {:.2}x that", frame / copy)?;
    }
    Ok(Answer::Yes)
}

fn measure(level: &Level, arguments: &Arguments) -> io::Result<FrameTimes> {
    let (window, frames) = (arguments.viewport, arguments.frames as usize);
    let mut run = Playthrough::new(level, window, arguments.live)?;
    let viewport = run.app.viewport();
    let mut canvas = vec![1; viewport.canvas().area()];
    let mut pixels = vec![1; window.area()];
    let mut copy = vec![2; window.area()];
    let [mut draws, mut wholes, mut copies] = [(); 3].map(|()| Vec::with_capacity(frames));
    let mut wins = 0;
    // The first picture is part of starting, since it makes the tiles and the glyphs.
    run.app.draw(&mut canvas, 0);
    for frame in 0..frames {
        if run.is_over() {
            run = Playthrough::new(level, window, arguments.live)?;
        }
        let began = Instant::now();
        wins += usize::from(run.advance());
        draws.push(time(|| run.app.draw(&mut canvas, 0)));
        viewport.present(&canvas, black_box(&mut pixels));
        wholes.push(began.elapsed());
        if (frame + 1) % RUN == 0 || frame + 1 == frames {
            copies.resize_with(frame + 1, || {
                time(|| black_box(&mut copy).copy_from_slice(black_box(&pixels)))
            });
        }
    }
    Ok(FrameTimes {
        frames,
        draw_us_p50: percentile(&mut draws, 50),
        frame_us_p50: percentile(&mut wholes, 50),
        frame_us_p99: percentile(&mut wholes, 99),
        frame_us_max: percentile(&mut wholes, 100),
        memcpy_us_p50: percentile(&mut copies, 50),
        wins: arguments.live.then_some(wins),
    })
}

fn time(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// In microseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    let rank = (times.len() * percent).div_ceil(100) - 1;
    times.select_nth_unstable(rank).1.as_nanos() as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_rank() {
        let mut times: Vec<Duration> = (1..=200).rev().map(Duration::from_micros).collect();
        assert_eq!([50, 99].map(|percent| percentile(&mut times, percent)), [100.0, 198.0]);
        assert_eq!(percentile(&mut [Duration::from_micros(7)], 99), 7.0);
    }
}
