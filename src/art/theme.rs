//! The recipes in `tiles/themes/`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::embedded;
use crate::raster::Colour;
use crate::stone::places::Region;

/// The most themes that a tile's byte in a scenery can tell apart.
pub(super) const MAX_THEMES: usize = 8;

/// One of the built-in sets of colours and stonework.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme(pub(super) u8);

static RECIPES: LazyLock<Vec<(&str, Recipe)>> = LazyLock::new(|| {
    let read = |&(file, text): &(&'static str, &str)| {
        let recipe =
            toml::from_str(text).unwrap_or_else(|error| panic!("tiles/themes/{file}: {error}"));
        (file.trim_end_matches(".toml"), recipe)
    };
    let mut recipes: Vec<(&str, Recipe)> =
        embedded::files("tiles/themes").iter().map(read).collect();
    recipes.sort_by_key(|(_, recipe)| recipe.order);
    recipes.truncate(MAX_THEMES);
    recipes
});

impl Theme {
    pub(crate) fn all() -> impl Iterator<Item = Theme> {
        (0..RECIPES.len() as u8).map(Theme)
    }

    pub(crate) fn named(name: &str) -> Option<Theme> {
        Theme::all().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn name(self) -> &'static str {
        RECIPES[usize::from(self.0)].0
    }

    /// The region that has this look, if any has.
    pub(crate) fn region(self) -> Option<Region> {
        Region::named(self.name())
    }

    /// The theme `count` places on, going round.
    pub(crate) fn after(self, count: usize) -> Theme {
        Theme(((usize::from(self.0) + count) % RECIPES.len()) as u8)
    }

    pub(crate) fn recipe(self) -> &'static Recipe {
        &RECIPES[usize::from(self.0)].1
    }
}

/// Shades from dark to light, with nine blends between each and the next.
#[derive(Debug, Deserialize)]
#[serde(from = "Vec<Colour>")]
pub(crate) struct Ramp(Vec<Colour>);

impl From<Vec<Colour>> for Ramp {
    fn from(shades: Vec<Colour>) -> Ramp {
        let blends = shades
            .windows(2)
            .flat_map(|pair| (0..10).map(|tenths| pair[0].mix(pair[1], tenths * 256 / 10)));
        Ramp(blends.chain(shades.last().copied()).collect())
    }
}

impl Ramp {
    /// The colour at `tenths` along the ramp: 0 is its first shade, and 10 its second.
    #[inline]
    pub(crate) fn at(&self, tenths: i32) -> Colour {
        self.0[(tenths.max(0) as usize).min(self.0.len() - 1)]
    }
}

/// `tiles/README.md` explains each field.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    order: u32,
    pub(crate) wall: Ramp,
    pub(crate) floor: Ramp,
    pub(super) growth: Ramp,
    pub(super) ambient: Colour,
    pub(super) overgrown: u32,
    pub(super) masonry: Masonry,
    pub(super) flagstones: Flagstones,
}

impl Recipe {
    /// Wall, floor and trodden floor, as a map shows them.
    pub(crate) fn map_colours(&self) -> [Colour; 3] {
        [
            self.wall.at(5),
            self.floor.at(44).mix(self.wall.at(40), 60),
            self.floor.at(50).mix(Colour::WHITE, 130),
        ]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Masonry {
    pub(super) courses: Vec<i32>,
    pub(super) shortest: u32,
    pub(super) longest: u32,
    pub(super) worn: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Flagstones {
    pub(super) split: u32,
    pub(super) worn: u32,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_documented_themes_load_and_their_courses_fill_a_tile() {
        assert!(Theme::all().map(Theme::name).eq(["mossy", "sandstone", "deep", "ember", "frost"]));
        for theme in Theme::all() {
            assert_eq!(theme.recipe().masonry.courses.iter().sum::<i32>(), crate::art::TILE);
        }
    }
}
