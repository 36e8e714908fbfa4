//! Choosing a maze to generate, and passing its code to a friend.

use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::input::Request;
use crate::app::library::Origin;
use crate::app::menu::{Choice, Form, Page, RowKind, cycle};
use crate::app::shell::{Reply, Shell};
use crate::app::widgets::{Field, SizeField};
use crate::grid::Size;
use crate::stone::generate::{Algorithm, Chambers, Difficulty, Generator, Recipe};
use crate::text::problems::Problem;
use crate::text::{Text, expedition, menu};

#[derive(Clone, Copy, Debug)]
pub(crate) enum MazeRow {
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

pub(crate) struct NewMaze {
    /// The words on its first button, if it returns the maze and does not play it.
    use_label: Option<Text>,
    picked: Option<Recipe>,
    generator: Generator,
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
        NewMaze::of(Recipe::new(Recipe::DEFAULT_SIZE, Recipe::short_seed(shell.entropy())), None)
    }

    /// Returns the [`Recipe`] to the screen below, and does not play it.
    pub(crate) fn for_use(self, label: Text) -> NewMaze {
        NewMaze { use_label: Some(label), ..self }
    }

    pub(super) fn of(recipe: Recipe, use_label: Option<Text>) -> NewMaze {
        let Recipe { generator, size, seed, algorithm, difficulty, chambers } = recipe;
        NewMaze {
            use_label,
            picked: None,
            generator,
            size: SizeField::new(size, generator),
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
        let size = self.size.size().ok_or_else(|| self.size.complaint(shell))?;
        let seed = self.seed.text().trim().parse().map_err(|_| shell.say(menu::BAD_SEED))?;
        let NewMaze { generator, algorithm, difficulty, chambers, .. } = *self;
        Ok(Recipe { generator, size, seed, algorithm, difficulty, chambers })
    }

    fn take_code(&mut self, code: String) {
        match code.parse() {
            Ok(recipe) => *self = NewMaze::of(recipe, self.use_label),
            Err(_) => self.code = Some(code),
        }
    }
}

impl Form for NewMaze {
    type Command = MazeRow;

    fn page(&self, shell: &Shell) -> Page<MazeRow> {
        const ALGORITHMS: [Text; 3] = [menu::BACKTRACKER, menu::PRIM, menu::KRUSKAL];
        const DIFFICULTIES: [Text; 3] = [menu::EASY, menu::NORMAL, menu::HARD];
        let code =
            self.code.clone().or_else(|| self.recipe(shell).ok().map(|recipe| recipe.to_string()));
        let (heading, start) = match self.generator {
            Generator::Plain => (menu::NEW_MAZE, menu::START),
            Generator::Expedition => (expedition::EXPEDITION, expedition::SET_OUT),
        };
        let mut page = Page::new(shell.say(heading));
        page.button(MazeRow::Start, shell.say(self.use_label.unwrap_or(start)));
        page.add(MazeRow::Size, RowKind::DialField, shell.say(menu::SIZE), self.size.text());
        if self.generator == Generator::Plain {
            let algorithm = shell.say(ALGORITHMS[self.algorithm as usize]);
            page.add(MazeRow::Algorithm, RowKind::Dial, shell.say(menu::CORRIDORS), algorithm);
        }
        page.add(
            MazeRow::Difficulty,
            RowKind::Dial,
            shell.say(menu::DIFFICULTY),
            shell.say(DIFFICULTIES[self.difficulty as usize]),
        );
        page.add(MazeRow::Seed, RowKind::DialField, shell.say(menu::SEED), self.seed.text());
        page.add(MazeRow::Code, RowKind::Field, shell.say(menu::CODE), code.unwrap_or_default());
        page.button(MazeRow::Copy, shell.say(menu::COPY_CODE));
        page.button(MazeRow::Paste, shell.say(menu::PASTE_CODE));
        page.button(MazeRow::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<MazeRow>, shell: &mut Shell) {
        match choice {
            Choice::Pick(MazeRow::Back) => shell.pop(),
            Choice::Pick(MazeRow::Paste) => shell.request(Request::Paste),
            Choice::Pick(command) => match (self.recipe(shell), command) {
                (Ok(recipe), MazeRow::Copy) => shell.copy(recipe.to_string()),
                (Ok(recipe), _) if self.use_label.is_some() => {
                    self.picked = Some(recipe);
                    shell.pop();
                }
                (Ok(recipe), _) => shell.go(Destination::Maze(recipe, Origin::Generated)),
                (Err(problem), _) => shell.toast(problem),
            },
            Choice::Type(MazeRow::Code, typing) => {
                let mut code = self.code.take().unwrap_or_default();
                typing.apply(&mut code, 40);
                return self.take_code(code);
            }
            Choice::Turn(MazeRow::Algorithm, turn) => {
                self.algorithm = cycle(Algorithm::ALL, self.algorithm, turn);
            }
            Choice::Turn(MazeRow::Difficulty, turn) => {
                self.difficulty = cycle(Difficulty::ALL, self.difficulty, turn);
            }
            Choice::Turn(MazeRow::Seed, _) => {
                self.seed = Field::new(Recipe::short_seed(shell.entropy()));
            }
            Choice::Type(MazeRow::Seed, typing) => self.seed.edit(typing, 20),
            _ => {
                self.size.edit(choice);
                self.chambers = Chambers::Auto;
            }
        }
        if !matches!(choice, Choice::Pick(_)) {
            self.code = None;
        }
    }

    fn result(&mut self) -> Option<Reply> {
        self.picked.map(Reply::new)
    }

    /// Whichever row is chosen, a pasted number is a seed or a size, and anything else a code.
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> bool {
        match event {
            Event::Press(stroke) if stroke.is_shortcut('c') => {
                self.choose(Choice::Pick(MazeRow::Copy), shell);
            }
            Event::Paste(text) => match text.trim().parse::<Recipe>() {
                Ok(recipe) => *self = NewMaze::of(recipe, self.use_label),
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
