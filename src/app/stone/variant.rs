//! How the games that are played with stones differ, apart from their rules.

use super::bookmark::Bookmark;
use super::controls;
use crate::app::control::Control;
use crate::app::destination::Destination;
use crate::app::games::GameId;
use crate::app::library::Origin;
use crate::app::screens::milestone;
use crate::app::shell::Shell;
use crate::app::widgets::Help;
use crate::stone::Level;
use crate::stone::generate::Recipe;
use crate::text::{Language, Text, campaign, expedition, menu, play};

/// The way on from a win, and its label.
pub(super) type Sequel = Option<(Text, Destination)>;

#[derive(Debug)]
pub(super) struct Variant {
    pub(super) game: GameId,
    pub(super) help: Help,
    pub(super) controls: &'static [Control],
    pub(super) controls_in_chamber: &'static [Control],
    pub(super) controls_when_stuck: &'static [Control],
    /// What is said at the start of a level that has no text of its own.
    pub(super) opening_line: Option<Text>,
    /// Whether a chamber explains its tiles until one like it has been solved.
    pub(super) teaches: bool,
    /// What the top bar calls the places that stones belong in.
    pub(super) targets: Text,
    /// The heading of the results.
    pub(super) won: Text,
    pub(super) has_waymarks: bool,
    /// Whether a level is better seen whole at half size than in part.
    pub(super) prefers_whole: bool,
    pub(super) records_pushes: bool,
    /// Whether stars go by the relics taken, so that optional rooms cost none.
    pub(super) rates_by_relics: bool,
    /// Whether a hint is the level's whole solution, and not a search from where the player is.
    pub(super) hints_whole_path: bool,
    /// What a generated level is called.
    pub(super) maze_name: fn(&Level, Recipe, Language) -> String,
    /// Takes note of a win.
    pub(super) sequel: fn(&Origin, Option<Recipe>, &mut Shell) -> Sequel,
}

pub(super) const RUIN: Variant = Variant {
    game: GameId::Stone,
    help: controls::STONE_HELP,
    controls: controls::PLAY,
    controls_in_chamber: controls::IN_CHAMBER,
    controls_when_stuck: controls::STUCK,
    opening_line: None,
    teaches: false,
    targets: play::HOLLOWS,
    won: play::ESCAPED,
    has_waymarks: true,
    prefers_whole: false,
    records_pushes: true,
    rates_by_relics: false,
    hints_whole_path: false,
    maze_name,
    sequel,
};

pub(super) const SOKOBAN: Variant = Variant {
    help: controls::CLASSIC_HELP,
    controls: controls::CLASSIC,
    controls_when_stuck: controls::CLASSIC_STUCK,
    targets: play::GOALS,
    won: play::SOLVED,
    ..RUIN
};

pub(super) const EXPEDITION: Variant = Variant {
    help: controls::EXPEDITION_HELP,
    controls: controls::EXPEDITION,
    controls_when_stuck: controls::EXPEDITION_STUCK,
    opening_line: Some(expedition::GOAL),
    teaches: true,
    won: expedition::WON,
    rates_by_relics: true,
    maze_name: |_, recipe, language| {
        expedition::NAME.with(language, &[&recipe.size, &recipe.seed]).to_string()
    },
    sequel: |origin, recipe, shell| match sequel(origin, recipe, shell)? {
        (_, maze @ Destination::Maze(..)) => Some((expedition::ANOTHER, maze)),
        level => Some(level),
    },
    ..RUIN
};

fn maze_name(level: &Level, recipe: Recipe, language: Language) -> String {
    let kind = if level.board.stones().is_empty() { play::MAZE } else { play::RUIN };
    kind.with(language, &[&recipe.size, &recipe.seed]).to_string()
}

/// A chapter's card, the next level of the collection, or another maze of the same kind.
fn sequel(origin: &Origin, recipe: Option<Recipe>, shell: &mut Shell) -> Sequel {
    if let Some((shelf, number)) = origin.place() {
        let next = Bookmark::move_past(&shelf, number, shell);
        if milestone::ends_chapter(&shelf, number, shell) {
            return Some((campaign::ONWARD, Destination::ChapterCard(shelf, number)));
        }
        return Some((menu::NEXT, Destination::Level(shelf, next?)));
    }
    let seed = Recipe::short_seed(shell.entropy());
    let recipe = Recipe { seed, ..recipe.filter(|_| origin.is_generated())? };
    Some((play::NEXT_RUIN, Destination::Maze(recipe, Origin::Generated)))
}
