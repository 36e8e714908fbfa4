//! The form that takes a link or a code, for a game on a home screen, which has no address bar.

use crate::app::destination::Destination;
use crate::app::event::Event;
use crate::app::input::Request;
use crate::app::menu::{Choice, Form, Page, RowKind, tail};
use crate::app::shell::Shell;
use crate::stone::web_link::{LONGEST_FRAGMENT, WebLink};
use crate::text::{menu, sharing as text};

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum LinkRow {
    Paste,
    Typed,
    Open,
    Back,
}

#[derive(Default)]
pub(in crate::app) struct LinkForm {
    typed: String,
}

fn open(text: &str, shell: &mut Shell) {
    let after_address = text.rsplit('#').next().unwrap_or_default().trim();
    match WebLink::find(text).unwrap_or(after_address) {
        "" => shell.tell(text::ABOUT_LINKS),
        fragment => shell.go(Destination::Link(fragment.to_owned())),
    }
}

impl Form for LinkForm {
    type Command = LinkRow;

    fn page(&self, shell: &Shell) -> Page<LinkRow> {
        let mut page = Page::new(shell.say(text::OPEN_LINK).trim_end_matches('…'));
        page.notes = shell.say(text::ABOUT_LINKS).to_owned();
        page.button(LinkRow::Paste, shell.say(text::PASTE_LINK));
        page.add(LinkRow::Typed, RowKind::Field, shell.say(text::LINK), tail(&self.typed));
        page.button(LinkRow::Open, shell.say(text::OPEN));
        page.button(LinkRow::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<LinkRow>, shell: &mut Shell) {
        match choice {
            Choice::Type(_, typing) => typing.apply(&mut self.typed, 2 * LONGEST_FRAGMENT),
            Choice::Pick(LinkRow::Paste) => shell.request(Request::Paste),
            Choice::Pick(LinkRow::Typed | LinkRow::Open) => open(&self.typed, shell),
            _ => shell.pop(),
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> bool {
        let Event::Paste(text) = event else { return false };
        open(text, shell);
        true
    }
}
