//! Files are made by the grammar, so the boards in them are known without reading them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::super::symbols::{Piece, Square};
use super::spellings::NOT_ROWS;
use super::*;
use crate::grid::{Grid, Pos, Size};
use crate::stone::{Board, Rules, Tile};
use crate::testing::seeded;

/// The rows of a walled board. Few kinds of tile are drawn from, so that rows often spell words.
fn walled_rows() -> impl Strategy<Value = (Rules, Vec<Vec<char>>)> {
    let symbols =
        Square::all(Rules::Stone).filter(|(_, square)| square.piece != Some(Piece::Player));
    let palette = vec(select(symbols.map(|(symbol, _)| symbol).collect::<Vec<_>>()), 1..4);
    let paints = vec(any::<Index>(), 32);
    let spots = Just((0..6).collect::<Vec<usize>>()).prop_shuffle();
    (any::<bool>(), 3..9usize, 2..5usize, palette, paints, spots).prop_map(
        |(is_classic, width, height, mut palette, paints, spots)| {
            palette.retain(|&symbol| !is_classic || symbol == '#');
            palette.push(' ');
            let mut inside: Vec<char> = paints.iter().map(|paint| *paint.get(&palette)).collect();
            for (spot, piece) in spots.iter().zip(if is_classic { "@$." } else { "PE" }.chars()) {
                inside[spot * (width * height - 1) / 5] = piece;
            }
            let wall = vec!['#'; width + 2];
            let rows = inside.chunks(width).take(height).map(|row| [&['#'], row, &['#']].concat());
            let rows = [wall.clone()].into_iter().chain(rows).chain([wall]).collect();
            (if is_classic { Rules::Classic } else { Rules::Stone }, rows)
        },
    )
}

/// The board of `rows`, built with no help from the reader.
fn board_of(rules: Rules, rows: &[Vec<char>]) -> Board {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let square =
        |pos: Pos| Square::from_symbol(rows[pos.y as usize][pos.x as usize], rules).unwrap();
    let tiles: Grid<Tile> = Grid::from_fn(size, |pos| square(pos).tile);
    let all = || (0..size.area()).map(|index| size.pos(index));
    let with = |piece| all().filter(move |&pos| square(pos).piece == Some(piece));
    let player = with(Piece::Player).next().unwrap();
    Board::new(rules, tiles, with(Piece::Stone).collect(), player, Vec::new()).unwrap()
}

/// How a board is typed: the text above it, whether a blank line follows that, and its indentation.
fn layout() -> impl Strategy<Value = (&'static str, bool, &'static str)> {
    (select(NOT_ROWS), any::<bool>(), select(&["", "", "  ", "\t"][..]))
}

fn file_lines(
    rows: &[Vec<char>],
    (text, is_spaced, indentation): (&str, bool, &str),
) -> Vec<String> {
    let above = [text, ""].into_iter().take(1 + usize::from(is_spaced)).map(String::from);
    above.chain(rows.iter().map(|row| indentation.chars().chain(row.clone()).collect())).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn walled_boards_are_found_whatever_text_touches_them(levels in vec((walled_rows(), layout()), 1..4)) {
        let lines = levels.iter().flat_map(|((_, rows), layout)| file_lines(rows, *layout));
        let file = lines.collect::<Vec<_>>().join("\n");
        let read: Vec<_> = entries(&file).into_iter().map(|entry| entry.level.map(|level| level.board.hash())).collect();
        let made: Vec<_> = levels.iter().map(|((rules, rows), _)| Ok(board_of(*rules, rows).hash())).collect();
        prop_assert_eq!(read, made, "\n{}", file);
    }

    #[test]
    fn a_walled_board_is_written_as_it_was_typed((_, rows) in walled_rows()) {
        let file: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        prop_assert_eq!(write_level(&only_level(&file)), file);
    }

    #[test]
    fn a_slip_in_a_walled_board_is_one_error_at_its_place(
        (_, mut rows) in walled_rows(),
        (y, x) in any::<(Index, Index)>(),
        slip in select(&['x', 'L', '%', '墙'][..]),
    ) {
        let (y, x) = (y.index(rows.len()), x.index(rows[0].len()));
        rows[y][x] = slip;
        let file = file_lines(&rows, ("Level 1", false, "")).join("\n");
        prop_assert_eq!(only_fault(&file), (y + 2, x + 1, Cause::NotATile(slip)), "\n{}", file);
    }
}

#[test]
fn a_box_of_words_is_a_level_only_if_it_could_be_won() {
    for (words, is_level) in
        [("PSTE", true), ("ETSP", true), ("STEP", false), ("PETS", false), ("Steps", false)]
    {
        let ruler = "#".repeat(words.len() + 4);
        let file = format!("{ruler}\n# {words} #\n{ruler}\n\n{GATE}");
        assert_eq!(entries(file).len(), 1 + usize::from(is_level), "{words}");
    }
}

#[test]
fn a_paragraph_may_be_longer_than_what_is_held_at_once() {
    let read = Collection::from_text(&format!("Next\n{GATE}").repeat(14_000)).unwrap();
    assert_eq!(read.count(), 14_000);
    assert!(
        read.entries().all(|entry| entry.level.is_ok_and(|level| level.board.size().height == 4))
    );
    let too_high = format!("#P#\n{}#E#\n", "# #\n".repeat(140_000));
    assert_eq!(only_fault(&too_high).2, Cause::SideLimit);
}
