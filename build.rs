//! Lists the text files under `levels/` and `tiles/` for `src/embedded.rs`, so that a new file
//! needs no code, and gives the Windows executable its icon and manifest.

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
    #[cfg(feature = "desktop")]
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = add_windows_resources(&out)
    {
        println!("cargo::warning=the executable gets no icon: {error}");
    }
    fs::write(out.join("embedded.rs"), table)
}

#[cfg(feature = "desktop")]
fn add_windows_resources(out: &Path) -> io::Result<()> {
    /// An `.ico` of one picture, 256 pixels a side at 32 bits, up to the picture's length and offset.
    const ICO_START: [u8; 14] = [0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0];
    println!("cargo::rerun-if-changed=packaging");
    let png = fs::read("packaging/icon.png")?;
    let [length, offset] = [png.len(), ICO_START.len() + 8].map(|it| (it as u32).to_le_bytes());
    let icon = out.join("icon.ico");
    fs::write(&icon, [&ICO_START[..], &length, &offset, &png].concat())?;
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set_manifest(&fs::read_to_string("packaging/stone-maze.manifest")?)
        .set("ProductName", "Stone Maze")
        .set("FileDescription", "Stone Maze")
        .compile()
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
