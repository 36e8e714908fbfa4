//! How a stone game is going, in the top bar, and how it went, in the results.

use super::par::{Par, relic_stars};
use super::surroundings::{StoneAttempt, Surroundings};
use crate::app::session::Ending;
use crate::app::shell::Shell;
use crate::store::Record;
use crate::text::{Language, expedition, menu};
use crate::view::hud;

pub(super) fn counters(
    around: &Surroundings,
    attempt: &StoneAttempt,
    language: Language,
    pairs: hud::Pairs,
) {
    let (position, site) = (attempt.position(), &around.site);
    pairs(&menu::STEPS.get(language), &position.steps());
    if !site.level.board.stones().is_empty() {
        pairs(&menu::PUSHES.get(language), &position.pushes());
    }
    if let (Some(label), targets @ 1..) = (site.variant.targets, site.level.board.targets().len()) {
        pairs(&label.get(language), &format_args!("{}/{targets}", position.covered()));
    }
    if let relics @ 1.. = site.level.board.relics().len() {
        let taken = position.relics_taken();
        pairs(&expedition::RELICS.get(language), &format_args!("{taken}/{relics}"));
    }
    if !attempt.assistant.is_showing() {
        pairs(&"", &hud::Elapsed(attempt.tally.ms()));
    }
}

pub(super) fn ending(
    around: &Surroundings,
    par: &Par,
    attempt: &StoneAttempt,
    shell: &mut Shell,
) -> Ending {
    let (position, site) = (attempt.position(), &around.site);
    let (steps, pushes) = (u64::from(position.steps()), u64::from(position.pushes()));
    let (taken, relics) = (position.relics_taken(), site.level.board.relics().len() as u32);
    let by_relics = site.variant.rates_by_relics;
    Ending {
        heading: site.variant.won,
        record: Record {
            steps: Some(steps),
            pushes: site.variant.records_pushes.then_some(pushes),
            ms: Some(attempt.tally.ms()),
            stars: Some(if by_relics { relic_stars(taken, relics) } else { par.stars(position) }),
            ..Record::default()
        },
        replay: site.replay(&attempt.timeline.lurd()),
        par: par.known.filter(|_| !by_relics),
        fact: (relics > 0).then(|| (expedition::RELICS, format!("{taken}/{relics}"))),
        next: (site.variant.sequel)(&site.origin, site.recipe, shell),
        report: format!("won steps {steps} pushes {pushes}"),
    }
}
