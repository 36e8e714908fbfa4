//! Imports run one way, and the rules of the games stay pure.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those after it.
const LAYERS: [&str; 16] = [
    "cli", "platform", "bench", "app", "view", "text", "store", "art", "raster", "arcade", "stone",
    "grid", "random", "budget", "embedded", "console",
];
const PURE: [&str; 3] = ["arcade", "stone", "grid"];
const IMPURE: [&str; 6] = ["std::fs", "std::time", "std::env", "RandomState", "f32", "f64"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// Each use in `layer` of one of `words`, outside tests and comments.
fn uses(layer: &str, words: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
        let is_test = path
            .iter()
            .skip_while(|part| *part != "src")
            .any(|part| part == "tests" || part == "tests.rs");
        if is_test || !path.is_file() {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .lines()
            .take_while(|line| !line.ends_with("mod tests {"))
            .filter(|line| !line.trim_start().starts_with("//"));
        found.extend(
            code.filter(|line| words.iter().any(|word| line.contains(word)))
                .map(|line| format!("{}: {line}", path.display())),
        );
    }
    found
}

#[test]
fn no_module_imports_from_above() {
    assert!(!uses("app", &["crate::view::".into()]).is_empty(), "the search finds nothing");
    for (index, layer) in LAYERS.iter().enumerate() {
        let above: Vec<String> =
            LAYERS[..index].iter().map(|above| format!("crate::{above}::")).collect();
        assert_eq!(uses(layer, &above), [""; 0]);
    }
}

#[test]
fn the_rules_use_no_file_clock_float_or_system_randomness() {
    for layer in PURE {
        assert_eq!(uses(layer, &IMPURE.map(String::from)), [""; 0]);
    }
}
