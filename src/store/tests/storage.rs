//! A store as a browser has it: no thread, and storage with only the four required methods.

use std::io::{self, ErrorKind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::faults::{has_everything, write_everything};
use super::*;

#[derive(Default)]
struct LimitedStorage {
    files: MemoryStorage,
    is_full: AtomicBool,
}

impl Storage for LimitedStorage {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        self.files.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.read(name).and_then(|_| self.files.remove(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }
}

fn open(storage: &Arc<LimitedStorage>) -> Store {
    Store::new(storage.clone(), WriteTiming::AtOnce)
}

#[test]
fn with_no_thread_each_write_is_made_at_once_and_is_the_same_as_on_disk() {
    let (storage, home) = (Arc::default(), TempDir::new().unwrap());
    let mut store = open(&storage);
    write_everything(&mut store);
    write_everything(&mut Store::open(home.path()));
    for name in [SAVE, BASE, RECORDS, SETTINGS] {
        assert_eq!(storage.read(name).unwrap(), fs::read(home.path().join(name)).unwrap());
    }
    store.remove_save(&key());
    assert_eq!((storage.list("saves").unwrap().len(), notices(&mut store)), (0, vec![]));
}

#[test]
fn two_stores_on_one_storage_lose_no_record() {
    let storage = Arc::default();
    let [mut one, mut other] = [open(&storage), open(&storage)];
    one.add_record(&key(), run(1, 9, 9), "few steps".into());
    other.add_record(&key(), run(9, 1, 9), "few pushes".into());
    let best = open(&storage).best(&key()).unwrap();
    assert_eq!((best.steps, best.pushes), (Some(1), Some(1)));
}

#[test]
fn full_storage_warns_once_and_play_goes_on() {
    let storage = Arc::new(LimitedStorage { is_full: true.into(), ..Default::default() });
    let mut store = open(&storage);
    write_everything(&mut store);
    assert!(has_everything(&mut store));
    let notices = notices(&mut store);
    assert!(matches!(notices[..], [Notice::CannotWrite { cause: ErrorKind::QuotaExceeded, .. }]));
}

#[test]
fn a_damaged_file_is_set_aside_or_else_left_alone() {
    let storage = Arc::<LimitedStorage>::default();
    for bytes in ["first", "second"] {
        storage.write(RECORDS, bytes.as_bytes()).unwrap();
        assert!(matches!(notices(&mut open(&storage))[..], [Notice::Damaged { .. }]));
    }
    assert_eq!(storage.read(&format!("{RECORDS}.damaged")).unwrap(), b"first");
    assert_eq!(storage.read(&format!("{RECORDS}.damaged-2")).unwrap(), b"second");

    storage.write(RECORDS, b"third").unwrap();
    storage.is_full.store(true, Relaxed);
    let mut store = open(&storage);
    storage.is_full.store(false, Relaxed);
    write_everything(&mut store);
    assert_eq!(storage.read(RECORDS).unwrap(), b"third");
}
