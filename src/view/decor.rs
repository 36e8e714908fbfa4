//! All that the picture of a level needs and that no move changes.

use super::runes::{Rune, Runes};
use super::scenery::{Scenery, Theming};
use super::sights::{Landmarks, Relic};
use crate::art::Theme;
use crate::grid::{Dir, Pos};
use crate::stone::places::{District, DistrictMap, Landmark, Places, Region};
use crate::stone::{Board, Level, Tile, Waymark, waymarks};

/// A level with more tiles than this changes theme at each gate, unless it names one.
const LEAST_WITH_SEVERAL_THEMES: usize = 40 * 22;

/// The lists are in reading order.
#[derive(Debug)]
pub(crate) struct Decor {
    pub(crate) scenery: Scenery,
    pub(super) runes: Runes,
    districts: Vec<District>,
    district_map: Option<DistrictMap>,
    pub(super) landmarks: Landmarks,
    relics: Vec<Relic>,
    /// The relics and tablets.
    pub(super) finds: Vec<Pos>,
    /// Those that the game has worked out.
    pub(super) waymarks: Vec<Waymark>,
    /// Those of a `Waymarks:` note, which take their place.
    pub(super) noted_waymarks: Option<Vec<(Pos, Dir)>>,
}

impl Decor {
    /// Takes time in line with the level's size, so it belongs off the event loop.
    pub(crate) fn new(level: &Level) -> Decor {
        let (board, start) = (&level.board, level.board.start());
        let mut places = Places::of(level);
        let district_map = (!places.districts.is_empty())
            .then(|| DistrictMap::new(board.tiles(), &places.districts));
        let own_region = region_of_theme(level);
        let region_at = |pos| {
            let district = district_map.as_ref().and_then(|map| map.at(pos));
            district.map_or(own_region, |district| places.districts[district].region)
        };
        let theming = match level.theme.as_deref().and_then(Theme::named) {
            None if board.size().area() > LEAST_WITH_SEVERAL_THEMES && !places.has_scenery() => {
                Theming::ByGate { first: Theme::default(), start }
            }
            theme => Theming::One { theme: theme.unwrap_or_default(), start },
        };
        let scenery =
            Scenery::with_places(board.tiles(), board.stones(), theming, &places, region_at);
        let (landmarks, relics) =
            (Landmarks::new(&places, region_at), Relic::all(board, &places, region_at));
        let runes = if places.has_scenery() { Runes::spread } else { Runes::of };
        places.waymarks.iter_mut().for_each(|marks| marks.sort_unstable());
        Decor {
            scenery,
            runes: runes(board.links()),
            districts: places.districts,
            district_map,
            landmarks,
            relics,
            finds: board
                .tiles()
                .positions_where(|tile| matches!(tile, Tile::Relic | Tile::Tablet))
                .collect(),
            waymarks: Vec::new(),
            noted_waymarks: places.waymarks,
        }
    }

    /// Works out waymarks, unless the level has its own.
    pub(crate) fn with_waymarks(self, board: &Board) -> Decor {
        if self.noted_waymarks.is_some() {
            self
        } else {
            Decor { waymarks: waymarks(board), ..self }
        }
    }

    pub(crate) fn rune(&self, pos: Pos, tile: Tile) -> Rune {
        self.runes.at(pos, tile)
    }

    /// `None` in a level with no districts.
    pub(crate) fn district_map(&self) -> Option<&DistrictMap> {
        self.district_map.as_ref()
    }

    pub(crate) fn districts(&self) -> &[District] {
        &self.districts
    }

    /// The district that holds `pos`, and its number.
    pub(crate) fn district_at(&self, pos: Pos) -> Option<(usize, &District)> {
        self.district_map()?.at(pos).map(|number| (number, &self.districts[number]))
    }

    /// That of the district that holds `pos`, or else the one whose theme the ground there has.
    pub(crate) fn region_at(&self, pos: Pos) -> Region {
        let of_district = self.district_at(pos).map(|(_, district)| district.region);
        let of_theme = || self.scenery.ground(pos).theme().region();
        of_district.or_else(of_theme).unwrap_or(Region::Mossy)
    }

    /// The landmark that `pos` is in or touches.
    pub(crate) fn landmark_by(&self, pos: Pos) -> Option<Landmark> {
        self.landmarks.by(pos)
    }

    pub(crate) fn relics(&self) -> &[Relic] {
        &self.relics
    }

    pub(crate) fn relic_at(&self, pos: Pos) -> Option<&Relic> {
        let found = self.relics().binary_search_by_key(&pos, |relic| relic.pos).ok()?;
        Some(&self.relics[found])
    }
}

/// The region of a level that has no districts.
pub(super) fn region_of_theme(level: &Level) -> Region {
    level.theme.as_deref().and_then(Region::named).unwrap_or(Region::Mossy)
}
