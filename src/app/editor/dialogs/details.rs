//! The form for a level's title and other notes.

use super::answer::DialogAnswer;
use crate::app::menu::{Choice, Form, Page, RowKind, cycle, tail};
use crate::app::shell::{Reply, Shell};
use crate::art::Theme;
use crate::stone::draft::LevelNotes;
use crate::text::{Text, editor as text};

/// The title, the author and the other notes. What is typed counts however the form is left.
pub(crate) struct DetailsForm {
    notes: LevelNotes,
}

impl DetailsForm {
    pub(crate) fn new(notes: &LevelNotes) -> DetailsForm {
        DetailsForm { notes: notes.clone() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DetailsRow {
    Note(usize),
    Theme,
    Done,
}

const NOTES: [Text; 6] =
    [text::TITLE, text::AUTHOR, text::HINT, text::TITLE_ZH, text::HINT_ZH, text::CHAPTER];
const LONGEST_NOTE: usize = 200;

fn typed_notes(notes: &mut LevelNotes) -> [&mut String; NOTES.len()] {
    let LevelNotes { title, author, text, title_zh, text_zh, chapter, .. } = notes;
    [title, author, text, title_zh, text_zh, chapter]
}

impl Form for DetailsForm {
    type Command = DetailsRow;

    fn page(&self, shell: &Shell) -> Page<DetailsRow> {
        let mut page = Page::new(shell.say(text::DETAILS).trim_end_matches('…'));
        let LevelNotes { title, author, text, title_zh, text_zh, chapter, theme, .. } = &self.notes;
        for (index, value) in
            [title, author, text, title_zh, text_zh, chapter].into_iter().enumerate()
        {
            page.add(DetailsRow::Note(index), RowKind::Field, shell.say(NOTES[index]), tail(value));
        }
        let theme = if theme.is_empty() { shell.say(text::ANY_THEME) } else { theme };
        page.add(DetailsRow::Theme, RowKind::Dial, shell.say(text::THEME), theme);
        page.button(DetailsRow::Done, shell.say(text::DONE));
        page
    }

    fn choose(&mut self, choice: Choice<DetailsRow>, shell: &mut Shell) {
        match choice {
            Choice::Type(DetailsRow::Note(index), typing) => {
                typing.apply(typed_notes(&mut self.notes)[index], LONGEST_NOTE);
            }
            Choice::Turn(_, turn) => {
                let themes: Vec<Option<Theme>> =
                    [None].into_iter().chain(Theme::all().map(Some)).collect();
                let theme = cycle(&themes, Theme::named(&self.notes.theme), turn);
                self.notes.theme = theme.map_or("", Theme::name).to_owned();
            }
            _ => shell.pop(),
        }
    }

    fn result(&mut self) -> Option<Reply> {
        Some(Reply::new(DialogAnswer::SetNotes(Box::new(std::mem::take(&mut self.notes)))))
    }
}
