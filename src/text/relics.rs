//! The names and inscriptions of relics, put together from the lists in `tiles/relics/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Name, Text};
use crate::art::{Ornament, RELIC_FORMS, RELIC_MATERIALS, RelicDesign};
use crate::embedded;

texts! {
    PLAIN = "The {0}'s {1} {2}", "{0}的{1}{2}";
    INLAID = "The {0}'s Inlaid {1} {2}", "{0}的镶边{1}{2}";
    JEWELLED = "The {0}'s Jewelled {1} {2}", "{0}的嵌宝{1}{2}";
}

/// Under each form, its name and then its lines. Under each region, its materials and then its
/// owners. A test checks that every list is complete.
static LISTS: LazyLock<BTreeMap<&str, Vec<Text>>> = LazyLock::new(|| {
    let lines: Vec<&str> = (embedded::files("tiles/relics").iter())
        .flat_map(|(_, text)| text.lines())
        .filter(|line| !line.is_empty() && !line.starts_with(';'))
        .collect();
    let list = |lines: &[&'static str]| {
        let pairs = lines[1..].iter().filter_map(|line| line.split_once(" | "));
        let texts = pairs.map(|(english, chinese)| Text::new(english, chinese));
        (lines[0].trim_start_matches("= "), texts.collect())
    };
    lines.chunk_by(|_, next| !next.starts_with("= ")).map(list).collect()
});

/// Says whose it was, and what its picture shows.
pub(crate) fn name(relic: RelicDesign) -> Name {
    let (materials, owners) = LISTS[relic.region().word()].split_at(RELIC_MATERIALS[0].len());
    let form = LISTS[RELIC_FORMS[relic.form()]][0];
    let pattern = match relic.ornament {
        Ornament::Plain => PLAIN,
        Ornament::Inlaid => INLAID,
        Ornament::Jewelled => JEWELLED,
    };
    Name::new(|language| {
        let [owner, material, form] = [owners[relic.owner()], materials[relic.material()], form]
            .map(|word| word.get(language));
        pattern.with(language, &[&owner, &material, &form]).to_string()
    })
}

pub(crate) fn inscription(relic: RelicDesign) -> Name {
    let line = LISTS[RELIC_FORMS[relic.form()]][1 + relic.line()];
    Name::new(|language| line.get(language).to_owned())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::stone::places::Region;
    use crate::text::Language;

    #[test]
    fn a_whole_deck_of_relics_has_no_words_twice_in_any_region_or_language() {
        let cards: usize = RELIC_FORMS.iter().map(|&form| LISTS[form].len() - 1).sum();
        assert_eq!(cards, 320);
        for region in Region::ALL {
            let relics: Vec<_> = RelicDesign::deal(3, std::iter::repeat_n(region, cards)).collect();
            for words in [name, inscription] {
                for language in [Language::English, Language::Chinese] {
                    let said = relics.iter().map(|&relic| words(relic).get(language).to_owned());
                    assert_eq!(said.collect::<BTreeSet<_>>().len(), cards, "{region:?}");
                }
            }
        }
    }
}
