//! The form for the settings.

use super::rebinding::KeysForm;
use crate::app::destination::Destination;
use crate::app::menu::{Choice, Form, Menu, Page, RowKind, cycle};
use crate::app::shell::Shell;
use crate::stone::places::Region;
use crate::store::{LanguageChoice, Settings};
use crate::text::{Device, Language, menu, review, sharing};
use crate::view::Zoom;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Setting {
    Volume,
    Music,
    Language,
    WalkingSpeed,
    Zoom,
    FrameChambers,
    FullScreen,
    ReducedMotion,
    StuckWarnings,
    LightAll,
    Name,
    Keys,
    Profile,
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
            (
                Setting::Music,
                menu::MUSIC,
                match settings.music_volume {
                    0 => switch(false),
                    percent => format!("{percent}%"),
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
            (Setting::FrameChambers, menu::FRAME_CHAMBERS, switch(settings.frame_chambers)),
            (Setting::FullScreen, menu::FULL_SCREEN, switch(settings.full_screen)),
            (Setting::ReducedMotion, menu::REDUCED_MOTION, switch(settings.reduced_motion)),
            (Setting::StuckWarnings, menu::STUCK_WARNINGS, switch(settings.stuck_warnings)),
            (Setting::LightAll, review::LIGHT_ALL, switch(settings.light_all)),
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
        if shell.device == Device::Keyboard {
            page.button(Setting::Keys, shell.say(menu::KEYS));
        }
        if shell.store.root().is_some() {
            page.button(Setting::Profile, shell.say(sharing::PROFILE));
        }
        page.button(Setting::Back, shell.say(menu::BACK));
        page
    }

    /// So that the volumes can be set by ear, with no game under way.
    fn region(&self) -> Option<Region> {
        Some(Region::Mossy)
    }

    fn choose(&mut self, choice: Choice<Setting>, shell: &mut Shell) {
        match choice {
            Choice::Pick(Setting::Keys) => shell.push(Menu::new(KeysForm::default())),
            Choice::Pick(Setting::Profile) => shell.go(Destination::ProfileMenu),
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
        Setting::Music => {
            settings.music_volume = nudge(settings.music_volume, 10, 0, *Settings::VOLUMES.end());
        }
        Setting::Language => settings.language = cycle(&LANGUAGES, settings.language, turn),
        Setting::WalkingSpeed => {
            settings.walking_speed =
                nudge(settings.walking_speed, 1, 1, *Settings::WALKING_SPEEDS.end());
        }
        Setting::Zoom => settings.zoom = nudge(settings.zoom, 1, 0, Zoom::MOST),
        Setting::FrameChambers => settings.frame_chambers ^= true,
        Setting::FullScreen => settings.full_screen ^= true,
        Setting::ReducedMotion => settings.reduced_motion ^= true,
        Setting::StuckWarnings => settings.stuck_warnings ^= true,
        Setting::LightAll => settings.light_all ^= true,
        Setting::Name | Setting::Keys | Setting::Profile | Setting::Back => {}
    }
}
