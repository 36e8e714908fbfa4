use proptest::prelude::*;

use super::*;
use crate::stone::format::read_level;
use crate::testing::seeded;

const BOARD: &str = "\
###########
#P  G    E#
#   #     #
#####  ####
#####  ####
###########
";

const NOTES: &str = "\
District: 2,2 mossy The Weeping Cloister | 泣泪回廊
District: 10,2 frost
Landmark: 1,4 3x3 statue
Ground: water 8,4 3x2 4,4 2x1
Ground: hall 6,2 5x4
Waymarks: 6,2 r 7,4 u
";

fn level(notes: &str) -> Level {
    read_level(&format!("{BOARD}{notes}")).unwrap()
}

fn read(key: &str, value: &str) -> (Places, Vec<PlaceError>) {
    Places::read(&[(key.into(), value.into())], Some(level("").board.tiles()))
}

#[test]
fn notes_are_written_as_they_were_read() {
    let level = level(NOTES);
    let places = Places::of(&level);
    assert_eq!(places.districts[0].name.chinese.as_deref(), Some("泣泪回廊"));
    assert_eq!(places.landmarks[0].area, Rect::new(0, 3, 3, 3));
    assert_eq!(places.notes(), level.extra);
    for (key, value) in [
        ("Waymarks", "none"),
        ("Relic", "3,3 Cup"),
        ("Relic", "3,3 Cup | | Drink up."),
        ("Relic", "3,3 Cup | 杯 | Drink up. | 干了。"),
    ] {
        let notes = [(key.to_owned(), value.to_owned())];
        assert_eq!(Places::read(&notes, None).0.notes(), notes);
    }
}

#[test]
fn a_chinese_keyboard_can_type_them() {
    let typed = read("district", "２，２　Mossy 回廊｜");
    assert_eq!(typed, read("District", "2,2 mossy | 回廊"));
    assert_eq!(typed.0.districts[0].name.english, "回廊");
}

#[test]
fn a_faulty_note_is_left_out_and_its_fault_is_pointed_at() {
    use PlaceFault::*;
    for (key, value, offset, fault) in [
        ("District", "north", 0, ExpectedPlace),
        ("District", "0,1 mossy", 0, ExpectedPlace),
        ("District", "1,1 mossy", 0, OnWall(Pos::new(0, 0))),
        ("District", "2,2 damp", 4, ExpectedWord(Region::WORDS)),
        ("District", "2,2 deep a | b | c", 17, ExpectedEnd),
        ("Landmark", "1,4 2x3 well", 0, LandmarkSize),
        ("Landmark", "1,3 3x3 well", 0, NotAWall(Pos::new(1, 2))),
        ("Landmark", "1,4 3x3", 7, ExpectedWord(LandmarkKind::WORDS)),
        ("Ground", "rock", 4, ExpectedPlace),
        ("Ground", "rock 1,1 2x2 3,3 0x1", 17, ExpectedSize),
        ("Ground", "rock 1,1 2x2 11,1 2x1", 13, OffBoard(Pos::new(11, 0))),
        ("Ground", &format!("rock{}", " 1,1 11x6".repeat(17)), 149, TooMuchGround),
        ("Waymarks", "2,2 r 2,2 l", 6, Taken(Pos::new(1, 1))),
        ("Relic", "2,2 Cup", 0, NotARelic(Pos::new(1, 1))),
        ("Waymarks", "2,2 right", 4, ExpectedWord(&["l", "u", "r", "d"])),
    ] {
        let error = PlaceError { note: 0, offset, fault };
        assert_eq!(read(key, value), (Places::default(), vec![error]), "{key}: {value}");
    }
}

#[test]
fn each_kind_of_ground_takes_only_the_tiles_that_it_suits() {
    let level = level("Ground: water 1,1 11x6\nGround: hall 1,1 5x6\nGround: rock 1,1 2x2\n");
    let kinds = Places::of(&level).ground_kinds(level.board.tiles());
    let found = [(0, 0), (1, 1), (4, 0), (6, 1)].map(|(x, y)| kinds[Pos::new(x, y)]);
    assert_eq!(
        found,
        [Some(GroundKind::Rock), Some(GroundKind::Hall), Some(GroundKind::Water), None]
    );
}

#[test]
fn notes_turn_with_the_board_and_are_cut_with_it() {
    let before = Places::of(&level(NOTES));
    let mut places = before.clone();
    places.transform(|pos| Pos::new(5 - pos.y, pos.x));
    assert_eq!(places.waymarks.as_ref().unwrap()[0], (Pos::new(4, 5), Dir::Down));
    assert_eq!(places.ground[0].area, Rect::new(1, 7, 2, 3));
    places.transform(|pos| Pos::new(pos.y, 5 - pos.x));
    assert_eq!(places, before);
    places.crop(Size::new(6, 5));
    let values: Vec<String> = places.notes().into_iter().skip(1).map(|(_, value)| value).collect();
    assert_eq!(values, ["water 4,4 2x1", "hall 6,2 1x4", "6,2 r"]);
}

/// The gates passed and the steps taken from `anchor` to each tile, by relaxing until none improves.
fn costs_from(tiles: &Grid<Tile>, anchor: Pos) -> Grid<Option<(u32, u32)>> {
    let mut costs = Grid::filled(tiles.size(), None);
    costs[anchor] = Some((0, 0));
    let mut pending = vec![anchor];
    while let Some(pos) = pending.pop() {
        let (gates, steps) = costs[pos].unwrap();
        let cost = (gates + u32::from(tiles[pos] == Tile::Gate), steps + 1);
        for next in pos.neighbours() {
            let is_open = tiles.get(next).is_some_and(|tile| !tile.is_solid());
            if is_open && costs[next].is_none_or(|known| cost < known) {
                costs[next] = Some(cost);
                pending.push(next);
            }
        }
    }
    costs
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_tile_goes_to_the_anchor_behind_the_fewest_gates_and_then_steps(
        cells in prop::collection::vec(0..6_usize, 64),
        anchors in prop::collection::vec((0..8, 0..8), 1..5),
    ) {
        let kinds = [Tile::Wall, Tile::Gate, Tile::Gate, Tile::Floor, Tile::Floor, Tile::Pit];
        let mut tiles = Grid::from_fn(Size::new(8, 8), |pos| kinds[cells[(pos.y * 8 + pos.x) as usize]]);
        let districts: Vec<District> = anchors
            .iter()
            .map(|&(x, y)| District { anchor: Pos::new(x, y), region: Region::Deep, name: Wording::default() })
            .collect();
        districts.iter().for_each(|district| tiles[district.anchor] = Tile::Floor);
        let costs: Vec<_> = districts.iter().map(|district| costs_from(&tiles, district.anchor)).collect();
        let map = DistrictMap::new(&tiles, &districts);
        for pos in tiles.size().positions() {
            let chosen = map.at(pos).expect("every tile has a district");
            prop_assert_eq!(costs[chosen][pos], costs.iter().filter_map(|costs| costs[pos]).min());
        }
    }

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(
        key in prop::sample::select(&PlaceKey::ALL[..]),
        words in prop::collection::vec(
            prop::sample::select(&["2,2", "1,4", "3x3", "4096x4096", "deep", "well", "cave", "r", "|", "石", "none"][..]),
            0..6,
        ),
    ) {
        let (places, errors) = Places::read(&[(key.name().into(), words.join(" "))], None);
        prop_assert_eq!(errors.is_empty(), places != Places::default());
        prop_assert_eq!(Places::read(&places.notes(), None), (places, vec![]));
    }
}
