//! The districts' names, in English and Chinese.
//!
//! A name is an epithet and a place from its region's lists, which are shuffled and then walked
//! through together. Their lengths, 13 and 11, have no common factor, so a pair comes round again
//! only after 143 districts, and no expedition's region has that many. A district whose shape
//! is plain to see is named after that instead, so that its name tells what lies ahead.

use super::city::City;
use super::crossings::Crossing;
use super::dice::{one_of, shuffle};
use crate::random::Random;
use crate::stone::places::{Region, Wording};

/// English, then Chinese.
type WordPair = (&'static str, &'static str);

#[derive(Clone, Copy)]
struct RegionWords {
    epithets: [WordPair; 13],
    places: [WordPair; 11],
}

/// Deals out names, each region's in a random order.
pub(crate) struct NameSupply([(RegionWords, usize); Region::ALL.len()]);

impl NameSupply {
    pub(crate) fn new(random: &mut Random) -> NameSupply {
        NameSupply(WORDS.map(|mut words| {
            shuffle(random, &mut words.epithets);
            shuffle(random, &mut words.places);
            (words, 0)
        }))
    }

    pub(crate) fn deal(&mut self, region: Region) -> Wording {
        let (epithet, place) = self.deal_words(region);
        wording(epithet, place)
    }

    fn deal_words(&mut self, region: Region) -> (WordPair, WordPair) {
        let (RegionWords { epithets, places }, dealt) = &mut self.0[region as usize];
        let words = (epithets[*dealt % epithets.len()], places[*dealt % places.len()]);
        *dealt += 1;
        words
    }
}

/// One for each district.
pub(super) fn names(city: &City, random: &mut Random) -> Vec<Wording> {
    let mut supply = NameSupply::new(random);
    let mut names = Vec::new();
    for (district, &crossing) in city.crossings.iter().enumerate() {
        let (epithet, place) = supply.deal_words(city.plan.region(district));
        let telling = random.pick(places_of(crossing)).map(|place| wording(epithet, place));
        let name = telling.filter(|name| !names.contains(name));
        names.push(name.unwrap_or_else(|| wording(epithet, place)));
    }
    names[city.plan.last] = wording(one_of(random, &SANCTUM_EPITHETS), ("Sanctum", "圣所"));
    names
}

/// None of these is in a region's own list.
fn places_of(crossing: Crossing) -> &'static [WordPair] {
    match crossing {
        Crossing::Avenue | Crossing::Palace => &[],
        Crossing::Labyrinth => &[("Labyrinth", "迷宫"), ("Coil", "盘道")],
        Crossing::Causeways => &[("Isles", "群岛"), ("Causeway", "栈道")],
        Crossing::Hypostyle => &[("Pillars", "柱林"), ("Hall", "大殿")],
        Crossing::Wilds => &[("Trails", "野径"), ("Wilds", "荒野")],
        Crossing::Ford => &[("Ford", "渡口"), ("Channel", "长渠")],
    }
}

fn wording(epithet: WordPair, place: WordPair) -> Wording {
    Wording {
        english: format!("The {} {}", epithet.0, place.0),
        chinese: Some(format!("{}{}", epithet.1, place.1)),
    }
}

const SANCTUM_EPITHETS: [WordPair; 5] = [
    ("Innermost", "至深"),
    ("Unopened", "未启"),
    ("Patient", "静候"),
    ("Founders'", "先民"),
    ("Last", "终末"),
];

/// In the order of [`Region::ALL`].
#[rustfmt::skip]
const WORDS: [RegionWords; 5] = [
    RegionWords {
        epithets: [
            ("Weeping", "垂泪"), ("Ivied", "青藤"), ("Drowsy", "春眠"), ("Heron's", "苍鹭"),
            ("Dewy", "朝露"), ("Tangled", "乱枝"), ("Beekeeper's", "蜂鸣"), ("Ferny", "蕨影"),
            ("Rainy", "听雨"), ("Willow", "垂柳"), ("Snail's", "蜗行"), ("Unweeded", "荒草"),
            ("Firefly", "流萤"),
        ],
        places: [
            ("Cloister", "回廊"), ("Garden", "花园"), ("Orchard", "果园"), ("Walk", "小径"),
            ("Arbour", "花架"), ("Close", "深巷"), ("Green", "草坪"), ("Hermitage", "隐庐"),
            ("Grove", "树林"), ("Nursery", "苗圃"), ("Yard", "小院"),
        ],
    },
    RegionWords {
        epithets: [
            ("Gilded", "鎏金"), ("Noonday", "正午"), ("Scribes'", "书吏"), ("Thirsty", "枯泉"),
            ("Lion", "石狮"), ("Saffron", "橙黄"), ("Windworn", "风蚀"), ("Caravan", "驼铃"),
            ("Salt", "白盐"), ("Weighers'", "权衡"), ("Amber", "琥珀"), ("Dusty", "落尘"),
            ("Falcon", "猎隼"),
        ],
        places: [
            ("Bazaar", "集市"), ("Colonnade", "柱廊"), ("Temple", "神庙"), ("Forum", "广场"),
            ("Granary", "粮仓"), ("Archive", "书库"), ("Terrace", "高台"), ("Tribunal", "公堂"),
            ("Treasury", "府库"), ("Avenue", "大道"), ("Quarter", "街坊"),
        ],
    },
    RegionWords {
        epithets: [
            ("Smouldering", "余烬"), ("Copper", "赤铜"), ("Sooty", "煤烟"), ("Roaring", "轰鸣"),
            ("Cinder", "炉渣"), ("Bellfounders'", "铸钟"), ("Molten", "熔金"), ("Ashen", "飞灰"),
            ("Salamander", "火蜥"), ("Sleepless", "不眠"), ("Brimstone", "硫磺"), ("Iron", "黑铁"),
            ("Scorched", "焦土"),
        ],
        places: [
            ("Forge", "锻炉"), ("Kilns", "窑场"), ("Foundry", "铸坊"), ("Crucible", "坩埚"),
            ("Armoury", "武库"), ("Hearth", "火塘"), ("Works", "工场"), ("Chimneys", "烟道"),
            ("Barracks", "营房"), ("Mint", "钱局"), ("Quarry", "石场"),
        ],
    },
    RegionWords {
        epithets: [
            ("Silver", "银霜"), ("Hushed", "寂雪"), ("Swan", "天鹅"), ("Moonlit", "月照"),
            ("Glass", "琉璃"), ("Midwinter", "隆冬"), ("Pale", "素白"), ("Skaters'", "冰嬉"),
            ("Northern", "朔风"), ("Plum Blossom", "寒梅"), ("Shivering", "凛冽"),
            ("Regent's", "摄政"), ("Starlit", "星辉"),
        ],
        places: [
            ("Palace", "宫苑"), ("Gallery", "画廊"), ("Canals", "水巷"), ("Quay", "码头"),
            ("Pavilion", "亭台"), ("Ballroom", "舞厅"), ("Observatory", "天台"), ("Baths", "浴池"),
            ("Court", "庭院"), ("Embassy", "使馆"), ("Promenade", "长堤"),
        ],
    },
    RegionWords {
        epithets: [
            ("Whispering", "低语"), ("Sunless", "无光"), ("Dripping", "滴水"), ("Echoing", "回声"),
            ("Moth", "夜蛾"), ("Nameless", "无名"), ("Glimmering", "微光"), ("Sunken", "沉没"),
            ("Dreaming", "长梦"), ("Blindfish", "盲鱼"), ("Violet", "幽紫"), ("Forgotten", "遗忘"),
            ("Mushroom", "菌伞"),
        ],
        places: [
            ("Grotto", "石窟"), ("Crypt", "地宫"), ("Cistern", "暗池"), ("Warren", "迷穴"),
            ("Chasm", "裂谷"), ("Catacombs", "墓道"), ("Roots", "根脉"), ("Cavern", "溶洞"),
            ("Cellars", "地窖"), ("Mine", "矿井"), ("Abyss", "深渊"),
        ],
    },
];
