//! Turns the look of every tile into the few rectangles of the `Ground:` notes.
//!
//! A rectangle changes only the tiles that its kind suits, and a later one wins. So a rectangle may
//! also cover tiles that do not suit it, and tiles of any kind that is written later. Each is grown
//! greedily from the first tile that is still uncovered.

use super::architecture::Architecture;
use super::city::City;
use super::map::{CellUse, cells_touching, tiles_of};
use super::rooms::RoomRole;
use crate::grid::{Dir, Grid, Pos, Rect};
use crate::stone::Tile;
use crate::stone::places::{GroundKind, GroundPatch};

/// The order of writing: kinds that cover much come first.
const ORDER: [GroundKind; 10] = {
    use GroundKind::*;
    [Rock, Water, Rubble, Pillar, Cave, Street, Court, Hall, Sanctum, Bridge]
};

pub(super) fn patches(city: &City) -> Vec<GroundPatch> {
    cover(&looks(city), &city.map.tiles)
}

/// The map's looks, with rock for what is plain in a cavern and the sanctum's floor for its room.
fn looks(city: &City) -> Grid<Option<GroundKind>> {
    let map = &city.map;
    let mut looks = map.ground.clone();
    let is_cavern = |cell| {
        map.uses.get(cell).is_some_and(|used| used != CellUse::Locked)
            && Architecture::of(city.plan.region(map.owners[cell])).is_cavern
    };
    for (tile, kind) in map.tiles.iter() {
        if looks[tile].is_none() && cells_touching(tile).positions().all(is_cavern) {
            looks[tile] = Some(if kind.is_solid() { GroundKind::Rock } else { GroundKind::Cave });
        }
    }
    // One tile of street by itself, as where a street cuts a plaza's wall, would look like a plate.
    for tile in map.ground.positions_where(|look| look == Some(GroundKind::Street)) {
        let is_street = |next| map.ground[next] == Some(GroundKind::Street);
        if !tile.neighbours().into_iter().any(is_street) {
            let mut beside = tile.neighbours().into_iter().filter_map(|next| map.ground[next]);
            looks[tile] = beside.find(|look| !look.blocks());
        }
    }
    for site in
        city.sites.iter().filter(|site| matches!(site.role, RoomRole::Sanctum | RoomRole::Seal))
    {
        for tile in tiles_of(site.cells).positions().filter(|&tile| !map.tiles[tile].is_solid()) {
            looks[tile] = Some(GroundKind::Sanctum);
        }
    }
    looks
}

fn cover(looks: &Grid<Option<GroundKind>>, tiles: &Grid<Tile>) -> Vec<GroundPatch> {
    let mut patches = Vec::new();
    let mut uncovered = looks.clone();
    for (place, &kind) in ORDER.iter().enumerate() {
        let may_cover = |tile: Pos| {
            tiles.get(tile).is_some_and(|terrain| {
                !kind.suits(terrain)
                    || looks[tile].is_some_and(|look| ORDER[place..].contains(&look))
            })
        };
        for first in looks.positions_where(|look| look == Some(kind)) {
            if uncovered[first].is_none() {
                continue;
            }
            let single = Rect::at(first, 1, 1);
            let gain =
                |area: &Rect| area.positions().filter(|&t| uncovered[t] == Some(kind)).count();
            let [wide, tall] =
                [[Dir::Right, Dir::Down, Dir::Left], [Dir::Down, Dir::Right, Dir::Left]].map(
                    |dirs| dirs.into_iter().fold(single, |area, dir| grow(area, dir, may_cover)),
                );
            let grown = if gain(&tall) > gain(&wide) { tall } else { wide };
            // Cut back to what it newly covers, which is easier to read and to edit.
            let mut area = single;
            for tile in grown.positions() {
                if uncovered[tile].take_if(|look| *look == kind).is_some() {
                    area = area.union(Rect::at(tile, 1, 1));
                }
            }
            patches.push(GroundPatch { area, kind });
        }
    }
    patches
}

fn grow(mut area: Rect, dir: Dir, may_cover: impl Fn(Pos) -> bool) -> Rect {
    loop {
        let next = area.edge(dir).moved(dir.offset().x, dir.offset().y);
        if !next.positions().all(&may_cover) {
            return area;
        }
        area = area.union(next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::random::Random;
    use crate::stone::places::Places;

    #[test]
    fn the_rectangles_give_back_every_look() {
        let mut random = Random::new(1, 0);
        for kinds in 1..=GroundKind::ALL.len() as u32 {
            let size = Size::new(17, 11);
            let tiles =
                Grid::from_fn(size, |_| [Tile::Wall, Tile::Floor][random.below(2) as usize]);
            let looks = Grid::from_fn(size, |tile| {
                Some(GroundKind::ALL[random.below(kinds) as usize])
                    .filter(|look| look.suits(tiles[tile]))
            });
            let places = Places { ground: cover(&looks, &tiles), ..Places::default() };
            assert_eq!(places.ground_kinds(&tiles), looks);
        }
    }
}
