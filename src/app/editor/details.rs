//! The form for a level's title and other notes.

use super::dialogs::{Order, Post};
use crate::app::menu::{Choice, Form, Page, RowKind, cycle, tail};
use crate::app::shell::Shell;
use crate::art::Theme;
use crate::stone::draft::Notes;
use crate::text::{Text, editor as text};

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
