//! Links, profiles, tabs and files, through an app that runs as it does in a browser.

mod bad_profiles;
mod files;
mod links;
mod merge;
mod profiles;
mod tabs;

use std::collections::BTreeMap;

use crate::app::tests::Rig;
use crate::app::{App, Environment, Input, MemoryStorage, Request, Storage};
use crate::grid::Size;
use crate::jobs::{Runner, Work};

const WINDOW: Size = Size::new(640, 360);
const PAGE: &str = "https://games.example/maze/";
/// `RRlldRR` wins.
const YARD: &str = "########\n#      #\n# @$ . #\n#  $ . #\n#      #\n########\nTitle: Yard\n";
const CORRIDOR: &str = "######\n#@$ .#\n######\nTitle: Corridor\n";
/// A relic lies each side of the start.
const RELICS: &str = "#########\n#! P ! E#\n#########\nTitle: Relics\n";

/// Does all work at once, as a page with no thread does its preparations.
struct AtOnce;

impl Runner for AtOnce {
    fn start(&self, work: Work) {
        work.run();
    }
}

fn page_in(locale: &str, storage: impl Storage + 'static) -> Rig {
    let (locale, page) = (locale.to_owned(), Some(PAGE.to_owned()));
    let environment = Environment { locale, page, ..Environment::default() };
    let app = App::with_storage_and_runner(WINDOW, environment, storage, AtOnce);
    Rig { app, requests: Vec::new() }
}

fn page_on(storage: &MemoryStorage) -> Rig {
    page_in("en", storage.clone())
}

fn page() -> Rig {
    page_on(&MemoryStorage::default())
}

/// Every file in `storage`.
fn contents(storage: &impl Storage) -> BTreeMap<String, Vec<u8>> {
    let within = |folder: &'static str| {
        let names = storage.list(folder.trim_end_matches('/')).unwrap();
        names.into_iter().map(move |name| format!("{folder}{name}"))
    };
    let names = ["", "saves/", "records/", "levels/", "klotski/"].into_iter().flat_map(within);
    names.map(|name| (name.clone(), storage.read(&name).unwrap())).collect()
}

impl Rig {
    fn hand(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Rig {
        self.input(Input::File { name: name.to_owned(), bytes: bytes.as_ref().to_vec() }).settle()
    }

    fn follow(&mut self, fragment: &str) -> &mut Rig {
        self.input(Input::Link(fragment.to_owned())).settle()
    }

    /// Leaves every screen, and has all that is saved written.
    fn go_home(&mut self) -> &mut Rig {
        self.app.shell.home();
        self.ticks(1).app.shell.store.flush();
        self
    }

    #[track_caller]
    fn copied(&self) -> &str {
        let copy = |request: &&Request| matches!(request, Request::Copy(_));
        let Some(Request::Copy(text)) = self.requests.iter().rfind(copy) else { panic!("no copy") };
        text
    }

    #[track_caller]
    fn download(&mut self) -> (String, Vec<u8>) {
        let downloads = self.requests.drain(..).filter_map(|request| match request {
            Request::Download { name, bytes } => Some((name, bytes)),
            _ => None,
        });
        let [download] = Vec::from_iter(downloads).try_into().expect("one download");
        download
    }

    fn open_profile_menu(&mut self) -> &mut Rig {
        self.go_home().press("End Up Enter End Up Enter")
    }

    /// The profile of a page, by its menus.
    fn export(&mut self) -> Vec<u8> {
        self.requests.clear();
        let (name, bytes) = self.open_profile_menu().press("Enter").download();
        assert_eq!(name, "profile.stonemaze");
        self.go_home();
        bytes
    }

    fn import(&mut self, profile: &[u8]) -> &mut Rig {
        self.hand("profile.stonemaze", profile).go_home()
    }

    /// The rows of the list of unfinished games, on which it is left.
    fn unfinished(&mut self) -> Vec<String> {
        let rows = self.go_home().press("Home Down Enter").overlay().expect("there are some");
        rows.lines().map(|row| row.rsplit_once(", ").unwrap().0.to_owned()).collect()
    }
}
