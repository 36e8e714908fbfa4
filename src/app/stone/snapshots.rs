//! Named snapshots: several attempts at one level, kept side by side. They outlast the win.
//! The same list offers the solutions and saved positions that the level's file holds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::reverse_opening::ForwardGame;
use super::site::Site;
use super::take_over::has_matched;
use crate::app::control::Control;
use crate::app::destination::{Destination, LoadedLine};
use crate::app::event::Event;
use crate::app::input;
use crate::app::library::{Shelf, ShelfId};
use crate::app::menu::{Choice, Form, Menu, Page, RowKind, tail};
use crate::app::shell::Shell;
use crate::app::tally::Tally;
use crate::app::widgets::Loading;
use crate::grid::Dir;
use crate::jobs;
use crate::stone::format::{StoredGame, StoredMoves, StoredStep};
use crate::stone::{Board, Position};
use crate::store::Key;
use crate::text::{menu, review};

/// What snapshots are filed under.
pub(in crate::app) const SNAPSHOTS: &str = "snapshots";
/// In characters.
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::app) struct NamedSnapshot {
    name: String,
    /// The whole line in lower-case LURD, of which the first `steps` moves were made.
    moves: String,
    steps: usize,
    pushes: u32,
    tally: Tally,
}

impl NamedSnapshot {
    /// Two snapshots that have the same are one, whichever machine has each.
    pub(super) fn identity(&self) -> (&str, &str, usize) {
        (&self.name, &self.moves, self.steps)
    }

    fn line(&self) -> LoadedLine {
        let moves = self.moves.chars().map_while(Dir::from_letter).collect();
        LoadedLine { moves, cursor: self.steps, tally: self.tally }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SnapshotRow {
    Name,
    Kept(usize),
    InFile(usize),
    Back,
}

/// A game in the level's file, and what its moves come to as far as they were made.
struct FileGame {
    stored: StoredGame,
    steps: usize,
    pushes: usize,
    /// The steps and pushes of all its moves, if they win.
    win: Option<(usize, usize)>,
}

impl FileGame {
    fn new(stored: StoredGame, board: &Arc<Board>) -> FileGame {
        let mut position = Position::new(Arc::clone(board));
        let is_push: Vec<bool> = match &stored.moves {
            StoredMoves::Forward(moves) => {
                moves.iter().map_while(|&dir| Some(position.step(dir)?.is_push())).collect()
            }
            StoredMoves::Reverse(steps) => {
                steps.iter().map(|step| matches!(step, StoredStep::Pull(_))).collect()
            }
        };
        let steps = stored.position.unwrap_or(usize::MAX).min(is_push.len());
        let pushes = is_push[..steps].iter().filter(|&&is_push| is_push).count();
        let win =
            position.is_won().then(|| (position.steps() as usize, position.pushes() as usize));
        FileGame { stored, steps, pushes, win }
    }
}

struct SnapshotList {
    game: ForwardGame,
    in_file: Vec<FileGame>,
    /// The attempt as it stands, under the name that is being typed.
    current: NamedSnapshot,
    /// The newest first.
    kept: Vec<NamedSnapshot>,
    /// The one that a second press deletes.
    doomed: Option<usize>,
}

fn key(site: &Site) -> Key {
    Key::new(SNAPSHOTS, site.level.board.hash())
}

pub(super) fn open(game: ForwardGame, shell: &mut Shell) {
    let key = key(&game.site);
    let reader = shell.store.has_save(&key).then(|| (shell.store.reader(), key.clone()));
    // The campaign's solutions are hints, and have their own entry in the menu.
    let shelf = match game.site.origin.place().filter(|(shelf, _)| *shelf != ShelfId::Campaign) {
        Some((shelf, number)) => {
            shell.library.reading(&shelf).map(move |read| Some((read.ok()?, number)))
        }
        None => jobs::prepare(|| None),
    };
    let prepare = shelf.map(move |place| {
        let ForwardGame { steps, pushes, tally, .. } = game;
        let board = &game.site.level.board;
        let is_unchanged = |(shelf, number): &(Shelf, usize)| {
            let level = shelf.collection.entry(*number).and_then(|entry| entry.level.ok());
            level.is_some_and(|level| level.board.hash() == board.hash())
        };
        let stored =
            place.filter(is_unchanged).map(|(shelf, number)| shelf.collection.games(number));
        let in_file =
            stored.into_iter().flatten().map(|stored| FileGame::new(stored, board)).collect();
        let moves = game.history.line().iter().map(|dir| dir.letter()).collect();
        let current = NamedSnapshot { name: String::new(), moves, steps, pushes, tally };
        let kept = reader.and_then(|(reader, key)| reader.load(&key));
        (SnapshotList { game, in_file, current, kept: Vec::new(), doomed: None }, kept)
    });
    Loading::wait(prepare, shell, move |(list, kept), shell| {
        // If the file could not be read, loading it again tells the player why.
        let kept = kept.or_else(|| shell.store.load(&key)).unwrap_or_default();
        shell.push(Menu::new(SnapshotList { kept, ..list }));
    });
}

impl SnapshotList {
    fn load(&self, line: LoadedLine, shell: &mut Shell) {
        let Site { level, origin, .. } = &*self.game.site;
        shell.go(Destination::Loaded(Box::new(level.clone()), origin.clone(), line));
    }

    /// A solution is help unless the player has matched it. A saved position is taken for their own.
    fn load_from_file(&self, game: &FileGame, shell: &mut Shell) {
        match game.stored.moves.clone() {
            StoredMoves::Forward(moves) => {
                let is_help = game.win.is_some_and(|(steps, pushes)| {
                    !has_matched(&self.game.site, steps, pushes, shell)
                });
                self.load(
                    LoadedLine { moves, cursor: game.steps, tally: Tally::untimed(is_help) },
                    shell,
                );
            }
            StoredMoves::Reverse(steps) => {
                shell.pop();
                self.game.clone().open_reverse(Some((steps, game.steps)), shell);
            }
        }
    }

    /// A name that is taken gets a number, so that no snapshot replaces another.
    fn keep(&mut self, shell: &mut Shell) {
        if self.current.moves.is_empty() {
            return shell.refuse(review::NO_MOVES_TO_KEEP);
        }
        let typed = self.current.name.trim();
        let numbered = (1..).map(|number: usize| match (typed, number) {
            ("", _) => shell.say_with(review::SNAPSHOT_NUMBER, &[&number]),
            (_, 1) => typed.to_owned(),
            _ => format!("{typed} {number}"),
        });
        let mut free = numbered.filter(|name| self.kept.iter().all(|kept| kept.name != *name));
        let name = free.next().expect("the numbers never end");
        shell.toast(shell.say_with(review::SNAPSHOT_KEPT, &[&name]));
        self.kept.insert(0, NamedSnapshot { name, ..self.current.clone() });
        self.store(shell);
        shell.pop();
    }

    fn store(&self, shell: &mut Shell) {
        shell.store.save(&key(&self.game.site), &self.game.site.name().stored(), self.kept.clone());
    }
}

impl Form for SnapshotList {
    type Command = SnapshotRow;

    const CONTROLS: &[Control] = &[Control::Fixed(input::Key::Delete, menu::DELETE_KEY)];

    fn page(&self, shell: &Shell) -> Page<SnapshotRow> {
        let mut page = Page::new(shell.say(review::SNAPSHOTS_HEADING));
        page.notes = shell.say(review::SNAPSHOTS_ABOUT).to_owned();
        page.add(
            SnapshotRow::Name,
            RowKind::Field,
            shell.say(review::KEEP_AS),
            tail(&self.current.name),
        );
        // A tap on the field only brings up the keyboard.
        if shell.surface().is_touched {
            page.button(SnapshotRow::Name, shell.say(review::KEEP_IT));
        }
        for (index, kept) in self.kept.iter().enumerate() {
            let value = match self.doomed == Some(index) {
                true => shell.say(review::DELETE_AGAIN).to_owned(),
                false => shell.say_with(review::COUNTS, &[&kept.steps, &kept.pushes]),
            };
            page.add(SnapshotRow::Kept(index), RowKind::Button, &kept.name, value);
        }
        for (index, FileGame { stored, steps, pushes, .. }) in self.in_file.iter().enumerate() {
            let label = match stored.heading.as_str() {
                "" => shell.say_with(review::IN_FILE, &[&(index + 1)]),
                heading => shell.say_with(review::IN_FILE, &[&heading]),
            };
            let counts =
                if stored.forward().is_some() { review::COUNTS } else { review::REVERSE_COUNTS };
            page.add(
                SnapshotRow::InFile(index),
                RowKind::Button,
                label,
                shell.say_with(counts, &[steps, pushes]),
            );
        }
        page.button(SnapshotRow::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<SnapshotRow>, shell: &mut Shell) {
        match choice {
            Choice::Type(_, typing) => typing.apply(&mut self.current.name, LONGEST_NAME),
            Choice::Pick(SnapshotRow::Name) => self.keep(shell),
            Choice::Pick(SnapshotRow::Kept(index)) => self.load(self.kept[index].line(), shell),
            Choice::Pick(SnapshotRow::InFile(index)) => {
                self.load_from_file(&self.in_file[index], shell)
            }
            Choice::Pick(SnapshotRow::Back) => shell.pop(),
            Choice::Turn(..) | Choice::Back => {}
        }
    }

    fn delete(&mut self, row: SnapshotRow, shell: &mut Shell) {
        if let SnapshotRow::Kept(index) = row
            && self.doomed.replace(index) == Some(index)
        {
            self.kept.remove(index);
            self.doomed = None;
            self.store(shell);
        }
    }

    fn intercept(&mut self, event: Event, _: &mut Shell) -> bool {
        self.doomed
            .take_if(|_| matches!(event, Event::Press(stroke) if stroke.key != input::Key::Delete));
        false
    }
}
