//! What the player comes upon: relics, tablets and new districts, and the banner that tells of each.

use super::site::Site;
use crate::app::bindings::Action;
use crate::app::journal::{FoundRelic, Journal};
use crate::app::pace::TICKS_PER_SECOND;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Sprite};
use crate::stone::places::District;
use crate::stone::{Explored, Position};
use crate::text::{Name, expedition};
use crate::view::banner;

const RELIC_TICKS: u32 = 7 * TICKS_PER_SECOND;
const DISTRICT_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A banner takes this long to slide in, and to slide out.
const SLIDE_TICKS: u32 = 10;

/// Something that shows for a while.
struct Banner<T> {
    content: T,
    age: u32,
    life: u32,
}

impl<T> Banner<T> {
    fn new(content: T, life: u32) -> Option<Banner<T>> {
        Some(Banner { content, age: 0, life })
    }

    fn tick(slot: &mut Option<Banner<T>>) {
        slot.take_if(|banner| {
            banner.age += 1;
            banner.age >= banner.life
        });
    }

    /// How far it is out of sight, in 256ths.
    fn sunk(&self, shell: &Shell) -> i32 {
        let shown = self.age.min(self.life - self.age).min(SLIDE_TICKS);
        if shell.settings().reduced_motion { 0 } else { (256 - 256 * shown / SLIDE_TICKS) as i32 }
    }

    /// Frames may be slow at rest, so it asks for them a little before it must leave.
    fn is_sliding(&self) -> bool {
        self.age <= SLIDE_TICKS || self.life - self.age <= 2 * SLIDE_TICKS
    }
}

pub(super) struct Finds {
    pub(super) journal: Journal,
    /// False in a replay or a trial, which leave no trace.
    stores_journal: bool,
    /// The district that was announced last.
    district: Option<usize>,
    relic_banner: Option<Banner<(Sprite, Name, Name)>>,
    district_banner: Option<Banner<Name>>,
}

impl Finds {
    pub(super) fn new(site: &Site, stores_journal: bool, shell: &mut Shell) -> Finds {
        let board = &site.level.board;
        let stored =
            stores_journal.then(|| shell.store.load(&Journal::key(board.hash()))).flatten();
        let journal = Journal { total: board.relics().len(), ..stored.unwrap_or_default() };
        Finds { journal, stores_journal, district: None, relic_banner: None, district_banner: None }
    }

    /// Shows the relic that stood at `pos`, and writes it into the journal.
    pub(super) fn take_relic(&mut self, pos: Pos, site: &Site, shell: &mut Shell) {
        let Some(relic) = site.decor.relic_at(pos) else { return };
        let (name, inscription) = (relic.name(), relic.inscription());
        let district = site.decor.district_at(pos).map(|(_, district)| name_of(district));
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
        self.relic_banner = Banner::new((picture, name, inscription), RELIC_TICKS);
    }

    /// Call once a tick. Announces the district of the player if that is a new one.
    pub(super) fn tick(&mut self, position: &Position, site: &Site, shell: &mut Shell) {
        Banner::tick(&mut self.relic_banner);
        Banner::tick(&mut self.district_banner);
        let Some((number, district)) = site.decor.district_at(position.player()) else { return };
        if self.district.replace(number) != Some(number) {
            let heading = heading(number, district, position, site);
            self.district_banner = heading.and_then(|name| Banner::new(name, DISTRICT_TICKS));
            shell.play(Sound::entering(district.region));
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.relic_banner.as_ref().is_some_and(Banner::is_sliding)
            || self.district_banner.as_ref().is_some_and(Banner::is_sliding)
    }

    /// Says whether it has covered the bottom of the canvas.
    pub(super) fn draw(&self, canvas: &mut Canvas, shell: &Shell) -> bool {
        let language = shell.language();
        if let Some(shown) = &self.district_banner {
            banner::district(canvas, shown.content.get(language), shown.sunk(shell));
        }
        let Some(shown) = &self.relic_banner else { return false };
        let (picture, name, line) = &shown.content;
        banner::relic(canvas, picture, [name.get(language), line.get(language)], shown.sunk(shell));
        true
    }
}

fn name_of(District { name, .. }: &District) -> Name {
    Name::new(|language| language.pick(&name.english, name.chinese.as_deref()).to_owned())
}

/// The name of a district that has one, and how many of its relics have been taken.
fn heading(number: usize, district: &District, position: &Position, site: &Site) -> Option<Name> {
    let name = Some(name_of(district)).filter(|_| !district.name.english.is_empty())?;
    let map = site.decor.district_map()?;
    let relics = position.board().relics().iter().filter(|&&pos| map.at(pos) == Some(number));
    let (taken, all) =
        (relics.clone().filter(|&&pos| position.is_taken(pos)).count(), relics.count());
    let counted = |language| {
        expedition::DISTRICT_AND_RELICS
            .with(language, &[&name.get(language), &taken, &all])
            .to_string()
    };
    Some(if all == 0 { name } else { Name::new(counted) })
}

/// Marks the district of the tablet at `pos` as seen. A level with no districts is all one.
pub(super) fn read_tablet(pos: Pos, site: &Site, explored: &mut Explored, shell: &mut Shell) {
    match site.decor.district_map().and_then(|map| Some((map, map.at(pos)?))) {
        Some((map, district)) => {
            let tiles = site.district_bounds[district].positions();
            for tile in tiles.filter(|&tile| map.at(tile) == Some(district)) {
                // With its neighbours, so that the district's own walls and gates show.
                explored.see(Rect::around(tile, 3, 3));
            }
        }
        None => explored.see(Rect::of(site.level.board.size())),
    }
    shell.toast(shell.say_with(expedition::TABLET_READ, &[&shell.bindings.name(Action::Map)]));
}
