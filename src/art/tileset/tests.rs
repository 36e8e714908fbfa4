use super::*;

const BLOCKING: [Cover; 7] = [
    Cover::Masonry,
    Cover::Rock,
    Cover::Rubble,
    Cover::Pillar,
    Cover::Plinth,
    Cover::Water,
    Cover::Lava,
];
const PAVINGS: [Paving; 8] = {
    use Paving::*;
    [Corridor, Chamber, Street, Hall, Court, Cave, Bridge, Sanctum]
};

fn brightness(pixel: u32) -> u32 {
    Colour(pixel).channels().iter().sum()
}

/// The tile of `cover` in the middle of `others`.
fn painted(region: Region, cover: Cover, others: Cover, pos: Pos) -> [[u32; 16]; 16] {
    let mut around = [others; 9];
    around[4] = cover;
    let mut tileset = Tileset::default();
    let number = tileset.number(TileLook::new(pos, |_| region, around, true));
    *tileset.pixels(number, 0)
}

#[test]
fn every_floor_has_a_joint_to_count_tiles_by() {
    for region in Region::ALL {
        for cover in PAVINGS.map(Cover::Floor) {
            let tile = painted(region, cover, cover, Pos::default());
            let row = |y: usize| tile[y][3..14].iter().map(|&pixel| brightness(pixel)).sum::<u32>();
            assert!(row(0) < row(1), "{region:?} {cover:?}");
        }
    }
}

#[test]
fn whatever_blocks_has_far_more_contrast_than_the_floor_of_a_puzzle() {
    let floor = Cover::Floor(Paving::Chamber);
    for region in Region::ALL {
        let contrast = |cover| {
            let tile = painted(region, cover, floor, Pos::new(1, 2));
            let levels = tile.as_flattened().iter().map(|&pixel| brightness(pixel));
            levels.clone().max().unwrap() - levels.min().unwrap()
        };
        for cover in BLOCKING {
            assert!(contrast(cover) > 2 * contrast(floor), "{region:?} {cover:?}");
        }
    }
}

#[test]
fn every_region_has_its_props_and_only_water_moves() {
    let mut tileset = Tileset::default();
    for region in Region::ALL {
        let cave = Cover::Floor(Paving::Cave);
        let settings = [
            (Cover::Masonry, cave),
            (Cover::Rock, Cover::Rock),
            (Cover::Water, Cover::Water),
            (cave, cave),
        ];
        for ((cover, below), x) in
            settings.into_iter().flat_map(|setting| [(setting, 0), (setting, 1)])
        {
            let mut around = [cover; 9];
            around[7] = below;
            let bare = TileLook::new(Pos::new(x, 0), |_| region, around, true);
            let [bare, dressed] = [bare, TileLook { dressing: Dressing::Prop, ..bare }]
                .map(|look| tileset.number(look));
            assert_ne!(tileset.pixels(bare, 0), tileset.pixels(dressed, 0), "{region:?} {cover:?}");
            assert_eq!(tileset.pixels(bare, 0) != tileset.pixels(bare, 1), cover == Cover::Water);
        }
    }
}
