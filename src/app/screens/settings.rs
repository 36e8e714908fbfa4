//! The settings, and rebinding keys.

use crate::app::bindings::{Action, Bindings};
use crate::app::input::Key;
use crate::app::menu::{Choice, Form, Menu, Page, RowKind, cycle};
use crate::app::screen::Event;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::store::{LanguageChoice, Settings};
use crate::text::{Language, keys, menu};
use crate::view::Zoom;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Setting {
    Volume,
    Language,
    WalkingSpeed,
    Zoom,
    FullScreen,
    ReducedMotion,
    StuckWarnings,
    Name,
    Keys,
    Back,
}

pub(crate) struct SettingsForm;

impl Form for SettingsForm {
    type Command = Setting;

    fn page(&self, shell: &Shell) -> Page<Setting> {
        let settings = shell.settings();
        let switch = |is_on| shell.say(if is_on { menu::ON } else { menu::OFF }).to_owned();
        let language = match settings.language {
            LanguageChoice::Auto => shell.say(menu::SYSTEM_LANGUAGE),
            LanguageChoice::English => menu::THIS_LANGUAGE.get(Language::English),
            LanguageChoice::Chinese => menu::THIS_LANGUAGE.get(Language::Chinese),
        };
        let dials = [
            (
                Setting::Volume,
                menu::VOLUME,
                if settings.muted {
                    shell.say(menu::MUTED).into()
                } else {
                    format!("{}%", settings.volume)
                },
            ),
            (Setting::Language, menu::LANGUAGE, language.to_owned()),
            (
                Setting::WalkingSpeed,
                menu::WALKING_SPEED,
                format!("{} / {}", settings.walking_speed, Settings::WALKING_SPEEDS.end()),
            ),
            (
                Setting::Zoom,
                menu::ZOOM,
                if settings.zoom == 0 {
                    shell.say(menu::FIT).into()
                } else {
                    format!("{}x", settings.zoom)
                },
            ),
            (Setting::FullScreen, menu::FULL_SCREEN, switch(settings.full_screen)),
            (Setting::ReducedMotion, menu::REDUCED_MOTION, switch(settings.reduced_motion)),
            (Setting::StuckWarnings, menu::STUCK_WARNINGS, switch(settings.stuck_warnings)),
        ];
        let mut page = Page::new(shell.say(menu::SETTINGS));
        for (setting, label, value) in dials {
            page.add(setting, RowKind::Dial, shell.say(label), value);
        }
        page.add(
            Setting::Name,
            RowKind::Field,
            shell.say(menu::PLAYER_NAME),
            &settings.player_name,
        );
        page.button(Setting::Keys, shell.say(menu::KEYS));
        page.button(Setting::Back, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<Setting>, shell: &mut Shell) {
        match choice {
            Choice::Pick(Setting::Keys) => shell.push(Menu::new(KeysForm { listening: None })),
            Choice::Pick(Setting::Back) => shell.pop(),
            Choice::Type(_, typing) => shell.change_settings(|settings| {
                typing.apply(&mut settings.player_name, Settings::LONGEST_NAME);
            }),
            Choice::Turn(setting, turn) => {
                shell.change_settings(|settings| adjust(settings, setting, turn));
            }
            _ => {}
        }
    }
}

fn adjust(settings: &mut Settings, setting: Setting, turn: i32) {
    const LANGUAGES: [LanguageChoice; 3] =
        [LanguageChoice::Auto, LanguageChoice::English, LanguageChoice::Chinese];
    let nudge = |value: u8, by: i32, least: u8, most: u8| {
        (i32::from(value) + by * turn).clamp(least.into(), most.into()) as u8
    };
    match setting {
        Setting::Volume if settings.muted => settings.muted = false,
        Setting::Volume => {
            settings.volume = nudge(settings.volume, 10, 0, *Settings::VOLUMES.end());
        }
        Setting::Language => settings.language = cycle(&LANGUAGES, settings.language, turn),
        Setting::WalkingSpeed => {
            settings.walking_speed =
                nudge(settings.walking_speed, 1, 1, *Settings::WALKING_SPEEDS.end());
        }
        Setting::Zoom => settings.zoom = nudge(settings.zoom, 1, 0, Zoom::MOST),
        Setting::FullScreen => settings.full_screen ^= true,
        Setting::ReducedMotion => settings.reduced_motion ^= true,
        Setting::StuckWarnings => settings.stuck_warnings ^= true,
        Setting::Name | Setting::Keys | Setting::Back => {}
    }
}

struct KeysForm {
    /// The action that the next key goes to.
    listening: Option<Action>,
}

#[derive(Clone, Copy, Debug)]
enum KeysCommand {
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
