//! What each relic is: its form, material and ornament, whose it was, and which line it bears.
//!
//! A level's relics are dealt in rounds, in an order that its hash decides. A round has every form
//! once, each with its next line, so no inscription comes twice until all are used up.

use serde::{Deserialize, Serialize};

use super::model::Model;
use crate::random::Random;
use crate::raster::Sprite;
use crate::stone::places::Region;

/// The models in `tiles/models/relics.txt`. Journals store places in this list and the next, and
/// `text::relics` follows their order.
pub(crate) const RELIC_FORMS: [&str; 32] = [
    "cup",
    "vase",
    "teapot",
    "bowl",
    "lamp",
    "handbell",
    "key",
    "crown",
    "ring",
    "mask",
    "mirror",
    "comb",
    "coin",
    "die",
    "dagger",
    "helmet",
    "fish",
    "owl",
    "cat",
    "turtle",
    "frog",
    "hourglass",
    "horn",
    "drum",
    "scroll",
    "seal",
    "spoon",
    "egg",
    "fan",
    "boat",
    "boot",
    "compass",
];
/// By region.
pub(crate) const RELIC_MATERIALS: [[&str; 3]; Region::ALL.len()] = [
    ["jade", "bronze", "boxwood"],
    ["gold", "terracotta", "lapis"],
    ["copper", "obsidian", "amber"],
    ["silver", "crystal", "porcelain"],
    ["amethyst", "bone", "coral"],
];
/// The side of a relic's picture as it stands on its pedestal.
pub(crate) const RELIC_SIDE: u32 = 16;
const LINES_PER_FORM: usize = 10;
const OWNERS_PER_REGION: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Ornament {
    Plain,
    Inlaid,
    Jewelled,
}

/// All that a relic's picture and words are made from. Its numbers are taken modulo the lengths of
/// their lists, so that one from a damaged file is still some relic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RelicDesign {
    form: u8,
    region: u8,
    material: u8,
    pub(crate) ornament: Ornament,
    owner: u8,
    line: u8,
}

impl RelicDesign {
    /// A golden cup, which stands for any relic in a legend or a draft.
    pub(super) const SAMPLE: RelicDesign = RelicDesign {
        form: 0,
        region: Region::Sandstone as u8,
        material: 0,
        ornament: Ornament::Plain,
        owner: 0,
        line: 0,
    };

    /// A design for each of the relics that lie in `regions`. `seed` stands for the board.
    pub(crate) fn deal(
        seed: u64,
        regions: impl Iterator<Item = Region>,
    ) -> impl Iterator<Item = RelicDesign> {
        let mut random = Random::new(seed, 0);
        let mut round: Vec<usize> = Vec::new();
        let first_owners = RELIC_FORMS.map(|_| random.below(OWNERS_PER_REGION as u32) as usize);
        let mut next_lines = RELIC_FORMS.map(|_| random.below(LINES_PER_FORM as u32) as usize);
        regions.map(move |region| {
            if round.is_empty() {
                round.extend(0..RELIC_FORMS.len());
            }
            let form = round.swap_remove(random.below(round.len() as u32) as usize);
            let line = next_lines[form];
            next_lines[form] = (line + 1) % LINES_PER_FORM;
            let ornaments = [Ornament::Plain, Ornament::Inlaid, Ornament::Jewelled];
            RelicDesign {
                form: form as u8,
                region: region as u8,
                material: random.below(RELIC_MATERIALS[0].len() as u32) as u8,
                ornament: ornaments[random.below(ornaments.len() as u32) as usize],
                // The lines of one form have different owners, so names do not repeat either.
                owner: ((first_owners[form] + line) % OWNERS_PER_REGION) as u8,
                line: line as u8,
            }
        })
    }

    /// Its place in [`RELIC_FORMS`].
    pub(crate) fn form(self) -> usize {
        usize::from(self.form) % RELIC_FORMS.len()
    }

    pub(crate) fn region(self) -> Region {
        Region::ALL[usize::from(self.region) % Region::ALL.len()]
    }

    /// Its place among its region's [`RELIC_MATERIALS`].
    pub(crate) fn material(self) -> usize {
        usize::from(self.material) % RELIC_MATERIALS[0].len()
    }

    pub(crate) fn owner(self) -> usize {
        usize::from(self.owner) % OWNERS_PER_REGION
    }

    pub(crate) fn line(self) -> usize {
        usize::from(self.line) % LINES_PER_FORM
    }

    /// The same with its first owner and line, which is equal for relics that look alike.
    pub(crate) fn looks(self) -> RelicDesign {
        RelicDesign { owner: 0, line: 0, ..self }
    }

    /// Takes the form that `name` mentions, if any, so that an author's crown looks like one.
    pub(crate) fn suited_to(self, name: &str) -> RelicDesign {
        let form_of =
            |word: &str| RELIC_FORMS.iter().position(|form| form.eq_ignore_ascii_case(word));
        let form = name.split(|letter: char| !letter.is_alphabetic()).find_map(form_of);
        RelicDesign { form: form.map_or(self.form, |form| form as u8), ..self }
    }

    /// Paints it `side` pixels square. That allocates, so keep the picture.
    pub(crate) fn picture(self, side: u32) -> Sprite {
        let body = RELIC_MATERIALS[self.region() as usize][self.material()];
        let (trim, gem) = match body {
            "gold" | "amber" | "boxwood" => ("lapis", "ruby"),
            "terracotta" | "copper" | "coral" => ("silver", "jade"),
            "porcelain" => ("lapis", "ruby"),
            "bronze" => ("jade", "ruby"),
            _ => ("gold", "ruby"),
        };
        let choices = [("body", body), ("trim", trim), ("gem", gem)];
        Model::named(RELIC_FORMS[self.form()]).paint(side, &choices[..=self.ornament as usize], 0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn dealt(seed: u64, count: usize) -> Vec<RelicDesign> {
        RelicDesign::deal(seed, Region::ALL.into_iter().cycle().take(count)).collect()
    }

    #[test]
    fn no_inscription_and_no_name_comes_twice_until_all_are_used_up() {
        let cards = RELIC_FORMS.len() * LINES_PER_FORM;
        let relics = dealt(7, cards + 1);
        for part in [RelicDesign::line, RelicDesign::owner] {
            let pairs: BTreeSet<_> =
                relics[..cards].iter().map(|&relic| (relic.form(), part(relic))).collect();
            assert_eq!(pairs.len(), cards);
        }
        let forms = relics[..RELIC_FORMS.len()].iter().map(|relic| relic.form());
        assert_eq!(BTreeSet::from_iter(forms).len(), RELIC_FORMS.len());
        assert_ne!(relics[..9], dealt(8, 9));
    }

    #[test]
    fn every_form_material_and_ornament_makes_another_picture() {
        let looks: BTreeSet<RelicDesign> =
            dealt(1, 320).iter().map(|relic| relic.looks()).collect();
        let pixels = |relic: &RelicDesign| {
            let picture = relic.picture(32);
            picture.size().positions().map(|pos| picture.pixel(pos).0.0).collect::<Vec<_>>()
        };
        assert_eq!(looks.iter().map(pixels).collect::<BTreeSet<_>>().len(), looks.len());
    }

    #[test]
    fn a_name_that_mentions_a_form_gets_that_form() {
        let relic = dealt(1, 1)[0];
        assert_eq!(RELIC_FORMS[relic.suited_to("The King's Teapot").form()], "teapot");
        assert_eq!(relic.suited_to("Something Boring"), relic);
    }
}
