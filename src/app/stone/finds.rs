//! What the player comes upon: relics, tablets, landmarks and new districts, and
//! the banner that tells of each.

use super::districts::NamedDistrict;
use super::par::relic_stars;
use super::passing::Passing;
use super::site::Site;
use crate::app::bindings::Action;
use crate::app::journal::{FoundRelic, Journal};
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::shell::Shell;
use crate::art::landmark_icon;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Sprite};
use crate::stone::places::Landmark;
use crate::stone::{ChamberPlan, Explored, Position, Tile};
use crate::text::{Name, expedition, landmarks};
use crate::view::banner;

const CARD_TICKS: u32 = 7 * TICKS_PER_SECOND;
const DISTRICT_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub(super) struct Finds {
    pub(super) journal: Journal,
    /// False in a replay or a trial, which leave no trace.
    stores_journal: bool,
    /// The district that was announced last.
    district: Option<usize>,
    /// The picture, name and inscription of a relic or a landmark.
    card: Option<Passing<(Sprite, Name, Name)>>,
    /// A district's name, and how far it is from the exit.
    district_banner: Option<Passing<[Name; 2]>>,
}

impl Finds {
    pub(super) fn new(site: &Site, stores_journal: bool, shell: &mut Shell) -> Finds {
        let board = &site.level.board;
        let stored =
            stores_journal.then(|| shell.store.load(&Journal::key(board.hash()))).flatten();
        let journal = Journal { total: board.relics().len(), ..stored.unwrap_or_default() };
        Finds { journal, stores_journal, district: None, card: None, district_banner: None }
    }

    /// Shows the relic that the player has just taken, and writes it into the journal.
    pub(super) fn take_relic(&mut self, position: &Position, site: &Site, shell: &mut Shell) {
        let pos = position.player();
        let Some(relic) = site.decor.relic_at(pos) else { return };
        let (name, inscription) = (relic.name(), relic.inscription());
        let district = site.district_at(pos).map(|(_, district)| district.name.clone());
        let found = FoundRelic {
            pos,
            design: relic.design,
            name: name.stored(),
            inscription: inscription.stored(),
            district: district.unwrap_or_default().stored(),
        };
        if self.journal.add(found) && self.stores_journal {
            let key = Journal::key(site.level.board.hash());
            shell.store.save(&key, &site.name().stored(), self.journal.clone());
        }
        let picture = relic.design.picture(banner::PICTURE);
        self.card = Some(Passing::new((picture, name, inscription), CARD_TICKS));
        // Its count of relics is out of date.
        self.district_banner = None;
        self.mark_milestone(position, site, shell);
    }

    /// Shows the inscription of `landmark`, and marks the relics of its district as seen.
    pub(super) fn visit_landmark(
        &mut self,
        landmark: Landmark,
        position: &Position,
        site: &Site,
        explored: &mut Explored,
        shell: &mut Shell,
    ) {
        let district = site.district_at(position.player());
        let picture = landmark_icon(
            landmark.kind,
            site.decor.region_at(landmark.area.centre()),
            banner::PICTURE,
        );
        let [name, line] =
            landmarks::words(landmark.kind, district.map_or(0, |(number, _)| number));
        self.card = Some(Passing::new((picture, name, line), CARD_TICKS));
        let relics = district.iter().flat_map(|(_, district)| &district.relics);
        let unseen = Vec::from_iter(relics.filter(|&&relic| !explored.seen().contains(relic)));
        for &&relic in &unseen {
            explored.see(Rect::at(relic, 1, 1));
        }
        if !unseen.is_empty() {
            shell.toast(
                shell.say_with(expedition::RELICS_SIGHTED, &[&shell.action_name(Action::Map)]),
            );
        }
        shell.play(Sound::Reveal);
    }

    /// Tells of a star that the latest relic has earned, or else of a district that it has emptied.
    fn mark_milestone(&mut self, position: &Position, site: &Site, shell: &mut Shell) {
        let (taken, all) = (position.relics_taken(), position.board().relics().len() as u32);
        let stars = relic_stars(taken, all);
        if site.variant.rates_by_relics && stars > relic_stars(taken - 1, all) {
            shell.toast(shell.say_with(expedition::STAR_EARNED, &[&taken, &stars]));
        } else if let Some((_, district)) = site.district_at(position.player())
            && district.relics_taken(position).is_whole()
        {
            self.announce(district, position);
        }
    }

    /// Shows the name of a district that has one, and how many of its relics have been taken.
    fn announce(&mut self, district: &NamedDistrict, position: &Position) {
        let (name, relics) = (&district.name, district.relics_taken(position));
        let heading = Name::new(|language| {
            let text = match relics.all {
                0 => return name.get(language).to_owned(),
                _ if relics.is_whole() => expedition::DISTRICT_EMPTIED,
                _ => expedition::DISTRICT_AND_RELICS,
            };
            text.with(language, &[&name.get(language), &relics]).to_string()
        });
        let distance = Name::new(|language| match district.districts_to_exit {
            None => String::new(),
            Some(0) => expedition::EXIT_IS_HERE.get(language).to_owned(),
            Some(1) => expedition::EXIT_IS_NEXT.get(language).to_owned(),
            Some(count) => expedition::EXIT_IS_FAR.with(language, &[&count]).to_string(),
        });
        self.district_banner =
            district.has_name().then(|| Passing::new([heading, distance], DISTRICT_TICKS));
    }

    /// Call once a tick. Announces the district of the player if that is a new one.
    pub(super) fn tick(&mut self, position: &Position, site: &Site, shell: &mut Shell) {
        Passing::tick(&mut self.card);
        Passing::tick(&mut self.district_banner);
        let Some((number, district)) = site.district_at(position.player()) else { return };
        if self.district.replace(number) != Some(number) {
            self.announce(district, position);
            shell.play(Sound::entering(district.region));
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.card.as_ref().is_some_and(Passing::is_sliding)
            || self.district_banner.as_ref().is_some_and(Passing::is_sliding)
    }

    /// A player who pushes a stone wants to see the whole puzzle.
    pub(super) fn put_card_away(&mut self) {
        self.card.iter_mut().for_each(Passing::cut_short);
    }

    /// Whether a card covers the bottom of the picture.
    pub(super) fn shows_card(&self) -> bool {
        self.card.is_some()
    }

    /// How many rows at the top of the picture lie under a toast or a district's name.
    pub(super) fn covered_top(&self, shell: &Shell) -> i32 {
        shell.toast_height()
            + self.district_banner.as_ref().map_or(0, |_| banner::district_height(shell.screen))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let language = shell.language();
        if let Some(shown) = &self.district_banner {
            let below_toast = canvas.area().split_top(shell.toast_height()).1;
            banner::district(
                &mut canvas.clipped(below_toast),
                shown.content.each_ref().map(|line| line.get(language)),
                shown.sunk(shell),
            );
        }
        if let Some(shown) = &self.card {
            let (picture, name, line) = &shown.content;
            let words = [name.get(language), line.get(language)];
            banner::card(canvas, picture, words, shown.sunk(shell));
        }
    }
}

/// Says where the gate of `chamber` leads, so that the player can choose whether to solve it.
pub(super) fn tell_where_it_leads(chamber: &ChamberPlan, site: &Site, shell: &mut Shell) {
    let (board, key) = (&site.level.board, chamber.keys[0]);
    let Some((own_number, own)) = site.district_at(key) else { return };
    let doors = board.links_waiting_for(key).map(|link| board.links()[link].door);
    for side in doors.flat_map(Pos::neighbours).filter(|&side| !board.tile(side).is_solid()) {
        if board.tile(side) == Tile::Relic {
            return shell.tell(expedition::LEADS_TO_RELIC);
        }
        if let Some((number, other)) = site.district_at(side)
            && let (Some(from), Some(to)) = (own.districts_to_exit, other.districts_to_exit)
            && number != own_number
            && other.has_name()
        {
            let text = if to < from { expedition::LEADS_NEARER } else { expedition::LEADS_ROUND };
            return shell.toast(shell.say_with(text, &[&other.name.get(shell.language())]));
        }
    }
}

/// Charts the district of the tablet at `pos`. In a level with no districts it shows everything.
pub(super) fn read_tablet(pos: Pos, site: &Site, explored: &mut Explored, shell: &mut Shell) {
    match site.decor.district_at(pos) {
        Some((district, _)) => explored.chart(district),
        None => explored.see(Rect::of(site.level.board.size())),
    }
    shell.toast(shell.say_with(expedition::TABLET_READ, &[&shell.action_name(Action::Map)]));
}
