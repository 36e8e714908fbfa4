//! Choosing a maze to generate, and passing its code to a friend.

use std::rc::Rc;

use super::{Field, SizeField};
use crate::app::input::Request;
use crate::app::menu::{Choice, Form, Page, RowKind, cycle};
use crate::app::screen::Event;
use crate::app::shell::Shell;
use crate::app::stone::{self, Origin};
use crate::grid::Size;
use crate::stone::generate::{Algorithm, Chambers, Difficulty, Recipe};
use crate::text::problems::Problem;
use crate::text::{Text, menu};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
    Start,
    Size,
    Algorithm,
    Difficulty,
    Seed,
    Code,
    Copy,
    Paste,
    Back,
}

/// What is done with the chosen maze, and the words on the button for it.
type Use = (Text, Rc<dyn Fn(Recipe, &mut Shell)>);

pub(crate) struct NewMaze {
    start: Use,
    size: SizeField,
    seed: Field,
    algorithm: Algorithm,
    difficulty: Difficulty,
    /// Only a code can ask for a number of chambers.
    chambers: Chambers,
    /// A code that is being typed and is not yet whole.
    code: Option<String>,
}

impl NewMaze {
    pub(crate) fn new(shell: &mut Shell) -> NewMaze {
        let play = |recipe, shell: &mut Shell| stone::generate(recipe, Origin::Generated, shell);
        let recipe = Recipe::new(Recipe::DEFAULT_SIZE, Recipe::short_seed(shell.entropy()));
        NewMaze::of(recipe, (menu::START, Rc::new(play)))
    }

    /// Hands the maze to `take` and does not play it.
    pub(crate) fn for_use(
        self,
        label: Text,
        take: impl Fn(Recipe, &mut Shell) + 'static,
    ) -> NewMaze {
        NewMaze { start: (label, Rc::new(take)), ..self }
    }

    fn of(recipe: Recipe, start: Use) -> NewMaze {
        let Recipe { size, seed, algorithm, difficulty, chambers } = recipe;
        NewMaze {
            start,
            size: SizeField::new(size),
            seed: Field::new(seed),
            algorithm,
            difficulty,
            chambers,
            code: None,
        }
    }

    /// The maze asked for, or what is wrong in the player's language.
    fn recipe(&self, shell: &Shell) -> Result<Recipe, String> {
        if let Some(code) = &self.code {
            return code.parse::<Recipe>().map_err(|error| error.describe(shell.language()));
        }
        let size = self.size.size().ok_or(shell.say(menu::BAD_SIZE))?;
        let seed = self.seed.text().trim().parse().map_err(|_| shell.say(menu::BAD_SEED))?;
        Ok(Recipe {
            size,
            seed,
            algorithm: self.algorithm,
            difficulty: self.difficulty,
            chambers: self.chambers,
        })
    }

    fn take_code(&mut self, code: String) {
        match code.parse() {
            Ok(recipe) => *self = NewMaze::of(recipe, self.start.clone()),
            Err(_) => self.code = Some(code),
        }
    }
}

impl Form for NewMaze {
    type Command = Command;

    fn page(&self, shell: &Shell) -> Page<Command> {
        const ALGORITHMS: [Text; 3] = [menu::BACKTRACKER, menu::PRIM, menu::KRUSKAL];
        const DIFFICULTIES: [Text; 3] = [menu::EASY, menu::NORMAL, menu::HARD];
        let code =
            self.code.clone().or_else(|| self.recipe(shell).ok().map(|recipe| recipe.to_string()));
        let mut page = Page::new(shell.say(menu::NEW_MAZE));
        page.button(Command::Start, shell.say(self.start.0));
        page.add(Command::Size, RowKind::DialField, shell.say(menu::SIZE), self.size.text());
        page.add(
            Command::Algorithm,
            RowKind::Dial,
            shell.say(menu::CORRIDORS),
            shell.say(ALGORITHMS[self.algorithm as usize]),
        );
        page.add(
            Command::Difficulty,
            RowKind::Dial,
            shell.say(menu::DIFFICULTY),
            shell.say(DIFFICULTIES[self.difficulty as usize]),
        );
        page.add(Command::Seed, RowKind::DialField, shell.say(menu::SEED), self.seed.text());
        page.add(Command::Code, RowKind::Field, shell.say(menu::CODE), code.unwrap_or_default());
        page.button(Command::Copy, shell.say(menu::COPY_CODE));
        page.button(Command::Paste, shell.say(menu::PASTE_CODE));
        page.button(Command::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<Command>, shell: &mut Shell) {
        match choice {
            Choice::Pick(Command::Back) => shell.pop(),
            Choice::Pick(Command::Paste) => shell.request(Request::Paste),
            Choice::Pick(command) => match (self.recipe(shell), command) {
                (Ok(recipe), Command::Copy) => shell.copy(recipe.to_string()),
                (Ok(recipe), _) => self.start.1(recipe, shell),
                (Err(problem), _) => shell.toast(problem),
            },
            Choice::Type(Command::Code, typing) => {
                let mut code = self.code.take().unwrap_or_default();
                typing.apply(&mut code, 40);
                return self.take_code(code);
            }
            Choice::Turn(Command::Algorithm, turn) => {
                self.algorithm = cycle(Algorithm::ALL, self.algorithm, turn);
            }
            Choice::Turn(Command::Difficulty, turn) => {
                self.difficulty = cycle(Difficulty::ALL, self.difficulty, turn);
            }
            Choice::Turn(Command::Seed, _) => {
                self.seed = Field::new(Recipe::short_seed(shell.entropy()));
            }
            Choice::Type(Command::Seed, typing) => self.seed.edit(typing, 20),
            _ => {
                self.size.edit(choice);
                self.chambers = Chambers::Auto;
            }
        }
        if !matches!(choice, Choice::Pick(_)) {
            self.code = None;
        }
    }

    /// Whichever row is chosen, a pasted number is a seed or a size, and anything else a code.
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> bool {
        match event {
            Event::Press(stroke) if stroke.is_shortcut('c') => {
                self.choose(Choice::Pick(Command::Copy), shell);
            }
            Event::Paste(text) => match text.trim().parse::<Recipe>() {
                Ok(recipe) => *self = NewMaze::of(recipe, self.start.clone()),
                Err(_) if text.trim().parse::<u64>().is_ok() || text.parse::<Size>().is_ok() => {
                    return false;
                }
                Err(error) => shell.toast(error.describe(shell.language())),
            },
            _ => return false,
        }
        true
    }
}
