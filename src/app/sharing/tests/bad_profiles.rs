use std::io::{self, ErrorKind, Write};

use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter, crc32};
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::app::batched::Batched;
use crate::app::sharing::check::ProfileCheck;
use crate::store::profile_file::ProfileItem;

const MANIFEST: (&str, &[u8]) = ("stone-maze-profile.json", br#"{"version":1}"#);
const LEVEL: (&str, &[u8]) = ("levels/a.txt", YARD.as_bytes());

/// A zip whose last file says that it unpacks to `claimed` bytes, if that is given.
fn zip(files: &[(&str, &[u8])], claimed: Option<u64>) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (index, &(name, bytes)) in files.iter().enumerate() {
        let path = rawzip::path::EntryPath::verbatim(name.as_bytes());
        let file = archive.new_file(path).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = file.start().unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        let length = claimed.filter(|_| index + 1 == files.len()).unwrap_or(bytes.len() as u64);
        entry.finish(DataDescriptorOutput::new(crc32(bytes), length)).unwrap();
    }
    archive.finish().unwrap()
}

/// A save with sound checksums.
fn save(game: &str, base: &str, state: &[u8]) -> Vec<u8> {
    let head = format!(r#"{{"game":"{game}","id":"1","label":"","sequence":1,"base":{base}}}"#);
    let body = miniz_oxide::deflate::compress_to_vec_zlib(state, 1);
    let (head_sum, body_sum) = (xxh3_64(head.as_bytes()), xxh3_64(&body));
    [
        format!("stone-maze 1 {head_sum:x} {body_sum:x} {:x}\n{head}\n", body.len()).into_bytes(),
        body,
    ]
    .concat()
}

#[test]
fn a_bad_profile_says_why_and_changes_nothing() {
    let with = |name, bytes| zip(&[MANIFEST, LEVEL, (name, bytes)], None);
    let (nil, level) = (&[0xc0][..], YARD.as_bytes());
    let (journal, baseless) = (save("journal", "null", nil), save("other", "\"b\"", nil));
    let (misnamed, bomb) = (save("other", "null", nil), save("other", "null", &vec![0; 65 << 20]));
    let whole = with("settings.toml", b"volume = 10");
    let cases = [
        (b"words".to_vec(), "not a Stone Maze profile"),
        (zip(&[LEVEL], None), "not a Stone Maze profile"),
        (whole[..whole.len() - 30].to_vec(), "cut short"),
        (zip(&[(MANIFEST.0, br#"{"version":2}"#), ("new", b"")], None), "newer version"),
        (with("saves/stone-1.save", b"stone-maze 2 x\n"), "newer version"),
        (with("settings.toml", b"version = 2"), "newer version"),
        (with("levels/../../b.txt", level), "holds levels/../../b.txt, which"),
        (with("/levels/b.txt", level), "holds /levels/b.txt, which"),
        (with("levels/..\\b.txt", level), "does not belong"),
        (with("levels/C:b.txt", level), "does not belong"),
        (with("levels/\x1b[2Jb.exe", level), "holds levels/b.exe, which"),
        (with(LEVEL.0, level), "damaged"),
        (with("saves/journal-1.save", &journal), "saves/journal-1.save in the profile is damaged"),
        (with("saves/other-1.save", &baseless), "saves/other-1.b.base in the profile is damaged"),
        (with("saves/stone-2.save", &misnamed), "saves/stone-2.save in the profile is damaged"),
        (with("saves/other-1.save", &bomb), "limited to"),
        (zip(&[MANIFEST, LEVEL], Some(1 << 30)), "limited to"),
        (zip(&[MANIFEST, LEVEL], Some(9)), "levels/a.txt in the profile is damaged"),
    ];
    let storage = MemoryStorage::default();
    let mut rig = page_on(&storage);
    rig.play(YARD).walk("u").press("Esc").app.shell.store.flush();
    let before = contents(&storage);
    for (bytes, cause) in cases {
        rig.hand("x.stonemaze", bytes).frame();
        let said = rig.toast();
        assert!(said.starts_with("x.stonemaze was not imported") && said.contains(cause), "{said}");
        assert_eq!((contents(&storage), rig.lurd()), (before.clone(), "u".into()));
    }
    let mut rig = page_in("zh", storage);
    assert_eq!(rig.hand("x.zip", "").toast(), "未能导入 x.zip：这不是《石头迷阵》的玩家档案");
}

#[test]
fn no_cut_and_no_changed_byte_is_misread() {
    let read = |bytes: &[u8]| {
        let describe = |item| match item {
            ProfileItem::Settings(settings) => format!("{settings:?}"),
            ProfileItem::Save(save) => format!("{save:?}"),
            ProfileItem::Records(records) => format!("{:?}", records.bytes()),
            ProfileItem::OwnFile { name, bytes } => format!("{name} {bytes:?}"),
        };
        let items = ProfileCheck::new(bytes.to_vec()).run().ok()?;
        Some(Vec::from_iter(items.into_iter().map(describe)))
    };
    let profile = page().hand("yard.txt", YARD).walk("u").export();
    let whole = read(&profile).unwrap();
    for place in 0..profile.len() {
        let mut changed = profile.clone();
        changed[place] ^= 1 << (place % 8);
        assert!(read(&changed).is_none_or(|items| items == whole), "byte {place}");
        assert_eq!(read(&profile[..place]), None);
    }
}

struct FullStorage(MemoryStorage);

impl Storage for FullStorage {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.read(name)
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        Err(ErrorKind::QuotaExceeded.into())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }
}

#[test]
fn with_full_storage_an_import_says_so_and_an_export_rescues_what_is_in_memory() {
    let mut rig = page_in("en", FullStorage(MemoryStorage::default()));
    rig.play(CORRIDOR).walk("RR").results();
    let rescued = rig.play(YARD).walk("u").export();
    let said = rig.hand("x.stonemaze", &rescued).toast();
    assert!(said.starts_with("cannot write to this device's storage: "), "{said}");
    assert!(said.contains("not complete"), "{said}");

    let mut other = page();
    assert_eq!(other.import(&rescued).press("Home Enter").lurd(), "u");
    assert_eq!(other.app.shell.store.leaderboards().count(), 1);
}
