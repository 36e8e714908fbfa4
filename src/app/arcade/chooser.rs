//! The screen of cards from which a layout or a stage is chosen.

use std::cell::LazyCell;

use super::player_files;
use crate::app::control::{Control, OfferedControls};
use crate::app::destination::Destination;
use crate::app::event::{Event, Grip};
use crate::app::games::GameId;
use crate::app::input::Key;
use crate::app::pace::Ahead;
use crate::app::shell::{Screen, Shell};
use crate::app::widgets::{CardCursor, Standing, key_bar};
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::store;
use crate::store::level_files::display_name;
use crate::text::{arcade, keys};
use crate::view::cards::broken_picture;
use crate::view::hud;
use crate::view::palette::{BRIGHT, PLAIN};

const CONTROLS: &[Control] =
    &[Control::BACK, Control::Fixed(Key::Enter, keys::OPEN), Control::Fixed(Key::Tab, arcade::OWN)];

type Paint = Box<dyn Fn(&mut Canvas, Rect)>;

/// Worked out when it is first needed, since that of a Snake stage follows from all later stages.
pub(super) type LazyKey = LazyCell<store::Key, Box<dyn FnOnce() -> store::Key>>;

/// The card to open on is looked for among so many, so that a vast file opens at once.
const MOST_SEARCHED: usize = 256;
/// What a card's frame takes of its width.
const LABEL_MARGINS: i32 = 8;

/// One card.
pub(super) struct Offer {
    pub(super) label: String,
    pub(super) title: String,
    pub(super) about: String,
    /// What its save and records are filed under, if that is known before it is played.
    pub(super) key: Option<LazyKey>,
    pub(super) has_stars: bool,
    pub(super) picture: Paint,
    pub(super) play: Box<dyn Fn(&mut Shell)>,
}

impl Offer {
    /// An entry of `file` that cannot be played.
    pub(super) fn broken(file: &str, problem: String) -> Offer {
        Offer {
            label: file.to_owned(),
            title: file.to_owned(),
            about: problem.clone(),
            key: None,
            has_stars: false,
            picture: Box::new(broken_picture),
            play: Box::new(move |shell| shell.toast(problem.clone())),
        }
    }

    fn standing(&self, shell: &Shell) -> Standing {
        self.key.as_ref().map(|key| Standing::of(key, shell)).unwrap_or_default()
    }

    /// A label that is too long for its card begins a line higher, under a smaller picture.
    fn draw(&self, canvas: &mut Canvas, area: Rect, is_chosen: bool, shell: &Shell) {
        let first = PLAIN.wrap(&self.label, area.width - LABEL_MARGINS).next().unwrap_or_default();
        let (upper, lower) = match self.label.strip_prefix(first).map(str::trim_start) {
            None | Some("") => (None, self.label.as_str()),
            Some(rest) => (Some(first), rest),
        };
        let card = self.standing(shell).card(&lower, self.has_stars, is_chosen);
        card.draw(canvas, area, |canvas, mut picture| {
            if let Some(upper) = upper {
                picture.height -= LINE_HEIGHT - 2;
                let at = Pos::new(picture.x + 1, picture.bottom() - 1);
                canvas.text(upper, at, if is_chosen { BRIGHT } else { PLAIN });
            }
            (self.picture)(canvas, picture);
        });
    }

    /// What is said about it, with the player's best.
    fn caption(&self, shell: &Shell) -> String {
        let standing = self.standing(shell);
        let best = standing.best.and_then(|best| best.score.or(best.steps));
        let best = best.map(|best| shell.say_with(arcade::BEST_IS, &[&best]));
        standing.caption([Some(&self.about), best.as_deref()], shell)
    }
}

pub(super) struct Chooser {
    game: GameId,
    offers: Vec<Offer>,
    cursor: CardCursor,
}

impl Chooser {
    /// Opens on the game that is under way, or else on the first with no record.
    pub(super) fn open(game: GameId, offers: Vec<Offer>, shell: &mut Shell) {
        let latest = game.latest_save(&shell.store);
        let searched = &offers[..offers.len().min(MOST_SEARCHED)];
        let is_new = |offer: &Offer| offer.key.is_some() && offer.standing(shell).best.is_none();
        let under_way = latest.and_then(|latest| {
            searched.iter().position(|offer| offer.key.as_deref() == Some(&latest))
        });
        let chosen = under_way.or_else(|| searched.iter().position(is_new)).unwrap_or(0);
        let mut chooser = Chooser { game, offers, cursor: CardCursor::on(chosen) };

        chooser.cursor.settle(chooser.offers.len(), shell.screen);
        shell.push(chooser);
    }

    #[cfg(test)]
    pub(super) fn caption(&self, shell: &Shell) -> String {
        let offer = &self.offers[self.cursor.chosen];
        format!("{}: {}", offer.title, offer.caption(shell))
    }
}

impl Screen for Chooser {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        offer.main(CONTROLS).further(Control::ON_LISTS);
    }

    fn grip(&self, _: Pos, _: &Shell) -> Grip {
        Grip::CARDS
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        match key_bar::translate(event, CONTROLS, shell) {
            Event::Paste(text) => shell.go(Destination::Pasted(self.game, text.to_owned())),
            event if event.is_key(Key::Tab) && shell.page.is_some() => {
                shell.go(Destination::Browse);
            }
            event if event.is_key(Key::Tab) => {
                let folder = player_files::folder(self.game, shell)
                    .unwrap_or_else(|| self.game.name().into());
                shell.toast(shell.say_with(arcade::OWN_FILES, &[&display_name(&folder)]));
            }
            event => {
                if self.cursor.handle(event, self.offers.len(), shell) {
                    (self.offers[self.cursor.chosen].play)(shell);
                }
            }
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game)
    }

    fn tick(&mut self, shell: &mut Shell) {
        self.cursor.settle(self.offers.len(), shell.screen);
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        let chosen = &self.offers[self.cursor.chosen];
        let caption = [chosen.title.as_str(), &chosen.caption(shell)];
        self.cursor.draw(canvas, self.offers.len(), caption, |canvas, index, area| {
            self.offers[index].draw(canvas, area, index == self.cursor.chosen, shell);
        });
        hud::top_bar(canvas, shell.say(self.game.title()), |_| {});
        key_bar::draw(canvas, CONTROLS, shell);
    }
}
