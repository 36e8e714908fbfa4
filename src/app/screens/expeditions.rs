//! The menu from which an expedition sets out.

use super::journal_pages::JournalPages;
use super::new_maze::NewMaze;
use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::games::GameId;
use crate::app::library::Origin;
use crate::app::menu::{Choice, Form, Menu, Page, RowKind};
use crate::app::shell::Shell;
use crate::grid::Size;
use crate::stone::generate::Recipe;
use crate::text::{Text, expedition, menu};

const LENGTHS: [(Text, Size); 3] = [
    (expedition::SHORT, Size::new(40, 40)),
    (expedition::MEDIUM, Size::new(90, 90)),
    (expedition::GRAND, Recipe::EXPEDITION_SIZE),
];
/// Its seed is the number of the day. Players compare results, so neither ever changes.
const DAILY_SIZE: Size = Size::new(60, 60);

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExpeditionRow {
    /// Of this size, and with a new seed unless it has one.
    SetOut(Size, Option<u32>),
    Custom,
    Journal,
    Back,
}

pub(crate) struct Expeditions {
    /// The days since 1970, if the front end knows them.
    pub(crate) today: Option<u32>,
}

impl Form for Expeditions {
    type Command = ExpeditionRow;

    fn page(&self, shell: &Shell) -> Page<ExpeditionRow> {
        let mut page = Page::new(shell.say(expedition::EXPEDITION));
        page.notes = shell.say(expedition::ABOUT).to_owned();
        let lengths = LENGTHS.map(|(label, size)| (label, size, None));
        let daily = self.today.map(|day| (expedition::DAILY, DAILY_SIZE, Some(day)));
        for (label, size, seed) in lengths.into_iter().chain(daily) {
            let row = ExpeditionRow::SetOut(size, seed);
            page.add(row, RowKind::Button, shell.say(label), size.to_string());
        }
        page.button(ExpeditionRow::Custom, shell.say(expedition::CUSTOM));
        page.button(ExpeditionRow::Journal, shell.say(expedition::JOURNAL));
        page.button(ExpeditionRow::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<ExpeditionRow>, shell: &mut Shell) {
        let new_seed = Recipe::short_seed(shell.entropy());
        match choice {
            Choice::Pick(ExpeditionRow::SetOut(size, seed)) => {
                let recipe = Recipe::expedition(size, seed.map_or(new_seed, u64::from));
                shell.go(Destination::Maze(recipe, Origin::Generated));
            }
            Choice::Pick(ExpeditionRow::Custom) => {
                let recipe = Recipe::expedition(Recipe::EXPEDITION_SIZE, new_seed);
                shell.push(Menu::new(NewMaze::of(recipe, None)));
            }
            Choice::Pick(ExpeditionRow::Journal) => {
                let pages = JournalPages::all(shell);
                shell.push(pages);
            }
            _ => shell.pop(),
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> bool {
        let Event::Paste(text) = event else { return false };
        shell.go(Destination::Pasted(GameId::Stone, text.to_owned()));
        true
    }
}
