//! What grows, hangs and stands on tiles. It follows from a tile's place, so it needs no note.

use rustc_hash::FxHashMap;

use super::relief::Neighbours;
use super::style::RegionStyle;
use super::{Cover, Paving, TileLook};
use crate::art::TILE;
use crate::art::landmark::materials_of;
use crate::art::model::Model;
use crate::art::noise::{hash, smooth};
use crate::art::sheet::Sheet;
use crate::grid::{Dir, Pos};
use crate::raster::{Colour, Sprite};
use crate::stone::places::Region;

/// The models that each region has for the tops of thick walls.
const TOP_MODELS: u32 = 2;
/// The models of heaps of fallen stone.
const RUBBLE_MODELS: u32 = 4;
/// Drifts of growth repeat after this many tiles.
const DRIFT_PERIOD: i32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Dressing {
    Bare,
    /// With a patch of moss or snow.
    Grown,
    Prop,
}

impl Dressing {
    /// Growth comes in drifts, and so does what stands on top of thick walls, where a tile
    /// `is_inside`. Other props are scattered thinly.
    pub(super) fn at(pos: Pos, region: Region, cover: Cover, is_inside: bool) -> Dressing {
        let style = RegionStyle::of(region);
        let drifted = |percent: i32| {
            let wrapped = Pos::new(pos.x.rem_euclid(DRIFT_PERIOD), pos.y.rem_euclid(DRIFT_PERIOD));
            percent * (60 + smooth(wrapped, 12, 4, DRIFT_PERIOD)) / 60
        };
        let (growth_percent, prop_percent) = match cover {
            Cover::Masonry | Cover::Rock if is_inside => (style.overgrown, drifted(style.wooded)),
            Cover::Masonry => (style.overgrown, 13),
            Cover::Rock => (style.overgrown, 0),
            Cover::Rubble => return Dressing::Prop,
            Cover::Floor(Paving::Corridor) => (style.overgrown / 2, 6),
            Cover::Floor(Paving::Court | Paving::Cave) => (0, 12),
            Cover::Water | Cover::Lava if is_inside => (0, 7),
            _ => return Dressing::Bare,
        };
        let roll = (hash(pos, 11) % 100) as i32;
        if roll < prop_percent {
            Dressing::Prop
        } else if growth_percent > 0 && 100 - roll <= drifted(growth_percent) {
            Dressing::Grown
        } else {
            Dressing::Bare
        }
    }
}

/// Where a prop's picture comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PropSource {
    TopModel,
    RubbleModel,
    /// The frames of the region's sprite whose name ends in this.
    Sheet(&'static str),
}

/// The props painted so far, each already in its region's light.
#[derive(Debug, Default)]
pub(super) struct Props(FxHashMap<(Region, PropSource, u32), Sprite>);

impl Props {
    pub(super) fn of(&mut self, look: TileLook) -> Option<&Sprite> {
        let variant = look.variant();
        let (source, number) = match look.cover {
            _ if look.dressing != Dressing::Prop => return None,
            Cover::Masonry | Cover::Rock if look.joined == Neighbours::ALL => {
                (PropSource::TopModel, variant % TOP_MODELS)
            }
            Cover::Rubble => (PropSource::RubbleModel, variant % RUBBLE_MODELS),
            Cover::Masonry if !look.joined.has(Dir::Down) => (PropSource::Sheet("wall"), variant),
            Cover::Water | Cover::Lava => (PropSource::Sheet("water"), variant),
            Cover::Floor(_) => (PropSource::Sheet("floor"), variant),
            _ => return None,
        };
        let key = (look.region, source, number);
        Some(self.0.entry(key).or_insert_with(|| source.paint(look.region, number)))
    }
}

impl PropSource {
    fn paint(self, region: Region, number: u32) -> Sprite {
        let (style, word) = (RegionStyle::of(region), region.word());
        let model = |name: &str| {
            let model = Model::named(&format!("{name}-{}", number + 1));
            (model.paint(TILE as u32, &materials_of(region), 0), style.ambient)
        };
        let (sprite, light) = match self {
            PropSource::TopModel => model(&format!("{word}-top")),
            PropSource::RubbleModel => model("rubble"),
            PropSource::Sheet(place) => {
                let frames = Sheet::get().frames(&format!("{word}-{place}"));
                (frames[number as usize % frames.len()].clone(), style.glow)
            }
        };
        Sprite::from_fn(sprite.size(), |pos| {
            let (colour, opacity) = sprite.pixel(pos);
            (colour.lit_by(light), opacity)
        })
    }
}

/// A pixel of `ground` with `prop` over it. A prop smaller than a tile lies towards one corner,
/// away from the middle, where a stone or a find would be.
pub(super) fn overlaid(ground: Colour, prop: &Sprite, look: TileLook, pos: Pos) -> Colour {
    let room = Pos::new(TILE - prop.size().width as i32, TILE - prop.size().height as i32);
    let [is_right, is_low] = look.phase.map(|phase| i32::from(phase != 1));
    let (colour, opacity) = prop.pixel(pos - Pos::new(room.x * is_right, room.y * is_low));
    ground.mix(colour, u32::from(opacity) + u32::from(opacity >> 7))
}
