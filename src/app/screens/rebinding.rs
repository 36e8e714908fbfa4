//! The form that rebinds keys.

use crate::app::bindings::{Action, Bindings};
use crate::app::event::Event;
use crate::app::input::Key;
use crate::app::menu::{Choice, Form, Page, RowKind};
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::text::{Device, keys, menu};

#[derive(Default)]
pub(super) struct KeysForm {
    /// The action that the next key goes to.
    listening: Option<Action>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum KeysCommand {
    Rebind(Action),
    Restore,
    Back,
}

impl Form for KeysForm {
    type Command = KeysCommand;

    fn page(&self, shell: &Shell) -> Page<KeysCommand> {
        let mut page = Page::new(shell.say(menu::KEYS));
        for action in Action::all() {
            let names: Vec<String> =
                shell.bindings.keys(action).iter().map(Key::to_string).collect();
            let value = match names.join(", ") {
                _ if self.listening == Some(action) => shell.say(menu::PRESS_A_KEY).to_owned(),
                names if names.is_empty() => shell.say(keys::UNBOUND).to_owned(),
                names => names,
            };
            page.add(
                KeysCommand::Rebind(action),
                RowKind::Button,
                shell.say(action.label()),
                value,
            );
        }
        page.button(KeysCommand::Restore, shell.say(menu::DEFAULT_KEYS));
        page.button(KeysCommand::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<KeysCommand>, shell: &mut Shell) {
        match choice {
            Choice::Pick(KeysCommand::Restore) => {
                shell.change_settings(|settings| settings.keys.clear())
            }
            Choice::Pick(KeysCommand::Rebind(action)) => self.listening = Some(action),
            _ => shell.pop(),
        }
    }

    fn intercept(&mut self, event: Event, shell: &mut Shell) -> bool {
        let Some(action) = self.listening else { return false };
        match event {
            Event::Press(_) if shell.device != Device::Keyboard => self.listening = None,
            Event::Press(stroke) if !stroke.is_repeat => {
                let mut is_bound = false;
                shell.change_settings(|settings| {
                    is_bound =
                        Bindings::rebind(&mut settings.keys, action, stroke.place, stroke.key);
                });
                shell.play(if is_bound { Sound::MenuPick } else { Sound::MenuBack });
                shell.keyboard.spend();
                self.listening = None;
            }
            Event::Down(_) | Event::Blur => self.listening = None,
            _ => {}
        }
        true
    }

    fn is_listening(&self) -> bool {
        self.listening.is_some()
    }
}
