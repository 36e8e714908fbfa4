//! The pictures of landmarks, each in the materials of its region.

use super::model::{FLAME_FRAMES, Model};
use crate::raster::Sprite;
use crate::stone::places::{LandmarkKind, Region};

/// The frames of a landmark that is `side` pixels square: several if it has a flame.
pub(crate) fn landmark_frames(
    kind: LandmarkKind,
    region: Region,
    side: u32,
) -> impl Iterator<Item = Sprite> {
    let [body, trim, gem, leaf, pool, cap, fire] = match region {
        Region::Mossy => ["limestone", "bronze", "jade", "oak", "water", "oak", "fire"],
        Region::Sandstone => ["sandstone", "gold", "lapis", "gingko", "water", "paper", "fire"],
        Region::Ember => ["basalt", "copper", "ruby", "maple", "lava", "iron", "fire"],
        Region::Frost => ["marble", "silver", "crystal", "snow", "crystal", "snow", "coldfire"],
        Region::Deep => {
            ["nightstone", "jade", "amethyst", "glowcap", "glowcap", "glowcap", "coldfire"]
        }
    };
    let choices = [
        ("body", body),
        ("trim", trim),
        ("gem", gem),
        ("leaf", leaf),
        ("pool", pool),
        ("cap", cap),
        ("fire", fire),
    ];
    let has_flame = matches!(kind, LandmarkKind::Brazier | LandmarkKind::Shrine);
    let frames = if has_flame { FLAME_FRAMES } else { 1 };
    (0..frames).map(move |frame| Model::named(kind.word()).paint(side, &choices, frame))
}
