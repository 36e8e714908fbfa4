//! `timedemo`: how long real frames take, beside a plain copy of as many pixels.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::generate::MazeOptions;
use super::outcome::{Answer, Outcome, write_json};
use super::render::viewport_size;
use crate::bench::demo;
use crate::grid::Size;
use crate::stone::Level;

/// Frames and copies take turns in runs of this many, so that both meet the same machine and
/// neither pays for the other's use of the cache on more than the first of a run.
const RUN: usize = 200;
/// A step takes this many frames.
const FRAMES_PER_STEP: usize = 8;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
A frame is one tick, the lit picture with its bars, and the software presenter's scaling. The
solution starts again if it ends first. Times are in microseconds.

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
    memcpy_us_p50: f64,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let report = measure(&arguments.maze.level()?, arguments.viewport, arguments.frames as usize);
    let mut out = io::stdout();
    if arguments.json {
        write_json(&mut out, &report)?;
    } else {
        let FrameTimes {
            frames,
            draw_us_p50: draw,
            frame_us_p50: frame,
            frame_us_p99: slow,
            memcpy_us_p50: copy,
        } = report;
        writeln!(out, "{frames} frames at {}", arguments.viewport)?;
        writeln!(out, "draw    {draw:8.1} us median")?;
        writeln!(out, "frame   {frame:8.1} us median, {slow:.1} us at the 99th percentile")?;
        writeln!(out, "memcpy  {copy:8.1} us median; a frame takes {:.2}x that", frame / copy)?;
    }
    Ok(Answer::Yes)
}

fn measure(level: &Level, window: Size, frames: usize) -> FrameTimes {
    let demo_frames = FRAMES_PER_STEP * level.solution.as_ref().map_or(1, Vec::len);
    let mut app = demo(level.clone(), window);
    let viewport = app.viewport();
    let mut canvas = vec![1; viewport.canvas().area()];
    let mut pixels = vec![1; window.area()];
    let mut copy = vec![2; window.area()];
    let [mut draws, mut wholes, mut copies] = [(); 3].map(|()| Vec::with_capacity(frames));
    for frame in 0..frames {
        if frame > 0 && frame % demo_frames == 0 {
            app = demo(level.clone(), window);
        }
        let began = Instant::now();
        app.tick();
        app.requests().for_each(drop);
        draws.push(time(|| app.draw(&mut canvas, 0)));
        viewport.present(&canvas, black_box(&mut pixels));
        wholes.push(began.elapsed());
        if (frame + 1) % RUN == 0 || frame + 1 == frames {
            copies.resize_with(frame + 1, || {
                time(|| black_box(&mut copy).copy_from_slice(black_box(&pixels)))
            });
        }
    }
    FrameTimes {
        frames,
        draw_us_p50: percentile(&mut draws, 50),
        frame_us_p50: percentile(&mut wholes, 50),
        frame_us_p99: percentile(&mut wholes, 99),
        memcpy_us_p50: percentile(&mut copies, 50),
    }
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
