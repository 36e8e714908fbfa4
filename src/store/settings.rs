//! The player's settings, in a TOML file that they may edit.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::Store;
use super::files::{Arrival, ReadFailure, StoreFiles};

pub(super) const FILE: &str = "settings.toml";
const VERSION: i64 = 1;

/// The language that the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LanguageChoice {
    /// Follow the system's locale.
    #[serde(rename = "auto")]
    Auto,
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Settings {
    /// In percent.
    pub(crate) volume: u8,
    /// In percent of `volume`.
    pub(crate) music_volume: u8,
    pub(crate) muted: bool,
    pub(crate) language: LanguageChoice,
    /// A notch in [`Settings::WALKING_SPEEDS`]; higher is faster.
    pub(crate) walking_speed: u8,
    /// How many times the world is enlarged, or 0 to fit the level.
    pub(crate) zoom: u8,
    /// Whether the camera frames a chamber while the player is in it.
    pub(crate) frame_chambers: bool,
    /// Whether a board lies in daylight, and not in gloom around the torch.
    pub(crate) light_all: bool,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) stuck_warnings: bool,
    /// Empty until the player gives one.
    pub(crate) player_name: String,
    /// The names of the keys for each action that the player has rebound.
    pub(crate) keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::from_table(&Table::new())
    }
}

impl Settings {
    pub(crate) const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub(crate) const WALKING_SPEEDS: RangeInclusive<u8> = 1..=5;
    pub(crate) const ZOOMS: RangeInclusive<u8> = 0..=4;
    /// In characters.
    pub(crate) const LONGEST_NAME: usize = 24;

    /// The settings in the bytes of a file.
    pub(super) fn of(bytes: &[u8]) -> Result<Settings, ReadFailure> {
        let table = parse(bytes)?;
        if is_newer(&table) { Err(ReadFailure::Newer) } else { Ok(Settings::from_table(&table)) }
    }

    /// The text of their file.
    pub(super) fn text(&self) -> String {
        let text = toml::to_string(self).expect("every setting has a TOML form");
        format!("version = {VERSION}\n{text}")
    }

    fn table(&self) -> Table {
        Table::try_from(self).expect("every setting has a TOML form")
    }

    /// A value that is missing, of the wrong type or out of range gets its default.
    fn from_table(table: &Table) -> Settings {
        let number = |name, range: RangeInclusive<u8>| {
            field(table, name).filter(|number| range.contains(number))
        };
        let name: String = field(table, "player_name").unwrap_or_default();
        let keys: Table = field(table, "keys").unwrap_or_default();
        let binding = |action: &String| {
            let names = field(&keys, action).or_else(|| Some(vec![field(&keys, action)?]))?;
            Some((action.clone(), names))
        };
        Settings {
            volume: number("volume", Settings::VOLUMES).unwrap_or(70),
            music_volume: number("music_volume", Settings::VOLUMES).unwrap_or(70),
            muted: field(table, "muted").unwrap_or(false),
            language: field(table, "language").unwrap_or(LanguageChoice::Auto),
            walking_speed: number("walking_speed", Settings::WALKING_SPEEDS).unwrap_or(2),
            zoom: number("zoom", Settings::ZOOMS).unwrap_or(0),
            frame_chambers: field(table, "frame_chambers").unwrap_or(true),
            light_all: field(table, "light_all").unwrap_or(false),
            full_screen: field(table, "full_screen").unwrap_or(false),
            reduced_motion: field(table, "reduced_motion").unwrap_or(false),
            stuck_warnings: field(table, "stuck_warnings").unwrap_or(true),
            player_name: name
                .chars()
                .filter(|c| !c.is_control())
                .take(Self::LONGEST_NAME)
                .collect(),
            keys: keys.keys().filter_map(binding).collect(),
        }
    }
}

fn field<T: DeserializeOwned>(table: &Table, name: &str) -> Option<T> {
    table.get(name)?.clone().try_into().ok()
}

impl Store {
    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies `change`, and writes the settings if they now differ.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        if settings != self.settings {
            self.settings = settings.clone();
            self.writer.submit(FILE.into(), move |files| write(files, &settings));
        }
    }
}

/// The stored settings. Of a newer file, those that this release knows are used.
pub(super) fn read(files: &mut StoreFiles) -> Settings {
    files.stored_settings = Settings::from_table(&stored_table(files).unwrap_or_default());
    files.stored_settings.clone()
}

fn stored_table(files: &mut StoreFiles) -> Option<Table> {
    let table = read_table(files).inspect_err(|&failure| files.report(FILE, failure)).ok()?;
    if is_newer(&table) {
        files.report(FILE, ReadFailure::Newer);
    }
    Some(table)
}

fn is_newer(table: &Table) -> bool {
    table.get("version").and_then(Value::as_integer) > Some(VERSION)
}

fn read_table(files: &StoreFiles) -> Result<Table, ReadFailure> {
    let mut bytes = Vec::new();
    files.open(FILE)?.0.read_to_end(&mut bytes)?;
    parse(&bytes)
}

fn parse(bytes: &[u8]) -> Result<Table, ReadFailure> {
    // Notepad may have added a byte-order mark, or saved as UTF-16.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    text.parse().ok().filter(|_| !is_malformed && !text.is_empty()).ok_or(ReadFailure::Damaged)
}

/// Writes only the settings that the player has changed here. The file may have been changed since
/// it was read: by another copy of the game, by hand, or by a newer release.
fn write(files: &mut StoreFiles, settings: &Settings) {
    let _lock = files.lock();
    let before = files.stored_settings.table();
    let mut table = stored_table(files).unwrap_or_else(|| before.clone());
    table.extend(settings.table().into_iter().filter(|(key, new)| before.get(key) != Some(new)));
    if files.write(FILE, Settings::from_table(&table).text().as_bytes()) {
        files.stored_settings = settings.clone();
    }
}

/// Stores `settings` from another machine if there are none yet, and tells whether it did.
pub(super) fn adopt(files: &mut StoreFiles, settings: Settings) -> bool {
    let _lock = files.lock();
    // How the window is shown belongs to the machine.
    let settings = Settings { full_screen: false, ..settings };
    let is_adopted = settings != Settings::default()
        && matches!(files.open(FILE), Err(ReadFailure::Missing))
        && files.write(FILE, settings.text().as_bytes());
    if is_adopted {
        files.stored_settings = settings.clone();
        files.announce(Arrival::Settings(settings));
    }
    is_adopted
}
