//! The game's files, which the page loads before the game starts and stores behind its back.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use stone_maze::app::{self, MemoryStorage, Storage};
use wasm_bindgen::prelude::*;

/// Files in memory, and the names of those that the game has changed. Clones share both.
///
/// No write fails. If the browser will not store a file, the page says so and tries again.
#[wasm_bindgen]
#[derive(Clone, Debug, Default)]
pub struct Files {
    contents: MemoryStorage,
    changed: Arc<Mutex<BTreeSet<String>>>,
}

#[wasm_bindgen]
impl Files {
    /// No files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Files {
        Files::default()
    }

    /// The file's bytes, if there is one.
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.contents.read(name).ok()
    }

    /// Makes a file what the browser has stored, or removes it. That does not count as a change.
    pub fn set(&self, name: &str, bytes: Option<Vec<u8>>) -> Result<(), JsError> {
        Ok(match bytes {
            Some(bytes) => self.contents.write(name, &bytes),
            None => self.contents.remove(name),
        }?)
    }

    /// The files that the game has written or removed since the last call.
    #[wasm_bindgen(js_name = takeChanged)]
    pub fn take_changed(&self) -> Vec<String> {
        std::mem::take(&mut *self.changed()).into_iter().collect()
    }

    fn changed(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.changed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Files {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.contents.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.changed().insert(name.to_owned());
        self.contents.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.changed().insert(name.to_owned());
        self.contents.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.contents.list(folder)
    }
}

/// What to store when two tabs have changed one file, `newer` being the later change.
#[wasm_bindgen(js_name = mergeFile)]
pub fn merge_file(name: &str, older: &[u8], newer: &[u8]) -> Vec<u8> {
    app::merge_file(name, older, newer)
}
