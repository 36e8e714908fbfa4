//! What can be done with a collection in the level select: the keys, and a menu of them all.

use crate::app::control::Control;
use crate::app::event::Event;
use crate::app::input::{Key, Request};
use crate::app::menu::{Choice, Form, Page, RowKind};
use crate::app::shell::{Reply, Shell};
use crate::text::{Device, Text, campaign, keys, library as text, menu};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CollectionCommand {
    Library,
    Keep,
    NextUnsolved,
    Records,
    CopyBest,
    Import,
    ImportFile,
    ImportClipboard,
    Export,
    CopyAll,
    Edit,
    Credits,
    More,
}

use CollectionCommand::*;

/// The commands that have a key of their own, in the order of the bottom bar.
pub(super) const KEYED: [(CollectionCommand, Key, Text); 8] = [
    (Library, Key::Tab, text::LIBRARY_KEY),
    (Keep, Key::Char('k'), text::KEEP_KEY),
    (Import, Key::Char('i'), text::IMPORT_KEY),
    (More, Key::Char('m'), text::MORE_KEY),
    (Credits, Key::Char('c'), campaign::CREDITS_KEY),
    (NextUnsolved, Key::Char('u'), text::UNSOLVED_KEY),
    (Edit, Key::Char('e'), keys::EDIT),
    (Export, Key::Char('x'), text::EXPORT),
];

const IN_MENU: [(CollectionCommand, Text); 10] = [
    (Keep, text::KEEP),
    (NextUnsolved, text::NEXT_UNSOLVED),
    (Records, text::LEVEL_RECORDS),
    (CopyBest, text::COPY_BEST),
    (Edit, crate::text::editor::EDIT_THIS),
    (Import, text::IMPORT_THESE),
    (ImportFile, text::IMPORT_FILE),
    (ImportClipboard, text::IMPORT_CLIPBOARD),
    (Export, text::EXPORT),
    (CopyAll, text::COPY_ALL),
];

impl CollectionCommand {
    pub(super) fn of(event: Event) -> Option<CollectionCommand> {
        let Event::Press(stroke) = event else { return None };
        let is_plain = !stroke.is_repeat && !stroke.control && !stroke.moves();
        match stroke.key {
            _ if stroke.is_shortcut('c') && stroke.shift => Some(CopyBest),
            _ if stroke.is_shortcut('f') => Some(Library),
            key => KEYED.iter().find(|keyed| is_plain && keyed.1 == key).map(|keyed| keyed.0),
        }
    }

    /// How the bottom bar shows it, if it has a key.
    pub(super) fn control(self) -> Option<Control> {
        KEYED.iter().find(|keyed| keyed.0 == self).map(|&(_, key, word)| Control::Fixed(key, word))
    }
}

/// What the menu returns to the level select.
pub(super) enum CollectionRequest {
    Command(CollectionCommand),
    /// The clipboard's text, to import the solutions in it.
    Solutions(String),
}

pub(super) struct CollectionMenu {
    title: String,
    offered: Vec<(CollectionCommand, Text)>,
    request: Option<CollectionRequest>,
}

impl CollectionMenu {
    pub(super) fn new(title: String, is_offered: impl Fn(CollectionCommand) -> bool) -> Self {
        let offered = IN_MENU.into_iter().filter(|&(command, _)| is_offered(command)).collect();
        CollectionMenu { title, offered, request: None }
    }

    fn close_with(&mut self, request: CollectionRequest, shell: &mut Shell) {
        self.request = Some(request);
        shell.pop();
    }
}

impl Form for CollectionMenu {
    /// `None` goes back.
    type Command = Option<CollectionCommand>;

    fn page(&self, shell: &Shell) -> Page<Self::Command> {
        let mut page = Page::new(&self.title);
        page.notes = shell.say(text::ABOUT_NUMBERS).to_owned();
        for &(command, label) in &self.offered {
            let key = match command.control() {
                _ if shell.device != Device::Keyboard => String::new(),
                Some(control) => shell.control_name(control).to_string(),
                None if command == CopyBest => "Ctrl+Shift+C".to_owned(),
                None => String::new(),
            };
            page.add(Some(command), RowKind::Button, shell.say(label), key);
        }
        page.button(None, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<Self::Command>, shell: &mut Shell) {
        match choice {
            Choice::Pick(Some(ImportClipboard)) => shell.request(Request::Paste),
            Choice::Pick(Some(command)) => {
                self.close_with(CollectionRequest::Command(command), shell)
            }
            _ => shell.pop(),
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> bool {
        let request = match event {
            Event::Paste(text) => Some(CollectionRequest::Solutions(text.to_owned())),
            _ => CollectionCommand::of(event)
                .filter(|command| self.offered.iter().any(|(offered, _)| offered == command))
                .map(CollectionRequest::Command),
        };
        request.map(|request| self.close_with(request, shell)).is_some()
    }

    fn result(&mut self) -> Option<Reply> {
        self.request.take().map(Reply::new)
    }
}
