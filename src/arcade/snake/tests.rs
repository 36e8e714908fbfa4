//! Whole games of Snake, played through ticks.

use super::game::food_points;
use super::*;
use crate::grid::{Dir, Pos, Size};

fn open(width: u32, height: u32) -> Game {
    Game::new([Stage::open(Size::new(width, height)).unwrap()], 1)
}

fn next_move(game: &mut Game) -> Event {
    game.resume();
    (0..60).find_map(|_| game.tick()).expect("the snake moves within a second")
}

/// Steers round a cycle through every tile of an open board whose height is a multiple of four.
fn patrol(game: &mut Game) -> Event {
    let Pos { x, y } = game.field().head();
    let size = game.stage().size();
    game.turn(match (x, y % 2) {
        (0, _) if y > 0 => Dir::Up,
        (_, 0) if x + 1 < size.width as i32 => Dir::Right,
        (_, 1) if x > 1 || y + 1 == size.height as i32 => Dir::Left,
        _ => Dir::Down,
    });
    next_move(game)
}

/// Two small stages with goals, and so with items.
fn course() -> Vec<Stage> {
    let mut stage = Stage::open(Size::new(8, 8)).unwrap();
    stage.goal = Some(20);
    vec![stage.clone(), stage]
}

fn with_item_ahead(kind: ItemKind) -> Game {
    let mut game = open(30, 16);
    game.field.item = Some(Item { kind, at: game.field().head().step(Dir::Right), moves_left: 20 });
    game
}

#[test]
fn up_then_left_within_one_tick_is_two_turns() {
    let mut game = open(30, 16);
    let start = game.field().head();
    game.turn(Dir::Up);
    game.turn(Dir::Left);
    let heads = [(); 2].map(|()| (next_move(&mut game), game.field().head() - start));
    assert_eq!(heads, [(Event::Moved, Pos::new(0, -1)), (Event::Moved, Pos::new(-1, -1))]);
}

#[test]
fn a_reversal_is_ignored_even_of_a_queued_turn() {
    let mut game = open(30, 16);
    for dir in [Dir::Left, Dir::Up, Dir::Down] {
        game.turn(dir);
    }
    for _ in 0..2 {
        assert_eq!((next_move(&mut game), game.field().heading()), (Event::Moved, Dir::Up));
    }
}

#[test]
fn the_tile_that_the_tail_leaves_is_free_and_the_rest_of_the_body_is_not() {
    for (width, ending) in [(8, Event::Moved), (10, Event::Crashed)] {
        let mut game = open(width, 8);
        game.field.food = Some(Pos::new(7, 7));
        for dir in [Dir::Up, Dir::Left, Dir::Down] {
            game.turn(dir);
        }
        assert_eq!([(); 3].map(|()| next_move(&mut game)), [Event::Moved, Event::Moved, ending]);
    }
}

#[test]
fn a_wall_ends_the_game_and_so_does_the_edge() {
    for (row, last) in [("..>.#.", 3), ("..>...", 5)] {
        let text = format!("{row}\n......\n......\n......");
        let mut game = Game::new([Stage::read_all(&text).remove(0).unwrap()], 1);
        while next_move(&mut game) != Event::Crashed {}
        game.resume();
        assert_eq!((game.state(), game.field().head()), (State::Over, Pos::new(last, 0)));
    }
}

#[test]
fn a_full_board_is_a_win_and_the_body_never_reallocates() {
    let mut game = open(6, 4);
    let capacity = game.field().body().capacity();
    assert!((0..1000).any(|_| patrol(&mut game) == Event::Won));
    assert_eq!(
        (game.state(), game.field().body().len(), game.field().food()),
        (State::Won, 24, None)
    );
    assert_eq!(game.field().body().capacity(), capacity);
}

#[test]
fn only_a_running_game_moves() {
    let mut game = open(30, 16);
    let moves_in_a_second = |game: &mut Game| (0..60).filter_map(|_| game.tick()).count();
    assert_eq!((game.state(), moves_in_a_second(&mut game)), (State::Ready, 0));
    game.turn(Dir::Right);
    assert_eq!((game.state(), moves_in_a_second(&mut game)), (State::Running, 5));
    game.pause();
    game.turn(Dir::Up);
    assert_eq!((game.state(), moves_in_a_second(&mut game)), (State::Paused, 0));
    next_move(&mut game);
    assert_eq!(game.field().heading(), Dir::Right);
}

#[test]
fn food_is_worth_more_the_sooner_and_the_faster() {
    let points =
        [(5, 200_000), (5, 112_500), (5, 20_000), (49, 200_000), (50, 200_000), (999, 20_000)];
    assert_eq!(points.map(|(moves, us)| food_points(moves, us)), [45, 80, 450, 1, 10, 10]);

    let mut game = open(30, 16);
    game.field.food = Some(game.field().head() + Pos::new(2, 0));
    assert_eq!([(); 2].map(|()| next_move(&mut game)), [Event::Moved, Event::Ate { points: 48 }]);
    assert_eq!((game.score(), game.field().body().len()), (48, 11));
}

#[test]
fn items_pay_slow_and_shrink() {
    let mut games = [ItemKind::Bonus, ItemKind::Slow, ItemKind::Shrink].map(with_item_ahead);
    let effects = games.each_mut().map(|game| {
        assert!(matches!(next_move(game), Event::Took { .. }));
        (game.score(), game.interval_us(), game.field().body().len())
    });
    assert_eq!(effects, [(100, 200_000, 10), (0, 300_000, 10), (0, 200_000, 6)]);
    let [_, slowed, _] = &mut games;
    for _ in 0..40 {
        assert_ne!(patrol(slowed), Event::Crashed);
    }
    assert_eq!(slowed.interval_us(), 200_000);
}

#[test]
fn an_item_left_alone_goes() {
    let mut game = open(30, 16);
    game.field.item = Some(Item { kind: ItemKind::Bonus, at: Pos::new(0, 0), moves_left: 2 });
    let lasts = [(); 2].map(|()| (next_move(&mut game), game.field().item().is_some()));
    assert_eq!(lasts, [(Event::Moved, true), (Event::Moved, false)]);
}

#[test]
fn stages_follow_one_another_and_every_moment_restores_and_replays() {
    let mut game = Game::new(course(), 3);
    let mut events = Vec::new();
    while game.state() != State::Won {
        match events.len() % 97 {
            5 | 6 => game.faster(),
            50 => game.slower(),
            _ => {}
        }
        events.push(patrol(&mut game));
        let stored = serde_json::from_value(serde_json::json!(game.replay())).unwrap();
        let restored = Game::restore(&stored).unwrap();
        assert_eq!((restored.field(), restored.score()), (game.field(), game.score()));
        assert_eq!(restored.interval_us(), game.interval_us());
        assert_ne!(restored.state(), State::Running);
    }
    assert!(events.contains(&Event::Cleared) && game.stage_number() == (2, 2));
    assert!(events.iter().any(|event| matches!(event, Event::Took { .. })));
    let mut watched = Game::watch(game.replay());
    assert!(events.iter().all(|&event| next_move(&mut watched) == event));
}

#[test]
fn a_replay_that_was_never_played_is_refused() {
    let restore =
        |line: &str| Game::restore(&format!("{line}\n.>..\n....\n....\n....\n").parse().ok()?);
    assert!(restore("1 1d2").is_some());
    for line in ["1 0l1", "1 4000000000", "1 4000000000d4000000000", "1 1x1", "1 1d", "1 é", "x 1"]
    {
        assert_eq!(restore(line), None, "{line}");
    }
    assert!("1 0\n".parse::<Replay>().is_err());
}

#[test]
fn a_stored_game_means_the_same_in_every_release() {
    let mut game = Game::new(course(), 2026);
    for _ in 0..400 {
        assert_ne!(patrol(&mut game), Event::Crashed);
    }
    let summary = (Stage::id(game.replay().stages()), game.score(), game.field().food());
    assert_eq!(summary, ("19efb4a2d850a0a3".into(), 601, Some(Pos::new(4, 1))));
}
