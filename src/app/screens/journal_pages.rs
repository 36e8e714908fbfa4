//! The journal on screen: a card for each relic, and the chosen one's name and inscription.

use std::collections::BTreeMap;

use crate::app::bindings::Action;
use crate::app::control::{Control, OfferedControls};
use crate::app::event::{Event, Grip};
use crate::app::input::Key;
use crate::app::journal::Journal;
use crate::app::keyboard::Stroke;
use crate::app::menu::cycle;
use crate::app::pace::{Ahead, Pace};
use crate::app::shell::{Screen, Shell};
use crate::app::widgets::{CardCursor, key_bar};
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, Font, Sprite};
use crate::store;
use crate::text::{Name, expedition};
use crate::view::cards::Card;
use crate::view::{hud, palette};

const CONTROLS: &[Control] = &[Control::BACK, Control::Fixed(Key::Tab, expedition::NEXT_JOURNAL)];
const PICTURE: u32 = 56;
/// Painting a relic takes a while, so a page fills over a few ticks.
const PAINTED_PER_TICK: usize = 4;

pub(crate) struct JournalPages {
    journal: Journal,
    /// The name of its level, as it is stored.
    label: String,
    /// The journals that Tab goes through, by key and label.
    shelf: Vec<(store::Key, String)>,
    /// An index into `shelf`.
    open: usize,
    cursor: CardCursor,
    /// The pictures of the relics in view, by their place in the journal.
    pictures: BTreeMap<usize, Sprite>,
}

impl JournalPages {
    /// One level's journal, open at the latest find.
    pub(crate) fn of(journal: Journal, label: String) -> JournalPages {
        let cursor = CardCursor::on(journal.found.len().saturating_sub(1));
        JournalPages {
            journal,
            label,
            shelf: Vec::new(),
            open: 0,
            cursor,
            pictures: BTreeMap::new(),
        }
    }

    /// Every journal, the latest first.
    pub(crate) fn all(shell: &mut Shell) -> JournalPages {
        JournalPages::shelved(Journal::all(&shell.store), 0, shell)
    }

    fn shelved(shelf: Vec<(store::Key, String)>, open: usize, shell: &mut Shell) -> JournalPages {
        let (journal, label) = shelf.get(open).map_or_else(Default::default, |(key, label)| {
            (shell.store.load(key).unwrap_or_default(), label.clone())
        });
        JournalPages { shelf, open, ..JournalPages::of(journal, label) }
    }

    fn controls(&self) -> &'static [Control] {
        if self.shelf.len() > 1 { CONTROLS } else { &CONTROLS[..1] }
    }

    /// A card for each relic of the level. Those not found are blank.
    fn cards(&self) -> usize {
        let Journal { found, total } = &self.journal;
        if found.is_empty() { 0 } else { found.len().max(*total) }
    }

    fn unpainted(&self, screen: Rect) -> impl Iterator<Item = usize> {
        let in_view = self.cursor.in_view(self.cards(), screen);
        in_view
            .filter(|index| *index < self.journal.found.len() && !self.pictures.contains_key(index))
    }
}

impl Screen for JournalPages {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        offer.main(self.controls()).further(Control::ON_LISTS);
    }

    fn grip(&self, _: Pos, _: &Shell) -> Grip {
        Grip::CARDS
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.tick(shell);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        match key_bar::translate(event, self.controls(), shell) {
            event if event.is_action(Action::Journal) => shell.pop(),
            Event::Press(Stroke { key: Key::Tab, shift, .. }) if self.shelf.len() > 1 => {
                let places = Vec::from_iter(0..self.shelf.len());
                let open = cycle(&places, self.open, if shift { -1 } else { 1 });
                *self = JournalPages::shelved(std::mem::take(&mut self.shelf), open, shell);
                shell.play(Sound::MenuMove);
                self.tick(shell);
            }
            event => _ = self.cursor.handle(event, self.cards(), shell),
        }
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.cursor.settle(self.cards(), shell.screen);
        let in_view = self.cursor.in_view(self.cards(), shell.screen);
        self.pictures.retain(|index, _| in_view.contains(index));
        for index in Vec::from_iter(self.unpainted(shell.screen).take(PAINTED_PER_TICK)) {
            self.pictures.insert(index, self.journal.found[index].design.picture(PICTURE));
        }
    }

    fn pace(&self, shell: &Shell) -> Pace {
        if self.unpainted(shell.screen).next().is_some() { Pace::Full } else { Pace::Rest }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let Journal { found, total } = &self.journal;
        let say = |stored| Name::from_stored(stored, shell.language());
        let (title, line) = match found.get(self.cursor.chosen) {
            Some(relic) if relic.district.is_empty() => {
                (say(&relic.name).to_owned(), say(&relic.inscription))
            }
            Some(relic) => (
                format!("{}  ·  {}", say(&relic.name), say(&relic.district)),
                say(&relic.inscription),
            ),
            None => (
                shell
                    .say(if found.is_empty() {
                        expedition::EMPTY_JOURNAL
                    } else {
                        expedition::NOT_FOUND
                    })
                    .to_owned(),
                shell.say(expedition::LOOK_FOR_GLINTS),
            ),
        };
        self.cursor.draw(canvas, self.cards(), [&title, line], |canvas, index, area| {
            let (label, is_chosen) = (&(index + 1), index == self.cursor.chosen);
            let card =
                Card { label, stars: None, is_hinted: false, is_unfinished: false, is_chosen };
            card.draw(canvas, area, |canvas, area| {
                if let Some(picture) = self.pictures.get(&index) {
                    let side = PICTURE as i32;
                    canvas.blit(picture, Rect::around(area.centre(), side, side).corner());
                } else if index >= found.len() {
                    canvas.text_centred('?', area, Font::new(palette::EDGE).scaled(2));
                }
            });
        });
        let heading = format_args!("{}  {}", shell.say(expedition::JOURNAL), say(&self.label));
        hud::top_bar(canvas, heading, |pairs| {
            if *total > 0 {
                pairs(&shell.say(expedition::RELICS), &format_args!("{}/{total}", found.len()));
            }
        });
        key_bar::draw(canvas, self.controls(), shell);
    }
}
