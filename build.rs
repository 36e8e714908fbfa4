//! Lists the text files under `levels/` and `tiles/` for `src/embedded.rs`, so that a new file
//! needs no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ROOTS: [&str; 2] = ["levels", "tiles"];

fn main() -> io::Result<()> {
    let mut table = String::from("&[\n");
    for root in ROOTS {
        println!("cargo::rerun-if-changed={root}");
        if Path::new(root).is_dir() {
            list(root, &mut table)?;
        }
    }
    table.push(']');
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("embedded.rs"), table)
}

/// Adds a row to `table` for `folder` and for every folder below it.
fn list(folder: &str, table: &mut String) -> io::Result<()> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    // Editors and file managers leave hidden files and backups behind.
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    names.sort();

    let mut files = String::new();
    for name in names {
        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            list(&path, table)?;
        } else {
            let text =
                format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#);
            let _ = write!(files, "({name:?}, {text}), ");
        }
    }
    let _ = writeln!(table, "({folder:?}, &[{files}]),");
    Ok(())
}
