//! Pictures that can be painted at any size and in any material: landmarks and relics.
//!
//! A model in `tiles/models/` is a list of simple solids, from back to front. Painting gives each
//! pixel the shade of the last solid that covers it, lets each solid throw a pixel of shadow on
//! those behind it, rounds the shades to the material's ramp, and draws an outline round the whole.

mod read;
mod solid;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use solid::Solid;

use super::noise::jitter;
use crate::grid::{Grid, Pos, Rect, Size};
use crate::raster::{Colour, Sprite};

const OUTLINE: Colour = Colour(0x120f1a);
/// The pictures in which a flame goes through its motion.
pub(super) const FLAME_FRAMES: u32 = 4;

static MODELS: LazyLock<BTreeMap<&str, Model>> = LazyLock::new(read::models);
static MATERIALS: LazyLock<BTreeMap<&str, Material>> = LazyLock::new(read::materials);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finish {
    Smooth,
    /// Mottled, as stone and leaves are.
    Rough,
    /// With stronger lights and darks, as metal has.
    Glossy,
    /// Sways from frame to frame, and has no shadow and no outline.
    Flame,
}

#[derive(Debug)]
struct Material {
    finish: Finish,
    /// From dark to light.
    shades: Vec<Colour>,
}

/// What a part does to the pixels that its solid covers.
#[derive(Clone, Copy, Debug)]
enum Stroke {
    /// Adds the solid, in the material of this name.
    Add(&'static str),
    /// Changes the material of what is there already, and keeps its form.
    Inlay(&'static str),
    /// Only lightens or darkens what is there.
    Carve,
    Cut,
}

#[derive(Debug)]
struct Part {
    stroke: Stroke,
    /// Shades to add.
    tone: f32,
    solid: Solid,
}

#[derive(Debug)]
pub(super) struct Model {
    /// The side of the square in which its numbers are measured.
    side: f32,
    parts: Vec<Part>,
}

/// One pixel of a picture in the making.
#[derive(Clone, Copy)]
struct Speck {
    material: &'static Material,
    /// 0 is the middle of the material's ramp.
    shade: f32,
    /// The index of the part that added it.
    layer: usize,
}

impl Model {
    /// Panics if there is none: a test paints every model that the game asks for.
    pub(super) fn named(name: &str) -> &'static Model {
        MODELS.get(name).unwrap_or_else(|| panic!("there is no model `{name}`"))
    }

    /// A picture `side` pixels square. `choices` maps the model's words, such as `body`, to
    /// materials. A part whose word is neither chosen nor a material is left out.
    pub(super) fn paint(&self, side: u32, choices: &[(&str, &str)], frame: u32) -> Sprite {
        let material = |word: &str| {
            let chosen = choices.iter().find(|choice| choice.0 == word);
            MATERIALS.get(chosen.map_or(word, |choice| choice.1))
        };
        let mut specks = Grid::filled(Size::new(side, side), None::<Speck>);
        // The outermost pixels are kept for the outline.
        let inside = Rect::of(specks.size()).inset(1, 1);
        let unit = (self.side - 2.0) / inside.width.max(1) as f32;
        for (layer, &Part { stroke, tone, ref solid }) in self.parts.iter().enumerate() {
            let chosen = match stroke {
                Stroke::Add(word) | Stroke::Inlay(word) => material(word),
                Stroke::Carve | Stroke::Cut => None,
            };
            let is_flame = chosen.is_some_and(|material| material.finish == Finish::Flame);
            let [first, last] = solid.bounds().map(|corner| corner.map(|at| (at / unit) as i32));
            let reach = Rect::between(Pos::new(first[0], first[1]), Pos::new(last[0], last[1]));
            for pos in reach.inset(-3, -2).within(inside).positions() {
                let [x, y] = [pos.x, pos.y].map(|at| (at as f32 - 0.5) * unit + 1.0);
                let sway = if is_flame { sway(y, frame) } else { 0.0 };
                let Some(light) = solid.light_at([x + sway, y], unit) else { continue };
                let toned = specks[pos].map(|speck| Speck { shade: speck.shade + tone, ..speck });
                specks[pos] = match (stroke, chosen) {
                    (Stroke::Add(_), Some(material)) => {
                        Some(Speck { material, shade: material.contrast() * light + tone, layer })
                    }
                    (Stroke::Inlay(_), Some(material)) => {
                        toned.map(|speck| Speck { material, ..speck })
                    }
                    (Stroke::Add(_) | Stroke::Inlay(_), None) => specks[pos],
                    (Stroke::Carve, _) => toned,
                    (Stroke::Cut, _) => None,
                };
            }
        }
        Sprite::from_fn(specks.size(), |pos| pixel(&specks, pos))
    }
}

#[cfg(test)]
pub(super) fn is_material(name: &str) -> bool {
    MATERIALS.contains_key(name)
}

/// How far a flame leans at height `y`.
fn sway(y: f32, frame: u32) -> f32 {
    (y * 0.55 + frame as f32 * std::f32::consts::TAU / FLAME_FRAMES as f32).sin() * 1.1
}

fn pixel(specks: &Grid<Option<Speck>>, pos: Pos) -> (Colour, u8) {
    let solid_at =
        |pos| specks.get(pos).flatten().filter(|speck| speck.material.finish != Finish::Flame);
    let Some(Speck { material, shade, layer }) = specks[pos] else {
        let is_outline = pos.neighbours().into_iter().any(|near| solid_at(near).is_some());
        return (OUTLINE, if is_outline { 255 } else { 0 });
    };
    let [left, up, right, down] = pos.neighbours().map(|near| solid_at(near).map(|at| at.layer));
    let relief = match Some(layer) {
        _ if material.finish == Finish::Flame => 0.0,
        own if up > own || left > own => -1.3,
        own if up < own || left < own => 0.6,
        own if down < own || right < own => -0.6,
        _ => 0.0,
    };
    let grain = match material.finish {
        Finish::Rough => jitter(Pos::new(pos.x / 2, pos.y), layer as u32, 8) as f32 / 25.0,
        _ => 0.0,
    };
    let last = material.shades.len() - 1;
    let index = (last as f32 / 2.0 + shade + relief + grain).round().max(0.0) as usize;
    (material.shades[index.min(last)], 255)
}

impl Material {
    /// The shades between a surface that faces the viewer and one that faces the light.
    fn contrast(&self) -> f32 {
        if self.finish == Finish::Glossy { 2.1 } else { 1.6 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words that the game chooses materials for.
    const CHOSEN: [&str; 6] = ["body", "trim", "gem", "leaf", "pool", "cap"];

    #[test]
    fn every_part_names_a_material_or_a_word_that_the_game_chooses_one_for() {
        for (name, model) in &*MODELS {
            for part in &model.parts {
                if let Stroke::Add(word) | Stroke::Inlay(word) = part.stroke {
                    assert!(CHOSEN.contains(&word) || is_material(word), "{name}: {word}");
                }
            }
        }
    }
}
