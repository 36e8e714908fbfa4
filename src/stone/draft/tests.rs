use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::grid::{Rect, Size};
use crate::stone::format::read_level;
use crate::stone::{MAX_SIDE, Rules, test_board, test_moves};

const GATE: &str = "#########\n#P S T#E#\n#     G #\n#########\nLink: 7,3 <- 6,2";

fn draft(rows: &str) -> Draft {
    Draft::new(Arc::new(Plan::from_rows(rows, Rules::Stone).unwrap()), Notes::default())
}

fn gate() -> Draft {
    Draft::new(Arc::new(Plan::of(&test_board(GATE))), Notes::default())
}

fn square(symbol: char, rules: Rules) -> Square {
    Square::from_symbol(symbol, rules).unwrap()
}

fn area(left: i32, top: i32, right: i32, bottom: i32) -> Rect {
    Rect::between(Pos::new(left, top), Pos::new(right, bottom))
}

fn dot(x: i32, y: i32) -> Figure {
    Figure { form: Form::Line, from: Pos::new(x, y), to: Pos::new(x, y) }
}

fn wires(draft: &Draft) -> Vec<String> {
    draft.plan.wires.iter().map(|wire| format!("{} <- {}", wire.door, wire.hollow)).collect()
}

#[test]
fn a_board_comes_back_from_its_plan() {
    for level in [GATE, "  ####\n###+$#\n#* #\n####", "#PSH~=O\n#E"] {
        assert_eq!(Plan::of(&test_board(level)).board().as_ref(), Some(&*test_board(level)));
    }
}

#[test]
fn figures_are_drawn_as_their_forms() {
    for (form, rows) in [
        (Form::Line, "#    \n ##  \n   ##\n"),
        (Form::Outline, "#####\n#   #\n#####\n"),
        (Form::Block, "#####\n#####\n#####\n"),
    ] {
        let mut draft = draft("-----\n-\n-");
        draft.draw(Figure { form, from: Pos::new(0, 0), to: Pos::new(4, 2) }, WALL);
        assert_eq!(draft.plan().rows(), rows);
    }
}

#[test]
fn fill_goes_round_corners_and_stops_at_anything_else() {
    let mut draft = draft(" #   # \n # # # \n   #S  ");
    draft.fill(Pos::new(0, 0), square('~', Rules::Stone));
    assert_eq!(draft.plan().rows(), "~#~~~# \n~#~#~# \n~~~#S  \n");
}

#[test]
fn the_player_moves_and_leaves_a_goal_behind() {
    let mut draft = draft("#+ .$#");
    draft.draw(dot(3, 0), square('@', Rules::Classic));
    draft.draw(dot(4, 0), square('.', Rules::Classic));
    assert_eq!(draft.plan().rows(), "#. +*#\n");
}

#[test]
fn what_is_missing_is_counted() {
    for (rows, lacks) in [
        ("# S #", &[Lack::Player, Lack::Exit][..]),
        ("#@#", &[Lack::BoxAndGoal]),
        ("#@*..#", &[Lack::Boxes(2)]),
        ("#$$.#", &[Lack::Player, Lack::Goals(1)]),
        ("#PE#", &[]),
    ] {
        assert_eq!(draft(rows).plan().lacks().collect::<Vec<_>>(), lacks, "{rows}");
    }
}

#[test]
fn painting_over_a_hollow_cuts_its_link_until_that_is_undone() {
    let mut draft = gate();
    draft.draw(dot(5, 1), square('H', Rules::Stone));
    draft.commit();
    assert_eq!(wires(&draft), ["7,3 <- 6,2"]);
    draft.draw(dot(5, 1), FLOOR);
    draft.commit();
    assert!(wires(&draft).is_empty());
    draft.undo();
    assert_eq!(wires(&draft), ["7,3 <- 6,2"]);
}

#[test]
fn a_link_follows_a_hollow_that_is_turned_and_moved_off_the_board() {
    let mut draft = gate();
    let mut clip = Clip::lifted(draft.plan(), area(3, 1, 5, 1));
    clip.turn(Turn::Clockwise);
    assert_eq!(draft.place(&clip, Pos::new(2, -1)), area(2, 0, 2, 2));
    assert_eq!(draft.plan().rows(), "  S      \n## ######\n#PT   #E#\n#     G #\n#########\n");
    assert_eq!(wires(&draft), ["7,4 <- 3,3"]);
}

#[test]
fn a_copy_has_links_of_its_own() {
    let mut draft = gate();
    draft.place(&Clip::copied(draft.plan().part(area(5, 1, 6, 2))), Pos::new(2, 1));
    assert_eq!(wires(&draft), ["4,3 <- 3,2", "7,3 <- 6,2"]);
}

#[test]
fn the_board_never_grows_past_the_limit() {
    let mut draft = draft("#P#");
    draft.place(&Clip::copied(Plan::room(Rules::Stone, Size::new(5, 1))), Pos::new(-9000, 0));
    assert_eq!(draft.plan().size(), Size::new(MAX_SIDE, 1));
}

#[test]
fn resizing_can_take_the_outer_wall_along() {
    for (moves_wall, rows) in [(true, "#####\n# P #\n#####\n"), (false, " ### \n #P# \n ### \n")] {
        let mut draft = draft("###\n#P#\n###");
        draft.reframe(area(-1, 0, 3, 2), moves_wall);
        assert_eq!(draft.plan().rows(), rows);
    }
}

#[test]
fn each_set_of_rules_takes_the_nearest_tiles() {
    let classic = draft("#PSTHO~=GE").plan().under(Rules::Classic);
    assert_eq!(classic.rows(), "#@$..*    \n");
    assert_eq!(classic.under(Rules::Stone).rows(), "#PSTTO    \n");
}

#[test]
fn a_par_and_a_code_last_only_as_long_as_their_board() {
    let notes = "\nPar: 20\nCode: 1\nMood: calm\nSolution: rRRdrrru";
    let level = read_level(&format!("{GATE}{notes}")).unwrap();
    assert_eq!(Notes::of(&level).level(Arc::clone(&level.board), None), level);

    let other = test_board("#P E#");
    let found = Solution::check(&other, &test_moves("rrrr"));
    let changed = Notes::of(&level).level(other, found.as_ref());
    assert_eq!((changed.par, changed.solution), (Some(2), Some(test_moves("rr"))));
    assert_eq!(changed.extra, [("Mood".to_owned(), "calm".to_owned())]);
}

fn any_pos() -> impl Strategy<Value = Pos> {
    (-2..11, -2..6).prop_map(|(x, y)| Pos::new(x, y))
}

/// Makes the edit that `kind` stands for.
fn edit(draft: &mut Draft, (kind, from, to, pick): (u8, Pos, Pos, usize)) {
    let squares: Vec<Square> =
        Square::all(draft.plan().rules()).map(|(_, square)| square).collect();
    let brush = squares[pick % squares.len()];
    let area = Rect::between(from, to);
    let turn = [Turn::Clockwise, Turn::Mirror, Turn::Flip][pick % 3];
    match kind {
        0..3 => draft.draw(
            Figure { form: [Form::Line, Form::Outline, Form::Block][usize::from(kind)], from, to },
            brush,
        ),
        3 => draft.fill(from, brush),
        4 => draft.reframe(area, pick % 2 == 0),
        5 => draft.set_plan(draft.plan().turned(turn)),
        6 => draft.set_plan(draft.plan().under([Rules::Stone, Rules::Classic][pick % 2])),
        7 => _ = draft.place(&Clip::copied(draft.plan().part(area)), to),
        _ => {
            let mut clip = Clip::lifted(draft.plan(), area);
            clip.turn(turn);
            draft.place(&clip, from);
        }
    }
    draft.commit();
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn every_edit_keeps_the_plan_sound_and_can_be_undone_and_redone(
        edits in prop::collection::vec((0..10_u8, any_pos(), any_pos(), 0..66_usize), 1..12),
    ) {
        let mut draft = gate();
        let mut states = vec![(draft.version(), Plan::clone(draft.plan()))];
        for made in edits {
            edit(&mut draft, made);
            let plan = Plan::clone(draft.plan());
            // Reading it back counts it afresh, and drops stray players and links.
            let read: Plan = serde_json::from_str(&serde_json::to_string(&plan).unwrap()).unwrap();
            prop_assert_eq!(&read, &plan);
            prop_assert_eq!(plan.board().is_some(), plan.lacks().next().is_none());
            states.push((draft.version(), plan));
        }
        states.dedup();
        for (version, plan) in states.iter().rev().skip(1) {
            draft.undo();
            prop_assert_eq!((draft.version(), &**draft.plan()), (*version, plan));
        }
        for (version, plan) in &states[1..] {
            draft.redo();
            prop_assert_eq!((draft.version(), &**draft.plan()), (*version, plan));
        }
    }

    #[test]
    fn a_figure_is_previewed_where_it_is_drawn(from in any_pos(), to in any_pos()) {
        for form in [Form::Line, Form::Outline, Form::Block] {
            let (figure, mut drawn) = (Figure { form, from, to }, Vec::new());
            figure.for_each(|pos| drawn.push(pos));
            prop_assert!(drawn.contains(&from) && drawn.contains(&to));
            for pos in area(-3, -3, 12, 7).positions() {
                prop_assert_eq!(figure.contains(pos), drawn.contains(&pos));
            }
        }
    }
}
