//! What holds for any level and for any bytes.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::super::sanitize::tidy;
use super::super::splice::replace_level;
use super::super::{plain_text, read_moves_file};
use super::*;
use crate::grid::{Dir, Grid, Pos, Size};
use crate::stone::{Board, Link, Rules, Tile};
use crate::testing::seeded;

/// Boards with no outer wall and few tiles, whose rows often look like text or are empty.
fn any_board() -> impl Strategy<Value = Board> {
    use Tile::*;
    let terrain = Tile::ALL.iter().copied().filter(|tile| tile.is_allowed(Rules::Stone, None));
    let palette = vec(select(terrain.chain([Floor]).collect::<Vec<_>>()), 1..6);
    let draws = (vec(any::<Index>(), 48), vec(any::<Index>(), 8));
    (any::<bool>(), 1..9u32, 1..7u32, palette, draws, 0..4usize).prop_filter_map(
        "the pieces overlap",
        |(is_classic, width, height, palette, (paints, spots), stones)| {
            let size = Size::new(width, height);
            let mut paints = paints.iter().map(|paint| *paint.get(&palette));
            let mut tiles = Grid::from_fn(size, |_| match paints.next() {
                Some(tile) if !is_classic || tile == Wall => tile,
                _ => Floor,
            });
            let spots: Vec<Pos> =
                spots.iter().map(|spot| size.pos(spot.index(size.area()))).collect();
            let (player, stones, goals) = (spots[0], &spots[1..=stones], &spots[4..4 + stones]);
            for &pos in &spots[..=stones.len()] {
                tiles[pos] = Floor;
            }
            let mut links = Vec::new();
            if is_classic {
                for &pos in goals {
                    tiles[pos] = Goal;
                }
            } else {
                tiles[spots[7]] = Exit;
                let hollows = tiles.positions_where(Tile::is_key).take(stones.len()).collect();
                links.push(Link { door: spots[7], hollows });
            }
            let rules = if is_classic { Rules::Classic } else { Rules::Stone };
            Board::new(rules, tiles, stones.to_vec(), player, links).ok()
        },
    )
}

fn any_text() -> impl Strategy<Value = String> {
    let awkward =
        ["#P S T E#", "#####", "STEP", "; 1", "Title: x", "rrr", "```", "<L>", "//", "3(", "#@$.#"];
    let text = prop_oneof![
        select(awkward.to_vec()).prop_map(String::from),
        "[#PSTE@$. :;|0-9门é]{1,9}",
        ".{1,9}"
    ];
    text.prop_map(|text| tidy(&text)).prop_filter("empty", |text| !text.is_empty())
}

fn any_level() -> impl Strategy<Value = Level> {
    let key = "[SEPx第][a-z 1]{0,3}[ST2]";
    let solution = option::of(vec(select(Dir::ALL.to_vec()), 1..160));
    let notes =
        (vec(option::of(any_text()), 7), option::of(any::<u32>()), vec((key, any_text()), 0..3));
    (any_board(), notes, solution).prop_map(|(board, (texts, par, extra), solution)| {
        let [title, title_zh, author, chapter, theme, text, text_zh] = texts.try_into().unwrap();
        let title = title.unwrap_or_default();
        Level {
            board: board.into(),
            title,
            title_zh,
            author,
            chapter,
            theme,
            text,
            text_zh,
            par,
            solution,
            extra,
        }
    })
}

/// A file with some of its bytes replaced by pieces of the format.
fn mangled_file() -> impl Strategy<Value = Vec<u8>> {
    let text = format!(
        "; 1\n{GATE}Title: 门\nLink: 7,3 <- 6,2\nSolution: 3r\nd3ru\n\n# Two\n{CRATES}\n5#|#@$.#|5#"
    );
    let pieces = [
        "", "\n", "\r", "\t", "#", "9", "(", ")", "|", ":", "<", "&", "\u{feff}", "＃", "\0",
        "\x1b", "-",
    ];
    let piece =
        prop_oneof![4 => select(pieces.to_vec()).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    let edits = vec((any::<Index>(), 0..3usize, piece), 1..8);
    (select(vec![text, slc::SLC.to_owned()]), edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (at, length, piece) in edits {
            let at = at.index(bytes.len() - length);
            bytes.splice(at..at + length, piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn write_then_read_is_the_identity(levels in vec(any_level(), 1..4)) {
        let written: Vec<String> = levels.iter().map(write_level).collect();
        let read = entries(written.join("\n"));
        prop_assert_eq!(read.len(), levels.len(), "{}", written.join("\n"));
        for ((entry, level), text) in read.into_iter().zip(levels).zip(&written) {
            prop_assert!(entry.level.as_ref() == Ok(&level), "{}{:?}", text, entry.level.map(|l| write_level(&l)));
            prop_assert!(read_level(text) == Ok(level), "{}", text);
        }
    }

    #[test]
    fn any_bytes_give_plain_text_and_no_panic(bytes in prop_oneof![vec(any::<u8>(), 0..200), mangled_file()]) {
        let mut shown = vec![read_moves_file(&bytes).err().map(|error| error.to_string())];
        for entry in Collection::read(&bytes).iter().flat_map(Collection::entries) {
            shown.extend([Some(entry.title), entry.level.err().map(|error| error.to_string())]);
        }
        prop_assert!(shown.iter().flatten().all(|text| plain_text(text) == **text));
    }

    #[test]
    fn a_replaced_level_reads_back_or_is_refused(bytes in mangled_file(), number in 1..4usize, board in any_board()) {
        let level = Level::new(board);
        if let Ok(new) = replace_level(&bytes, number, &level) {
            prop_assert_eq!(entries(&new).len(), entries(&bytes).len());
            prop_assert_eq!(entries(&new).remove(number - 1).level.unwrap().board, level.board);
        }
    }
}
