//! The controls of the screen below that have no button of their own.

use crate::app::control::Control;
use crate::app::menu::{Choice, Form, Menu, Page};
use crate::app::shell::Shell;
use crate::text::menu;

pub(crate) struct MoreControls(Vec<Control>);

impl MoreControls {
    pub(crate) fn open(shell: &mut Shell) {
        if shell.buttons.has_more() {
            shell.push(Menu::new(MoreControls(shell.buttons.left_over().collect())));
        }
    }
}

impl Form for MoreControls {
    type Command = Control;

    fn page(&self, shell: &Shell) -> Page<Control> {
        let mut page = Page::new(shell.say(menu::MORE));
        for &control in &self.0 {
            page.button(control, capitalised(shell.say(control.meaning())));
        }
        page
    }

    fn choose(&mut self, choice: Choice<Control>, shell: &mut Shell) {
        if let Choice::Pick(control) = choice {
            shell.pop();
            shell.press_next(control);
        }
    }
}

/// A bar's words are in small letters, and a menu's are not.
fn capitalised(label: &str) -> String {
    let mut letters = label.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
