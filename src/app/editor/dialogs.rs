//! The editor's questions and forms. Each is a screen of its own, and posts back an [`Order`].

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use super::command::Command;
use crate::app::library::{self, ShelfId};
use crate::app::menu::{Choice, Form, Menu, Page, RowKind, cycle};
use crate::app::screens::Field;
use crate::app::shell::Shell;
use crate::art::Theme;
use crate::grid::{Pos, Rect, Size};
use crate::stone::MAX_SIDE;
use crate::stone::draft::{Notes, Plan};
use crate::stone::format::Collection;
use crate::stone::generate::Recipe;
use crate::store::Key;
use crate::store::level_files::{EXTENSIONS, display_name};
use crate::store::level_target::{Target, read_if_there};
use crate::text::problems::Problem;
use crate::text::{Text, editor as text, menu};

/// A way of leaving the level that is open.
#[derive(Clone, Debug)]
pub(super) enum Exit {
    Leave,
    New,
    /// To the list of this shelf's levels, or of the last one used.
    Browse(Option<ShelfId>),
    /// To the only level of a file.
    File(ShelfId),
    Draft(Key),
}

/// What a dialog tells the editor to do.
#[derive(Clone, Debug)]
pub(super) enum Order {
    Nothing,
    Run(Command),
    ShowDetails,
    ShowResize,
    ShowMazes,
    ShowDrafts,
    SwitchRules,
    SetNotes(Box<Notes>),
    Reframe {
        area: Rect,
        moves_wall: bool,
    },
    Generate(Recipe),
    /// Each of the saves may be the first half of leaving.
    Save(Option<Exit>),
    SaveAs(Option<Exit>),
    SaveTo(Target, Option<Exit>),
    AskToExit(Exit),
    Exit(Exit),
    Discard(Exit),
}

pub(super) struct Mailbox(Sender<Order>, Receiver<Order>);

impl Mailbox {
    pub(super) fn new() -> Mailbox {
        let (sender, receiver) = mpsc::channel();
        Mailbox(sender, receiver)
    }

    pub(super) fn sender(&self) -> Post {
        Post(self.0.clone())
    }

    /// The order posted last, which overrules any before it.
    pub(super) fn take(&self) -> Option<Order> {
        self.1.try_iter().last()
    }
}

#[derive(Clone)]
pub(super) struct Post(Sender<Order>);

impl Post {
    fn send(&self, order: Order) {
        // It fails only if the editor is gone, and the dialog with it.
        let _ = self.0.send(order);
    }

    /// Sends `order` and closes the dialog.
    pub(super) fn answer(&self, order: Order, shell: &mut Shell) {
        self.send(order);
        shell.pop();
    }
}

/// A list of orders to choose from.
pub(super) struct Ask {
    heading: Text,
    note: String,
    answers: Vec<(Order, String)>,
    post: Post,
}

impl Ask {
    pub(super) fn new(heading: Text, post: Post) -> Ask {
        Ask { heading, note: String::new(), answers: Vec::new(), post }
    }

    pub(super) fn noting(self, note: String) -> Ask {
        Ask { note, ..self }
    }

    pub(super) fn answer(mut self, order: Order, label: String) -> Ask {
        self.answers.push((order, label));
        self
    }

    pub(super) fn offering(
        self,
        answers: impl IntoIterator<Item = Option<(Order, Text)>>,
        shell: &Shell,
    ) -> Ask {
        let answers = answers.into_iter().flatten();
        answers.fold(self, |ask, (order, label)| ask.answer(order, shell.say(label).to_owned()))
    }

    /// What to do about a file that holds something unforeseen. The harmless answers come first.
    pub(super) fn about_file(
        heading: Text,
        target: &Target,
        then: Option<Exit>,
        post: Post,
        shell: &Shell,
    ) -> Ask {
        let save = |number| Order::SaveTo(target.insisting(number), then.clone());
        let harmless =
            [(Order::SaveAs(then.clone()), text::SAVE_AS), (save(None), text::ADD_TO_FILE)];
        let mut ask = Ask::new(heading, post).offering(harmless.map(Some), shell);
        if let Some(number) = target.number {
            ask = ask.answer(save(Some(number)), shell.say_with(text::REPLACE, &[&number]));
        }
        ask.offering([Some((Order::Nothing, text::CANCEL))], shell)
    }
}

impl Form for Ask {
    type Command = usize;

    fn page(&self, shell: &Shell) -> Page<usize> {
        let mut page = Page::new(shell.say(self.heading));
        page.notes.clone_from(&self.note);
        for (index, (_, label)) in self.answers.iter().enumerate() {
            page.button(index, label);
        }
        page
    }

    fn choose(&mut self, choice: Choice<usize>, shell: &mut Shell) {
        if let Choice::Pick(index) = choice {
            self.post.answer(self.answers[index].0.clone(), shell);
        }
    }
}

/// The title, the author and the other notes. What is typed counts however the form is left.
pub(super) struct Details {
    pub(super) notes: Notes,
    pub(super) post: Post,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Detail {
    Note(usize),
    Theme,
    Done,
}

const NOTES: [Text; 6] =
    [text::TITLE, text::AUTHOR, text::HINT, text::TITLE_ZH, text::HINT_ZH, text::CHAPTER];
const LONGEST_NOTE: usize = 200;

fn typed_notes(notes: &mut Notes) -> [&mut String; NOTES.len()] {
    let Notes { title, author, text, title_zh, text_zh, chapter, .. } = notes;
    [title, author, text, title_zh, text_zh, chapter]
}

impl Form for Details {
    type Command = Detail;

    fn page(&self, shell: &Shell) -> Page<Detail> {
        let mut page = Page::new(shell.say(text::DETAILS).trim_end_matches('…'));
        let Notes { title, author, text, title_zh, text_zh, chapter, theme, .. } = &self.notes;
        for (index, value) in
            [title, author, text, title_zh, text_zh, chapter].into_iter().enumerate()
        {
            page.add(Detail::Note(index), RowKind::Field, shell.say(NOTES[index]), tail(value));
        }
        let theme = if theme.is_empty() { shell.say(text::ANY_THEME) } else { theme };
        page.add(Detail::Theme, RowKind::Dial, shell.say(text::THEME), theme);
        page.button(Detail::Done, shell.say(text::DONE));
        page
    }

    fn choose(&mut self, choice: Choice<Detail>, shell: &mut Shell) {
        match choice {
            Choice::Type(Detail::Note(index), typing) => {
                typing.apply(typed_notes(&mut self.notes)[index], LONGEST_NOTE);
            }
            Choice::Turn(_, turn) => {
                let themes: Vec<Option<Theme>> =
                    [None].into_iter().chain(Theme::all().map(Some)).collect();
                let theme = cycle(&themes, Theme::named(&self.notes.theme), turn);
                self.notes.theme = theme.map_or("", Theme::name).to_owned();
            }
            _ => return shell.pop(),
        }
        self.post.send(Order::SetNotes(Box::new(self.notes.clone())));
    }
}

/// As much of the end of `value` as a field shows, since that is where the typing goes.
fn tail(value: &str) -> String {
    const ROOM: i32 = 160;
    let width = |text: &str| crate::view::palette::PLAIN.width(text);
    let starts = value.char_indices().rev().map(|(start, _)| start);
    match starts.take_while(|&start| width(&value[start..]) + width("…") <= ROOM).last() {
        Some(start) if width(value) > ROOM => format!("…{}", &value[start..]),
        _ => value.to_owned(),
    }
}

pub(super) struct Resize {
    old: Size,
    sides: [Field; 2],
    /// Across and down: how many halves of the change go before the old board.
    anchors: [i32; 2],
    moves_wall: bool,
    post: Post,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Dimension {
    Side(usize),
    Anchor(usize),
    Wall,
    Done,
}

impl Resize {
    pub(super) fn new(plan: &Plan, post: Post) -> Resize {
        let old = plan.size();
        let sides = [old.width, old.height].map(Field::new);
        Resize { old, sides, anchors: [0, 0], moves_wall: plan.is_walled(), post }
    }

    fn side(&self, axis: usize) -> Option<u32> {
        self.sides[axis].text().trim().parse().ok().filter(|side| (3..=MAX_SIDE).contains(side))
    }

    fn area(&self) -> Option<Rect> {
        let size = Size::new(self.side(0)?, self.side(1)?);
        let lost = Rect::of(self.old).last() - Rect::of(size).last();
        Some(Rect::sized(
            Pos::new(lost.x * self.anchors[0] / 2, lost.y * self.anchors[1] / 2),
            size,
        ))
    }
}

impl Form for Resize {
    type Command = Dimension;

    fn page(&self, shell: &Shell) -> Page<Dimension> {
        const ANCHORS: [(Text, [Text; 3]); 2] = [
            (text::KEEP_ACROSS, [text::LEFT, text::MIDDLE, text::RIGHT]),
            (text::KEEP_DOWN, [text::TOP, text::MIDDLE, text::BOTTOM]),
        ];
        let mut page = Page::new(shell.say(text::RESIZE).trim_end_matches('…'));
        for (axis, label) in [text::WIDTH, text::HEIGHT].into_iter().enumerate() {
            page.add(
                Dimension::Side(axis),
                RowKind::DialField,
                shell.say(label),
                self.sides[axis].text(),
            );
        }
        for (axis, (label, names)) in ANCHORS.into_iter().enumerate() {
            let name = shell.say(names[self.anchors[axis] as usize]);
            page.add(Dimension::Anchor(axis), RowKind::Dial, shell.say(label), name);
        }
        let moves_wall = shell.say(if self.moves_wall { menu::ON } else { menu::OFF });
        page.add(Dimension::Wall, RowKind::Dial, shell.say(text::MOVE_WALL), moves_wall);
        page.button(Dimension::Done, shell.say(text::DONE));
        page
    }

    fn choose(&mut self, choice: Choice<Dimension>, shell: &mut Shell) {
        match (choice, self.area()) {
            (Choice::Type(Dimension::Side(axis), typing), _) => self.sides[axis].edit(typing, 4),
            (Choice::Turn(Dimension::Side(axis), turn), _) => {
                let side = self.side(axis).unwrap_or(3).saturating_add_signed(turn);
                self.sides[axis] = Field::new(side.clamp(3, MAX_SIDE));
            }
            (Choice::Turn(Dimension::Anchor(axis), turn), _) => {
                self.anchors[axis] = (self.anchors[axis] + turn).rem_euclid(3);
            }
            (Choice::Turn(..), _) => self.moves_wall ^= true,
            (_, Some(area)) => {
                self.post.answer(Order::Reframe { area, moves_wall: self.moves_wall }, shell);
            }
            (_, None) => shell.toast(shell.say_with(text::BAD_SIDE, &[&MAX_SIDE])),
        }
    }
}

pub(super) struct SaveAs {
    name: Field,
    then: Option<Exit>,
    post: Post,
}

impl SaveAs {
    /// Suggests a name after `title` that no file in the levels folder has.
    pub(super) fn new(title: &str, then: Option<Exit>, post: Post, shell: &Shell) -> SaveAs {
        let words =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        let stem = if stem.is_empty() { "level" } else { &stem };
        let mut names = (1..1000).map(|count| match count {
            1 => format!("{stem}.txt"),
            _ => format!("{stem}-{count}.txt"),
        });
        let free = names.find(|name| !path_of(name, shell).is_ok_and(|path| path.exists()));
        SaveAs { name: Field::new(free.unwrap_or_default()), then, post }
    }

    fn save(&self, path: &Path, shell: &mut Shell) {
        match read_if_there(path) {
            Ok(bytes) if bytes.is_empty() => self
                .post
                .answer(Order::SaveTo(Target::new(path, &bytes, None), self.then.clone()), shell),
            Ok(bytes) => {
                let is_lone = Collection::read(&bytes).is_ok_and(|levels| levels.count() == 1);
                let target = Target::new(path, &bytes, is_lone.then_some(1));
                let ask = Ask::about_file(
                    text::FILE_EXISTS,
                    &target,
                    self.then.clone(),
                    self.post.clone(),
                    shell,
                );
                shell.pop();
                shell.push(Menu::new(ask.noting(display_name(path))));
            }
            Err(error) => {
                let cause = error.describe(shell.language());
                shell.toast(shell.say_with(text::NOT_SAVED, &[&display_name(path), &cause]));
            }
        }
    }
}

/// Where a file called `name` goes. It gets an ending by which the level select will list it.
fn path_of(name: &str, shell: &Shell) -> Result<PathBuf, Text> {
    let mut path = PathBuf::from(name.trim());
    if path.file_name().is_none() {
        return Err(text::NO_NAME);
    }
    let ending = path.extension().unwrap_or_default();
    if !EXTENSIONS.iter().any(|&known| known != "slc" && ending.eq_ignore_ascii_case(known)) {
        path.add_extension("txt");
    }
    if path.is_absolute() {
        return Ok(path);
    }
    Ok(library::levels_folder(shell).ok_or(text::NO_FOLDER)?.join(path))
}

impl Form for SaveAs {
    /// Whether the row saves.
    type Command = bool;

    fn page(&self, shell: &Shell) -> Page<bool> {
        let mut page = Page::new(shell.say(text::SAVE_AS).trim_end_matches('…'));
        page.notes = match library::levels_folder(shell) {
            Some(folder) => shell.say_with(text::IN_FOLDER, &[&display_name(&folder)]),
            None => shell.say(text::NO_FOLDER).to_owned(),
        };
        page.add(true, RowKind::Field, shell.say(text::FILE_NAME), tail(self.name.text()));
        page.button(true, shell.say(text::SAVE));
        page.button(false, shell.say(text::CANCEL));
        page
    }

    fn choose(&mut self, choice: Choice<bool>, shell: &mut Shell) {
        match (choice, path_of(self.name.text(), shell)) {
            (Choice::Type(_, typing), _) => self.name.edit(typing, 400),
            (Choice::Pick(true), Ok(path)) => self.save(&path, shell),
            (Choice::Pick(true), Err(problem)) => shell.tell(problem),
            _ => shell.pop(),
        }
    }
}
