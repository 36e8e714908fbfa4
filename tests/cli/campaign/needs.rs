//! Proves that no level of the second part can be won without its idea, which its `Needs:` states.
//!
//! `backstop 2` says that every win has at least two pushes of that kind, and some win has just
//! two. To check it, every position of the level is visited, with the pushes between them, and the
//! cheapest way to a win is found in which only such pushes cost anything. A word with no number
//! names a change to the board after which the solver must prove that there is no win.

use std::collections::{HashMap, VecDeque};

use stone_maze::grid::{Dir, Pos};
use stone_maze::stone::format::{read_level, write_level};
use stone_maze::stone::solve::{Options, Outcome, solve};
use stone_maze::stone::{Effect, Level, Position, Tile};

use super::{FIRST_PART, levels};

/// What one push did. Tiles are as they were before it.
struct Trick {
    effect: Effect,
    slid: bool,
    under_player: Tile,
    from: Tile,
    onto: Tile,
    /// What stopped the stone, if it is left on ice.
    stopper: Option<Stopper>,
}

struct Stopper {
    tile: Tile,
    /// As the level began.
    first_tile: Tile,
    has_stone: bool,
}

impl Trick {
    fn is(&self, kind: &str) -> bool {
        let stopped_by = |is: fn(&Stopper) -> bool| self.stopper.as_ref().is_some_and(is);
        match kind {
            "slide" => self.slid,
            "turn" => self.from == Tile::Ice,
            "island" => self.slid && self.onto == Tile::Floor,
            "made-island" => self.slid && self.onto == Tile::FilledPit,
            "brake" => self.slid && self.onto == Tile::Plate,
            "long-bridge" => self.slid && self.effect == Effect::Fill,
            "backstop" => stopped_by(|it| it.has_stone),
            "anchor" => stopped_by(|it| it.has_stone && it.tile == Tile::Plate),
            "seated-backstop" => stopped_by(|it| it.tile == Tile::Seated),
            "hidden-backstop" => stopped_by(|it| it.first_tile == Tile::HiddenHollow),
            "gate-stop" => stopped_by(|it| it.tile == Tile::Gate),
            "press" => self.onto == Tile::Plate,
            "lift" => self.from == Tile::Plate,
            "doorway" => self.under_player == Tile::Gate,
            "foothold" => self.under_player == Tile::FilledPit,
            _ => panic!("no kind of push is called {kind}"),
        }
    }

    /// Makes the push in `position`, if there is one that way.
    fn make(position: &Position, dir: Dir) -> Option<(Trick, Position)> {
        let made = position.peek(dir).filter(|made| made.is_push())?;
        let from = position.player().step(dir);
        let to = (0..made.distance).fold(from, |pos, _| pos.step(dir));
        let beyond = to.step(dir);
        let trick = Trick {
            effect: made.effect,
            slid: made.distance > 1,
            under_player: position.tile(position.player()),
            from: position.tile(from),
            onto: position.tile(to),
            stopper: (position.tile(to) == Tile::Ice).then(|| Stopper {
                tile: position.tile(beyond),
                first_tile: position.board().tile(beyond),
                has_stone: position.stones().contains(beyond),
            }),
        };
        let mut after = position.clone();
        after.step(dir);
        Some((trick, after))
    }
}

/// Every push that the player can walk to, or `None` if the player can walk to a win.
fn pushes_from(start: Position) -> Option<Vec<(Trick, Position)>> {
    let mut reached = vec![false; start.board().size().area()];
    let (mut waiting, mut pushes) = (vec![start], Vec::new());
    while let Some(position) = waiting.pop() {
        if position.is_won() {
            return None;
        }
        for dir in Dir::ALL {
            pushes.extend(Trick::make(&position, dir));
            let next = position.player().step(dir);
            if position.is_free(next) && first_visit(&mut reached, next, &position) {
                let mut walked = position.clone();
                walked.step(dir);
                waiting.push(walked);
            }
        }
    }
    Some(pushes)
}

fn first_visit(reached: &mut [bool], pos: Pos, position: &Position) -> bool {
    let index = pos.y as usize * position.board().size().width as usize + pos.x as usize;
    !std::mem::replace(&mut reached[index], true)
}

/// The first tile that the player can walk to, which stands for them all.
fn corner_of_reach(position: &Position) -> Pos {
    let mut reached = vec![false; position.board().size().area()];
    let (mut first, mut waiting) = (position.player(), vec![position.player()]);
    while let Some(pos) = waiting.pop() {
        first = first.min(pos);
        let around = Dir::ALL.map(|dir| pos.step(dir)).into_iter();
        waiting.extend(
            around.filter(|&it| position.is_free(it) && first_visit(&mut reached, it, position)),
        );
    }
    first
}

/// For each position, its pushes and where they lead; `None` for one that is as good as won.
struct Positions(Vec<Option<Vec<(Trick, usize)>>>);

impl Positions {
    fn of(level: &Level) -> Positions {
        let board = &level.board;
        let is_fillable =
            |&pos: &Pos| matches!(board.tile(pos), Tile::Pit | Tile::Hollow | Tile::HiddenHollow);
        let fillable: Vec<Pos> = board.size().positions().filter(is_fillable).collect();
        let identity = |position: &Position| {
            let filled = fillable.iter().filter(|&&pos| position.tile(pos) != board.tile(pos));
            let stones: Vec<Pos> = position.stones().ones().collect();
            (stones, filled.copied().collect::<Vec<_>>(), corner_of_reach(position))
        };
        let start = Position::new(board.clone());
        let mut numbers = HashMap::from([(identity(&start), 0)]);
        let (mut waiting, mut all) = (VecDeque::from([start]), Vec::new());
        while let Some(position) = waiting.pop_front() {
            let number = |(trick, after): (Trick, Position)| {
                let next = numbers.len();
                let number = numbers.entry(identity(&after)).or_insert_with(|| {
                    waiting.push_back(after);
                    next
                });
                (trick, *number)
            };
            all.push(pushes_from(position).map(|pushes| pushes.into_iter().map(number).collect()));
        }
        Positions(all)
    }

    /// The fewest pushes of this `kind` in any win.
    fn fewest(&self, kind: &str) -> Option<u32> {
        let mut is_done = vec![false; self.0.len()];
        let mut waiting = VecDeque::from([(0, 0)]);
        while let Some((position, count)) = waiting.pop_front() {
            if std::mem::replace(&mut is_done[position], true) {
                continue;
            }
            let Some(pushes) = &self.0[position] else { return Some(count) };
            for (trick, next) in pushes {
                if trick.is(kind) {
                    waiting.push_back((*next, count + 1));
                } else {
                    waiting.push_front((*next, count));
                }
            }
        }
        None
    }
}

/// What the solver makes of `level` once the `change` is made to it.
fn solve_changed(level: &Level, change: &str) -> Outcome {
    let (old, new) = match change {
        "ice" => ('/', "#"),
        "bridge" => ('~', "#"),
        "riddance" => ('~', " "),
        "release" => ('^', "T"),
        _ => panic!("no change to a board is called {change}"),
    };
    let bare = write_level(&Level::new(level.board.clone()));
    let changed = read_level(&bare.replace(old, new)).unwrap();
    solve(&Position::new(changed.board), Options::default(), &|| false)
}

#[test]
fn no_level_of_the_second_part_can_be_won_without_its_idea() {
    let levels = levels();
    let mut faults = Vec::new();
    for level in &levels[FIRST_PART..] {
        let mut positions = None;
        for need in level.note("Needs").expect(&level.title).split(", ") {
            let Some((kind, count)) = need.split_once(' ') else {
                assert_eq!(solve_changed(level, need), Outcome::Unsolvable, "{}", level.title);
                continue;
            };
            let fewest = positions.get_or_insert_with(|| Positions::of(level)).fewest(kind);
            if fewest == Some(0) || fewest != count.parse().ok() {
                faults.push(format!("{}: {need}, but a win needs {fewest:?}", level.title));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_shortcut_is_found() {
    // The stone must be turned on the ice, unless it can stop on bare floor.
    let rink = "#######\n#   //#\n#PS///#\n#   //#\n#E ##T#\n#######";
    let fewest = |board: &str| Positions::of(&read_level(board).unwrap()).fewest("turn");
    assert_eq!(fewest(rink), Some(1));
    assert_eq!(fewest(&rink.replace("#PS///#", "#PS// #")), Some(0));
}
