//! The maze ladder: perfect mazes, each bigger than the last, on the main game's engine.

use super::controls;
use super::variant::{RUIN, Sequel, Variant};
use crate::app::destination::Destination;
use crate::app::games::GameId;
use crate::app::library::Origin;
use crate::app::menu::{Choice, Form, Menu, Page, RowKind};
use crate::app::shell::Shell;
use crate::app::widgets::SizeField;
use crate::grid::Size;
use crate::stone::generate::{Algorithm, Chambers, Generator, Recipe};
use crate::text::{menu, play};

const FIRST_RUNG: Size = Size::new(6, 4);

pub(super) const LADDER: Variant = Variant {
    game: GameId::Ladder,
    help: controls::LADDER_HELP,
    controls: controls::LADDER,
    // Finding the way is the whole of the ladder.
    has_waymarks: false,
    prefers_whole: true,
    records_pushes: false,
    hints_whole_path: true,
    maze_name: |_, recipe, language| play::RUNG.with(language, &[&recipe.size]).to_string(),
    sequel,
    ..RUIN
};

/// The unfinished maze, or else the next one up.
pub(in crate::app) fn open(shell: &mut Shell) {
    match GameId::Ladder.latest_save(&shell.store) {
        Some(key) => shell.go(Destination::Save(GameId::Ladder, key)),
        None => climb(next_unclimbed(shell), shell),
    }
}

pub(in crate::app) fn choose(shell: &mut Shell) {
    let size = SizeField::new(next_unclimbed(shell), Generator::Plain);
    shell.push(Menu::new(ChooseSize(size)));
}

/// About a third longer each way, up to the largest maze that there is.
fn rung_after(size: Size) -> Size {
    let grow = |side: u32| (side + side.div_ceil(3)).min(*Recipe::SIDES.end());
    Size::new(grow(size.width), grow(size.height))
}

fn largest_escaped(shell: &mut Shell) -> Option<Size> {
    let size: Size = shell.store.load(&GameId::Ladder.best_key())?;
    Recipe::allows(size).then_some(size)
}

fn next_unclimbed(shell: &mut Shell) -> Size {
    largest_escaped(shell).map_or(FIRST_RUNG, rung_after)
}

/// Remembers how high the player has climbed, and leads to the next rung.
fn sequel(_: &Origin, recipe: Option<Recipe>, shell: &mut Shell) -> Sequel {
    let size = recipe?.size;
    if largest_escaped(shell).is_none_or(|largest| largest.area() < size.area()) {
        shell.store.save(&GameId::Ladder.best_key(), "", size);
    }
    Some((play::BIGGER_MAZE, rung(rung_after(size), shell)))
}

fn rung(size: Size, shell: &mut Shell) -> Destination {
    let mut recipe = Recipe::new(size, Recipe::short_seed(shell.entropy()));
    recipe.algorithm = Algorithm::Prim;
    recipe.chambers = Chambers::Exactly(0);
    Destination::Maze(recipe, Origin::Ladder)
}

fn climb(size: Size, shell: &mut Shell) {
    let maze = rung(size, shell);
    shell.go(maze);
}

struct ChooseSize(SizeField);

impl Form for ChooseSize {
    /// Whether the row climbs.
    type Command = bool;

    fn page(&self, shell: &Shell) -> Page<bool> {
        let mut page = Page::new(shell.say(play::LADDER));
        page.notes = shell.say(play::LADDER_ABOUT).to_owned();
        page.add(true, RowKind::DialField, shell.say(menu::SIZE), self.0.text());
        page.button(true, shell.say(play::CLIMB));
        page.button(false, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<bool>, shell: &mut Shell) {
        match (choice, self.0.size()) {
            (Choice::Pick(true), Some(size)) => climb(size, shell),
            (Choice::Pick(true), None) => shell.toast(self.0.complaint(shell)),
            (Choice::Pick(false), _) => shell.pop(),
            _ => self.0.edit(choice),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ladder_always_grows_and_passes_200_by_200() {
        let rungs: Vec<Size> =
            std::iter::successors(Some(FIRST_RUNG), |&size| Some(rung_after(size)))
                .take(15)
                .collect();
        assert!(rungs.is_sorted_by(
            |lower, higher| lower.width < higher.width && lower.height < higher.height
        ));
        assert!(rungs[14].height > 200);
    }
}
