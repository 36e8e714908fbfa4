//! Reads the sprites in `tiles/sprites/`.
//!
//! The files are built into the binary and a test reads them all, so a fault in one is a bug and
//! panics with the sprite's name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::embedded;
use crate::grid::Size;
use crate::raster::{Colour, Sprite};

const COLOURS: &str = "colours.txt";

/// Every sprite's frames, by name.
pub(super) struct Sheet(BTreeMap<&'static str, Vec<Sprite>>);

impl Sheet {
    pub(super) fn get() -> &'static Sheet {
        static SHEET: LazyLock<Sheet> = LazyLock::new(Sheet::load);
        &SHEET
    }

    fn load() -> Sheet {
        let lines = |is_palette: bool| {
            let files = embedded::files("tiles/sprites")
                .iter()
                .filter(move |(name, _)| (*name == COLOURS) == is_palette);
            files
                .flat_map(|(_, text)| text.lines())
                .filter(|line| !line.is_empty() && !line.starts_with(';'))
        };
        let palette: BTreeMap<u8, (Colour, u8)> = lines(true)
            .map(|line| read_colour(line).unwrap_or_else(|| panic!("{COLOURS}: bad line `{line}`")))
            .collect();
        let lines: Vec<&str> = lines(false).collect();
        let sprites = lines.chunk_by(|_, next| !next.starts_with("= ")).map(|chunk| {
            let name = chunk[0].trim_start_matches("= ");
            (name, read_frames(name, &chunk[1..], &palette))
        });
        Sheet(sprites.collect())
    }

    pub(super) fn frames(&self, name: &str) -> &[Sprite] {
        self.0.get(name).unwrap_or_else(|| panic!("there is no sprite `{name}`"))
    }

    pub(super) fn one(&self, name: &str) -> Sprite {
        self.frames(name)[0].clone()
    }
}

fn read_colour(line: &str) -> Option<(u8, (Colour, u8))> {
    let mut words = line.split(' ');
    let letter = *words.next()?.as_bytes().first()?;
    let colour = Colour::try_from(words.next()?.to_owned()).ok()?;
    Some((letter, (colour, words.next().map_or(Some(255), |opacity| opacity.parse().ok())?)))
}

fn read_frames(name: &str, rows: &[&str], palette: &BTreeMap<u8, (Colour, u8)>) -> Vec<Sprite> {
    let rows: Vec<Vec<&[u8]>> =
        rows.iter().map(|row| row.split(' ').map(str::as_bytes).collect()).collect();
    let (count, width) = (rows[0].len(), rows[0][0].len());
    let ragged = rows
        .iter()
        .position(|row| row.len() != count || row.iter().any(|frame| frame.len() != width));
    assert_eq!(ragged, None, "sprite `{name}` has a row of another length");
    let frame = |frame: usize| {
        Sprite::from_fn(Size::new(width as u32, rows.len() as u32), |pos| {
            match rows[pos.y as usize][frame][pos.x as usize] {
                b'.' => (Colour(0), 0),
                letter => *palette
                    .get(&letter)
                    .unwrap_or_else(|| panic!("sprite `{name}`: no colour `{}`", letter as char)),
            }
        })
    };
    (0..count).map(frame).collect()
}
