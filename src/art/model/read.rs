//! Reads `tiles/models/`, whose notation `tiles/README.md` gives.
//!
//! The files are built into the binary and a test reads them all, so a fault in one is a bug and
//! panics with its line.

use std::collections::BTreeMap;

use super::solid::{Point, Solid};
use super::{Finish, Material, Model, Part, Stroke};
use crate::embedded;
use crate::raster::Colour;

const MATERIALS: &str = "materials.txt";
/// The straight pieces that a ring is made of.
const RING_PIECES: u8 = 16;

fn lines(of_materials: bool) -> impl Iterator<Item = &'static str> {
    let files = embedded::files("tiles/models").iter();
    files
        .filter(move |(name, _)| (*name == MATERIALS) == of_materials)
        .flat_map(|(_, text)| text.lines())
        .filter(|line| !line.is_empty() && !line.starts_with(';'))
}

pub(super) fn materials() -> BTreeMap<&'static str, Material> {
    lines(true).map(|line| material(line).unwrap_or_else(|| bad(line))).collect()
}

pub(super) fn models() -> BTreeMap<&'static str, Model> {
    let lines: Vec<&str> = lines(false).collect();
    let model = |lines: &[&'static str]| {
        let heading = lines[0].trim_start_matches("= ").split_once(' ');
        let heading = heading.and_then(|(name, side)| Some((name, side.parse().ok()?)));
        let (name, side) = heading.unwrap_or_else(|| bad(lines[0]));
        let parts =
            lines[1..].iter().flat_map(|line| parts(line, side).unwrap_or_else(|| bad(line)));
        (name, Model { side, parts: parts.collect() })
    };
    let mut models = BTreeMap::new();
    for (name, model) in lines.chunk_by(|_, next| !next.starts_with("= ")).map(model) {
        assert!(models.insert(name, model).is_none(), "tiles/models: `{name}` comes twice");
    }
    models
}

fn bad(line: &str) -> ! {
    panic!("tiles/models: bad line `{line}`")
}

fn material(line: &str) -> Option<(&str, Material)> {
    let mut words = line.split_whitespace();
    let name = words.next()?;
    let finish = match words.next()? {
        "smooth" => Finish::Smooth,
        "rough" => Finish::Rough,
        "glossy" => Finish::Glossy,
        "flame" => Finish::Flame,
        _ => return None,
    };
    let shades: Vec<Colour> =
        words.map(|word| Colour::try_from(word.to_owned()).ok()).collect::<Option<_>>()?;
    (!shades.is_empty()).then_some((name, Material { finish, shades }))
}

/// The part on a line, and its mirror image if the line ends in `*`.
fn parts(line: &'static str, side: f32) -> Option<Vec<Part>> {
    let mut words = line.trim_end_matches('*').split_whitespace();
    let first = words.next()?;
    let (word, tone) = first.split_at(first.find(['+', '-']).unwrap_or(first.len()));
    let tone = if tone.is_empty() { 0.0 } else { tone.parse().ok()? };
    let stroke = match word {
        "~" => Stroke::Carve,
        "cut" => Stroke::Cut,
        _ => word.strip_prefix('~').map_or(Stroke::Add(word), Stroke::Inlay),
    };
    let shape = words.next()?;
    let numbers: Vec<f32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let solid = solid(shape, &numbers)?;
    let image = line.ends_with('*').then(|| solid.clone().mirrored(side));
    Some([solid].into_iter().chain(image).map(|solid| Part { stroke, tone, solid }).collect())
}

fn solid(shape: &str, numbers: &[f32]) -> Option<Solid> {
    let points = |numbers: &[f32]| -> Option<Vec<Point>> {
        let (pairs, rest) = numbers.as_chunks();
        (pairs.len() >= 2 && rest.is_empty()).then(|| pairs.to_vec())
    };
    Some(match (shape, numbers) {
        ("ball", &[x, y, across, down]) => Solid::Ball { centre: [x, y], radii: [across, down] },
        ("disc", &[x, y, across, down]) => Solid::Disc { centre: [x, y], radii: [across, down] },
        ("turn", &[axis, ref profile @ ..]) => Solid::Turned { axis, profile: points(profile)? },
        ("box", &[x, y, width, height, depth]) => {
            Solid::Block { corner: [x, y], size: [width, height], depth }
        }
        ("flat", corners) => Solid::Facet(points(corners)?),
        ("rod", &[radius, ref path @ ..]) => Solid::Rod { radius, path: points(path)? },
        ("ring", &[radius, x, y, across, down]) => {
            let point = |piece: u8| {
                let angle = f32::from(piece) * std::f32::consts::TAU / f32::from(RING_PIECES);
                [x + across * angle.cos(), y + down * angle.sin()]
            };
            Solid::Rod { radius, path: (0..=RING_PIECES).map(point).collect() }
        }
        _ => return None,
    })
}
