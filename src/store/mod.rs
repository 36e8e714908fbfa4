//! Saves, records and settings. Knows no game. `docs/saves.md` describes the files.
//!
//! A [`Store`] answers questions from memory, and queues its writes for a thread of its own, so a
//! frame only hands over owned data. The bytes go to a [`Storage`], which the front end supplies.
//! No call fails: trouble comes back as a [`Notice`], and a failed write is kept and tried again.

mod clash;
mod disk;
mod envelope;
mod exchange;
mod files;
mod folders;
mod key;
mod leaderboard;
pub(crate) mod level_files;
pub(crate) mod level_target;
mod notice;
mod players_file;
pub(crate) mod profile_file;
mod records;
mod saves;
mod sealed;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

pub(crate) use clash::{Referee, Ruling};
pub use disk::FolderStorage;
pub(crate) use envelope::is_newer;
pub(crate) use exchange::{Exchange, LockedSaves};
use files::{Arrival, StoreFiles};
pub(crate) use folders::FolderEntry;
pub(crate) use key::Key;
pub(crate) use leaderboard::{Beaten, Best, Leaderboard, Measure, Record, RunKind};
pub(crate) use level_files::LevelFiles;
pub(crate) use notice::Notice;
pub(crate) use records::{RecordReader, SealedRecords};
pub(crate) use saves::SaveReader;
pub(crate) use sealed::SealedSave;
pub(crate) use settings::{LanguageChoice, Settings};
pub use storage::{MemoryStorage, Storage};
use writer::{WriteTiming, Writer};

/// The path that stands for a storage that is no folder, in level files' paths. No message shows it.
const STAND_IN_ROOT: &str = "/stone-maze";
/// Failed writes are tried again after so many ticks: three seconds.
const RETRY_TICKS: u32 = 180;

/// Everything that the game keeps between runs. Dropping it finishes the pending writes.
pub(crate) struct Store {
    root: Option<PathBuf>,
    level_files: LevelFiles,
    settings: Settings,
    saves: BTreeMap<Key, saves::SaveHead>,
    records: Arc<records::RecordBook>,
    notices: Receiver<Notice>,
    arrivals: Receiver<Arrival>,
    writer: Writer,
    ticks: u32,
}

impl Store {
    /// Opens the store in the folder `root`, which is made at the first write.
    pub(crate) fn open(root: impl Into<PathBuf>) -> Store {
        Store::on(FolderStorage::new(root))
    }

    /// Opens the store in `storage`. Reads the first lines of each save and leaderboard.
    pub(crate) fn on(storage: impl Storage + 'static) -> Store {
        Store::new(Arc::new(storage), WriteTiming::OnThread)
    }

    /// A store that touches no file and starts no thread. It has no root, so that the player is
    /// offered no folder for levels that would be lost on exit.
    pub(crate) fn in_memory() -> Store {
        let store = Store::new(Arc::new(MemoryStorage::default()), WriteTiming::BeforeReading);
        Store { root: None, level_files: LevelFiles::on_disk(), ..store }
    }

    fn new(storage: Arc<dyn Storage>, timing: WriteTiming) -> Store {
        let (root, level_files) = match storage.folder() {
            Some(folder) => (folder.to_owned(), LevelFiles::on_disk()),
            None => {
                let root = level_files::absolute(Path::new(STAND_IN_ROOT));
                (root.clone(), LevelFiles::with_storage(root, Arc::clone(&storage)))
            }
        };
        let ((notifier, notices), (announcer, arrivals)) = (mpsc::channel(), mpsc::channel());
        let shown_root = storage.folder().map(Path::to_owned).unwrap_or_default();
        let mut files = StoreFiles::new(storage, shown_root, notifier, announcer);
        let settings = settings::read(&mut files);
        let saves = saves::scan(&mut files);
        let records = Arc::new(records::RecordBook::scan(&mut files));
        let (mut writer, root) = (Writer::new(files, timing), Some(root));
        writer.submit("sweep".into(), saves::sweep);
        Store { root, level_files, settings, saves, records, notices, arrivals, writer, ticks: 0 }
    }

    /// From now on, `referee` decides about each save that another copy of the game has changed.
    pub(crate) fn appoint(&mut self, referee: Referee) {
        self.writer.submit("referee".into(), move |files| files.referee = Some(referee));
    }

    /// The folder under which [`Store::level_files`] keeps the player's own files.
    pub(crate) fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub(crate) fn level_files(&self) -> LevelFiles {
        self.level_files.clone()
    }

    /// Has the store's thread make a `write` to one of the player's own files, so that it neither
    /// holds up a frame nor is cut short by the game's end. Its failure is the caller's to tell.
    pub(crate) fn write_elsewhere<T: Send + 'static>(
        &mut self,
        path: &Path,
        write: impl Fn() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, result) = mpsc::channel();
        self.writer.submit(path.to_string_lossy().into(), move |_| _ = sender.send(write()));
        self.writer.hurry();
        result
    }

    /// The oldest problem that the player has not been told of. Never blocks.
    pub(crate) fn next_notice(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    /// Call once a tick, so that failed writes are tried again.
    pub(crate) fn tick(&mut self) {
        self.catch_up();
        self.ticks = (self.ticks + 1) % RETRY_TICKS;
        if self.ticks == 0 {
            self.writer.retry();
        }
    }

    /// Gives every write a last try, as dropping the store does, and says why if one is lost.
    pub(crate) fn finish(&mut self) -> Result<(), Notice> {
        self.writer.finish().trouble().map_or(Ok(()), Err)
    }

    /// Waits until everything handed over has been tried.
    #[cfg(test)]
    pub(crate) fn flush(&mut self) {
        drop(self.writer.idle_files());
    }
}
