//! Draws the output of the races, read from stdin, as an SVG bar chart on stdout.

use std::error::Error;
use std::io;

const ROW: usize = 22;
const LABELS: f64 = 400.0;
/// The scale is logarithmic: a bar grows by this many pixels for each doubling.
const DOUBLING: f64 = 60.0;
const MOST_DOUBLINGS: i32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let results = io::read_to_string(io::stdin())?;
    let mut bars: Vec<(&str, &str, f64)> = Vec::new();
    for line in results.lines().skip(1) {
        let [work, peer, _, _, speedup] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not a line of results: {line}").into());
        };
        bars.push((work, peer, speedup.parse()?));
    }
    // Only the closest peer of each piece of work is drawn.
    let closest = |&&(work, _, speedup): &&(&str, &str, f64)| {
        bars.iter().all(|other| other.0 != work || other.2 >= speedup)
    };
    let bars: Vec<_> = bars.iter().filter(closest).collect();

    let width = LABELS + DOUBLING * f64::from(MOST_DOUBLINGS + 1);
    let bottom = 40 + ROW * bars.len();
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" font-family="sans-serif" font-size="13">"#,
        bottom + 26
    );
    println!(
        r##"<rect width="100%" height="100%" fill="#1b1826"/><g fill="#e4dcc8" stroke="none">"##
    );
    println!(
        r#"<text x="12" y="24" font-size="15">How many times faster Stone Maze is than the closest peer</text>"#
    );
    for doubling in 0..=MOST_DOUBLINGS {
        let x = LABELS + DOUBLING * f64::from(doubling);
        println!(
            r##"<path d="M{x} 36V{bottom}" stroke="#474459"/><text x="{x}" y="{}" text-anchor="middle">{}x</text>"##,
            bottom + 16,
            1 << doubling
        );
    }
    for (y, (work, peer, speedup)) in (40..).step_by(ROW).zip(bars) {
        let end = LABELS + DOUBLING * speedup.log2().clamp(-1.0, f64::from(MOST_DOUBLINGS));
        println!(
            r#"<text x="{}" y="{}" text-anchor="end">{work} ({peer})</text>"#,
            end.min(LABELS) - 8.0,
            y + 13
        );
        println!(
            r##"<path d="M{LABELS} {}H{end:.0}" stroke="#ffd860" stroke-width="14"/>"##,
            y + 9
        );
        println!(r#"<text x="{:.0}" y="{}">{speedup:.1}x</text>"#, end.max(LABELS) + 6.0, y + 13);
    }
    println!("</g></svg>");
    Ok(())
}
