use super::*;
use crate::arcade::snake::{Crawled, SnakePosition};
use crate::grid::Dir;

/// At the usual pace.
const TICKS_PER_MOVE: u32 = 12;

#[derive(Debug, PartialEq)]
enum Shown {
    Ready,
    Running,
    Paused,
}

fn game(rig: &Rig) -> &SnakePosition {
    rig.attempt::<Snake>().position()
}

fn state(rig: &Rig) -> Shown {
    match rig.mode::<Snake>().driver.is_running {
        true => Shown::Running,
        false if game(rig).is_at_stage_start() => Shown::Ready,
        false => Shown::Paused,
    }
}

fn moves(rig: &Rig) -> usize {
    rig.attempt::<Snake>().timeline.made().len()
}

fn interval_us(rig: &Rig) -> u32 {
    game(rig).interval_us(rig.mode::<Snake>().driver.speed())
}

/// Steers straight at the food, which is safe while the snake is short, until `is_done`.
fn hunt(rig: &mut Rig, is_done: impl Fn(&SnakePosition) -> bool) {
    for _ in 0..2000 {
        let field = game(rig).field();
        if is_done(game(rig)) {
            return;
        }
        let is_free = |dir: &Dir| {
            let next = field.head().step(*dir);
            game(rig).stage().walls().get(next) == Some(false) && !field.body().contains(&next)
        };
        let gap = |dir: &Dir| field.head().step(*dir).distance(field.food().unwrap());
        let dir = Dir::ALL.into_iter().filter(is_free).min_by_key(gap).unwrap();
        rig.tap([Key::Left, Key::Up, Key::Right, Key::Down][dir as usize]).ticks(TICKS_PER_MOVE);
    }
    panic!("the hunt never ends");
}

#[test]
fn two_turns_within_one_tick_are_both_made_and_a_reversal_is_not() {
    let mut rig = open("snake");
    let start = game(rig.ticks(100)).field().head();
    rig.tap(Key::Left).tap(Key::Up).tap(Key::Left).ticks(2 * TICKS_PER_MOVE);
    assert_eq!(game(&rig).field().head(), start + Pos::new(-1, -1));
}

#[test]
fn it_glides_between_moves_and_page_keys_change_the_pace() {
    let mut rig = open("snake");
    let before = rig.tap(Key::Right).ticks(17).frame();
    assert!(before != rig.ticks(1).frame() && moves(&rig) == 1);
    assert_eq!(interval_us(rig.tap(Key::PageUp)), 150_000);
    assert_eq!(interval_us(rig.tap(Key::PageDown)), 200_000);
}

#[test]
fn losing_focus_a_menu_space_and_p_all_pause_until_a_key_goes_on() {
    for pause in ["", "Esc Esc", "F1 Esc", "M Esc", "Space", "P"] {
        let mut rig = open("snake");
        rig.tap(Key::Right).ticks(TICKS_PER_MOVE);
        _ = if pause.is_empty() { rig.input(Input::Blur) } else { rig.press(pause) };
        assert_eq!((state(rig.ticks(600)), moves(&rig)), (Shown::Paused, 1));
        assert_eq!(moves(rig.tap(Key::Enter).ticks(TICKS_PER_MOVE)), 2);
    }
}

#[test]
fn a_restart_keeps_the_score_as_a_record_whose_replay_stops_where_the_game_did() {
    for restart in ["R", "Enter"] {
        let mut rig = open("snake");
        hunt(&mut rig, |game| game.eaten() == 2);
        let score = game(&rig).score();
        let head = game(&rig).field().head();
        assert_eq!(state(rig.press(restart)), Shown::Ready);
        assert_eq!((records(&rig, false)[0].score, rig.mode::<Snake>().best), (Some(score), score));
        watch_first_record(&mut rig, 3);
        assert_eq!((game(rig.ticks(3000)).score(), game(&rig).field().head()), (score, head));
    }
}

#[test]
fn a_crash_shows_the_results_and_enter_plays_again() {
    let mut rig = open("snake");
    assert!(rig.press("Up").ticks(300).overlay().unwrap().starts_with("Game over"));
    assert_eq!(state(rig.press("Enter")), Shown::Ready);
    assert_eq!(records(&rig, false).len(), 1);
}

#[test]
fn a_game_resumes_paused_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = open_in("snake", "en", Some(home.path()));
    hunt(&mut rig, |game| game.eaten() == 1);
    let left = game(rig.ticks(1)).clone();
    drop(rig);
    let mut rig = open_in("snake", "en", Some(home.path()));
    let resumed = game(rig.ticks(100)).clone();
    assert_eq!(
        (resumed.field(), resumed.score(), state(&rig)),
        (left.field(), left.score(), Shown::Paused)
    );
}

#[test]
fn a_cleared_stage_leads_to_the_next_which_ignores_a_stray_turn() {
    let mut rig = open("snake");
    assert_eq!(game(rig.press("M Right Right Enter")).stage_number(), (1, 8));
    rig.input(Input::Paste("......\n..>...\n......\n......\nGoal: 1\n".repeat(2)));
    hunt(&mut rig, |game| game.stage_number() == (2, 2));
    assert_eq!(state(rig.tap(Key::Up)), Shown::Ready);
    rig.frame();
    assert_eq!(state(rig.ticks(30).tap(Key::Up)), Shown::Running);
}

#[test]
fn a_pasted_stage_can_be_won_and_a_broken_one_names_its_cause() {
    let mut rig = open("snake");
    assert!(rig.input(Input::Paste("....\n....\n....\n....".into())).toast().contains("one head"));
    let large = format!(
        "{}{}>{}\nGoal: 1",
        format!("{}\n", ".".repeat(90)).repeat(50),
        ".".repeat(20),
        ".".repeat(69)
    );
    rig.input(Input::Paste(large)).frame();
    hunt(&mut rig, |game| game.last() == Some(Crawled::Won));
    assert!(rig.ticks(60).overlay().unwrap().contains("eaten its fill"));
    rig.frame();
}
