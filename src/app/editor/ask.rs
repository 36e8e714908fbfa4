//! The editor's menu and questions.

use super::dialogs::{Exit, Order, Post};
use crate::app::menu::{Choice, Form, Page};
use crate::app::shell::Shell;
use crate::store::level_target::Target;
use crate::text::{Text, editor as text};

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
