//! Level files.

use super::{Board, Level, Link, Rules, Tile};
use crate::grid::{Dir, Grid, Pos, Size};

/// Reads text that holds one clean level.
pub fn read_level(text: &str) -> Result<Level, String> {
    let rows: Vec<&str> =
        text.lines().filter(|line| !line.contains(':') && line.contains('#')).collect();
    let classic = rows.iter().any(|row| row.contains(['@', '+', '$', '*']));
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let (mut stones, mut start, mut links) = (Vec::new(), None, Vec::new());
    let tiles = Grid::from_fn(Size::new(width as u32, rows.len() as u32), |pos| {
        let symbol = rows[pos.y as usize].as_bytes().get(pos.x as usize).copied().unwrap_or(b' ');
        match symbol {
            b'S' | b'$' | b'*' => stones.push(pos),
            b'P' | b'@' | b'+' => start = Some(pos),
            _ => {}
        }
        match symbol {
            b'#' => Tile::Wall,
            b'T' => Tile::Hollow,
            b'H' => Tile::HiddenHollow,
            b'O' => Tile::Seated,
            b'~' => Tile::Pit,
            b'=' => Tile::Sill,
            b'G' => Tile::Gate,
            b'E' => Tile::Exit,
            b'.' | b'*' | b'+' => Tile::Goal,
            _ => Tile::Floor,
        }
    });
    for line in text.lines().filter_map(|line| line.strip_prefix("Link:")) {
        let numbers: Vec<i32> =
            line.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
        let mut places = numbers.chunks_exact(2).map(|pair| Pos::new(pair[0] - 1, pair[1] - 1));
        links.push(Link { door: places.next().ok_or("empty link")?, hollows: places.collect() });
    }
    let rules = if classic { Rules::Classic } else { Rules::Stone };
    let board = Board::new(rules, tiles, stones, start.ok_or("no player")?, links)
        .map_err(|e| e.to_string())?;
    let mut level = Level::new(board);
    let solution = text.lines().find_map(|line| line.strip_prefix("Solution:"));
    level.solution = solution.map(|moves| moves.chars().filter_map(Dir::from_letter).collect());
    Ok(level)
}
