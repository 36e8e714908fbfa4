//! The dialogs that are only a list of answers: the editor's menu, and its questions.

use super::answer::{DialogAnswer, Exit};
use crate::app::editor::commands::EditorCommand;
use crate::app::menu::{Choice, Form, Menu, Page};
use crate::app::shell::{Reply, Shell};
use crate::stone::Rules;
use crate::stone::format::Outdated;
use crate::store::Key;
use crate::store::level_target::Target;
use crate::text::{Name, Text, browser, collection, editor as text, menu, sharing};

pub(crate) struct Question<A = DialogAnswer> {
    heading: Text,
    note: String,
    /// A row with no answer only closes the dialog.
    rows: Vec<(String, Option<A>)>,
    chosen: Option<A>,
}

impl Question {
    pub(crate) fn main_menu(
        rules: Rules,
        has_file: bool,
        has_drafts: bool,
        shell: &Shell,
    ) -> Menu<Question> {
        let other_rules = if rules == Rules::Stone { text::TO_CLASSIC } else { text::TO_STONE };
        let mut question = Question::new(text::EDITOR, String::new());
        question.add(shell.say(menu::RESUME), None);
        question.add(shell.say(text::SAVE), DialogAnswer::Save(None));
        question.add(shell.say(text::SAVE_AS), DialogAnswer::SaveAs(None));
        question.add(shell.say(text::DETAILS), DialogAnswer::Run(EditorCommand::ShowDetails));
        question.add(shell.say(text::RESIZE), DialogAnswer::ShowResize);
        question.add(shell.say(other_rules), DialogAnswer::SwitchRules);
        question.add(shell.say(text::FROM_MAZE), DialogAnswer::ShowMazes);
        question.add(shell.say(text::NEW), DialogAnswer::AskToExit(Exit::New(rules)));
        question.add(shell.say(text::OPEN), DialogAnswer::AskToExit(Exit::Browse(None)));
        if shell.page.is_some() {
            question.add(shell.say(browser::OPEN_FILE), DialogAnswer::PickFile);
        }
        if has_file {
            question
                .add(shell.say(collection::COLLECTION), DialogAnswer::AskToExit(Exit::Collection));
        }
        if has_drafts {
            question.add(shell.say(text::DRAFTS), DialogAnswer::ShowDrafts);
        }
        question.add(shell.say(menu::HELP), DialogAnswer::Run(EditorCommand::ShowHelp));
        question.add(shell.say(sharing::SHARE), DialogAnswer::Share);
        question.add(shell.say(text::LEAVE), DialogAnswer::AskToExit(Exit::Leave));
        Menu::new(question)
    }

    /// What to do with unsaved work before taking `exit`.
    pub(crate) fn unsaved(exit: Exit, can_save: bool, shell: &Shell) -> Menu<Question> {
        let mut question = Question::new(text::UNSAVED, String::new());
        if can_save {
            question.add(shell.say(text::SAVE), DialogAnswer::Save(Some(exit.clone())));
        }
        question.add(shell.say(text::KEEP), DialogAnswer::Exit(exit.clone()));
        question.add(shell.say(text::DISCARD), DialogAnswer::Discard(exit));
        question.add(shell.say(text::CANCEL), None);
        Menu::new(question)
    }

    /// What to do about a file that holds something unexpected. The harmless answers come first.
    pub(crate) fn overwrite(
        heading: Text,
        note: String,
        target: &Target,
        then: Option<Exit>,
        shell: &Shell,
    ) -> Menu<Question> {
        let save = |number| DialogAnswer::SaveTo(target.insisting(number), then.clone());
        let mut question = Question::new(heading, note);
        question.add(shell.say(text::SAVE_AS), DialogAnswer::SaveAs(then.clone()));
        question.add(shell.say(text::ADD_TO_FILE), save(None));
        if let Some(number) = target.number {
            question.add(&shell.say_with(text::REPLACE, &[&number]), save(Some(number)));
        }
        question.add(shell.say(text::CANCEL), None);
        Menu::new(question)
    }

    /// What to do with `count` solutions in the file that the changed level has spoilt.
    pub(crate) fn outdated(
        count: usize,
        target: &Target,
        then: Option<Exit>,
        shell: &Shell,
    ) -> Menu<Question> {
        let save = |outdated| DialogAnswer::SaveTo(target.deciding(outdated), then.clone());
        let note = shell.say_with(text::OUTDATED_NOTE, &[&count]);
        let mut question = Question::new(text::OUTDATED, note);
        question.add(shell.say(text::KEEP_OUTDATED), save(Outdated::Keep));
        question.add(shell.say(text::REMOVE_OUTDATED), save(Outdated::Remove));
        question.add(shell.say(text::CANCEL), None);
        Menu::new(question)
    }

    /// Offers to go on with one of `drafts`, if there are any. The cursor starts on the newest if
    /// one `is_wanted`, and otherwise on "Not now".
    pub(crate) fn which_draft(
        drafts: &[(&Key, &str)],
        is_wanted: bool,
        shell: &Shell,
    ) -> Option<Menu<Question>> {
        let mut question = Question::new(text::KEPT, shell.say(text::KEPT_NOTE).to_owned());
        for &(key, label) in drafts {
            let answer = DialogAnswer::AskToExit(Exit::Draft(key.clone()));
            question.add(Name::from_stored(label, shell.language()), answer);
        }
        question.add(shell.say(text::NOT_NOW), None);
        let row = if is_wanted { 0 } else { drafts.len() };
        (!drafts.is_empty()).then(|| Menu::new(question).on_row(row))
    }
}

impl<A: 'static> Question<A> {
    /// Asks whether to do something that destroys. The harmless answer comes first.
    pub(crate) fn confirm(
        heading: Text,
        note: String,
        label: Text,
        answer: A,
        shell: &Shell,
    ) -> Menu<Question<A>> {
        let mut question = Question::new(heading, note);
        question.add(shell.say(text::CANCEL), None);
        question.add(shell.say(label), answer);
        Menu::new(question)
    }

    fn new(heading: Text, note: String) -> Question<A> {
        Question { heading, note, rows: Vec::new(), chosen: None }
    }

    fn add(&mut self, label: &str, answer: impl Into<Option<A>>) {
        self.rows.push((label.to_owned(), answer.into()));
    }
}

impl<A: 'static> Form for Question<A> {
    type Command = usize;

    fn page(&self, shell: &Shell) -> Page<usize> {
        let mut page = Page::new(shell.say(self.heading));
        page.notes.clone_from(&self.note);
        for (index, (label, _)) in self.rows.iter().enumerate() {
            page.button(index, label);
        }
        page
    }

    fn choose(&mut self, choice: Choice<usize>, shell: &mut Shell) {
        if let Choice::Pick(index) = choice {
            self.chosen = self.rows[index].1.take();
            shell.pop();
        }
    }

    fn result(&mut self) -> Option<Reply> {
        self.chosen.take().map(Reply::new)
    }
}
