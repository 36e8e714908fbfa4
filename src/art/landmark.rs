//! The pictures of landmarks, each in the materials of its region.

use super::model::{FLAME_FRAMES, Model};
use crate::grid::{Pos, Size};
use crate::raster::{Colour, Sprite};
use crate::stone::places::{LandmarkKind, Region};

/// Sets an icon off from the map, whatever lies under it.
const HALO: Colour = Colour(0xf0ead8);

/// The material that `region` chooses for each word of a model.
pub(super) fn materials_of(region: Region) -> [(&'static str, &'static str); 7] {
    let [body, trim, gem, leaf, pool, cap, fire] = match region {
        Region::Mossy => ["limestone", "bronze", "jade", "oak", "water", "oak", "fire"],
        Region::Sandstone => ["sandstone", "gold", "lapis", "gingko", "water", "paper", "fire"],
        Region::Ember => ["basalt", "copper", "ruby", "maple", "lava", "iron", "fire"],
        Region::Frost => ["marble", "silver", "crystal", "snow", "crystal", "snow", "coldfire"],
        Region::Deep => {
            ["nightstone", "jade", "amethyst", "glowcap", "glowcap", "glowcap", "coldfire"]
        }
    };
    [
        ("body", body),
        ("trim", trim),
        ("gem", gem),
        ("leaf", leaf),
        ("pool", pool),
        ("cap", cap),
        ("fire", fire),
    ]
}

/// The frames of a landmark that is `side` pixels square: several if it has a flame.
pub(crate) fn landmark_frames(kind: LandmarkKind, region: Region, side: u32) -> Vec<Sprite> {
    let has_flame = matches!(kind, LandmarkKind::Brazier | LandmarkKind::Shrine);
    let paint = |frame| Model::named(kind.word()).paint(side, &materials_of(region), frame);
    (0..if has_flame { FLAME_FRAMES } else { 1 }).map(paint).collect()
}

/// A landmark as a map shows it, `side` pixels square.
pub(crate) fn landmark_icon(kind: LandmarkKind, region: Region, side: u32) -> Sprite {
    let picture = Model::named(kind.word()).paint(side - 2, &materials_of(region), 0);
    Sprite::from_fn(Size::new(side, side), |pos| {
        let pos = pos - Pos::new(1, 1);
        let is_halo = picture.pixel(pos).1 == 0
            && pos.neighbours().iter().any(|&near| picture.pixel(near).1 > 0);
        if is_halo { (HALO, 210) } else { picture.pixel(pos) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_kinds_of_landmark_differ_in_outline_even_as_icons() {
        let outlines = LandmarkKind::ALL.map(|kind| {
            let icon = landmark_icon(kind, Region::Deep, 15);
            icon.size().positions().map(|pos| icon.pixel(pos).1).collect::<Vec<_>>()
        });
        for (first, outline) in outlines.iter().enumerate() {
            for (second, other) in outlines[..first].iter().enumerate() {
                let differing = outline.iter().zip(other).filter(|(a, b)| a != b).count();
                assert!(differing >= 15, "kinds {first} and {second} differ in {differing} pixels");
            }
        }
    }

    #[test]
    fn every_region_has_its_materials_and_a_flame_moves() {
        for region in Region::ALL {
            let frames = landmark_frames(LandmarkKind::Brazier, region, 24);
            let differs = |pos| frames[0].pixel(pos) != frames[1].pixel(pos);
            assert!(frames[0].size().positions().any(differs), "{region:?}");
            assert!(
                materials_of(region).iter().all(|(_, name)| super::super::model::is_material(name))
            );
        }
    }
}
