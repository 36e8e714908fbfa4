//! Whole games of Snake, played through ticks.

use super::position::food_points;
use super::*;
use crate::grid::{Dir, Pos, Size};
use crate::timeline::{Playable, Timeline};

struct Driven {
    timeline: Timeline<SnakePosition>,
    driver: Driver,
}

impl Driven {
    fn new(start: SnakePosition) -> Driven {
        Driven { timeline: Timeline::new(start), driver: Driver::new(Speed::USUAL) }
    }

    fn position(&self) -> &SnakePosition {
        self.timeline.position()
    }

    fn field(&self) -> &SnakeField {
        self.position().field()
    }

    fn interval_us(&self) -> u32 {
        self.position().interval_us(self.driver.speed())
    }

    fn turn(&mut self, dirs: &[Dir]) {
        dirs.iter().for_each(|&dir| self.driver.turn(dir, self.timeline.position()));
    }

    fn shift(&mut self, by: i8) {
        self.driver.shift(by, self.timeline.position());
    }

    fn tick(&mut self) -> Option<Crawled> {
        self.timeline.play(self.driver.tick(self.timeline.position())?)
    }

    fn next_move(&mut self) -> Crawled {
        self.driver.is_running = true;
        (0..60).find_map(|_| self.tick()).expect("the snake moves within a second")
    }

    /// Steers round a cycle through every tile of an open board whose height is a multiple of four.
    fn patrol(&mut self) -> Crawled {
        let Pos { x, y } = self.field().head();
        let size = self.position().stage().size();
        self.turn(&[match (x, y % 2) {
            (0, _) if y > 0 => Dir::Up,
            (_, 0) if x + 1 < size.width as i32 => Dir::Right,
            (_, 1) if x > 1 || y + 1 == size.height as i32 => Dir::Left,
            _ => Dir::Down,
        }]);
        self.next_move()
    }
}

fn open_with(width: u32, height: u32, arrange: impl FnOnce(&mut SnakeField)) -> Driven {
    let mut start = SnakePosition::new([SnakeStage::open(Size::new(width, height)).unwrap()], 1);
    arrange(&mut start.field);
    Driven::new(start)
}

fn open(width: u32, height: u32) -> Driven {
    open_with(width, height, |_| {})
}

/// Two small stages with goals, and so with items.
fn course(seed: u64) -> Driven {
    let mut stage = SnakeStage::open(Size::new(8, 8)).unwrap();
    stage.goal = Some(20);
    Driven::new(SnakePosition::new([stage.clone(), stage], seed))
}

#[test]
fn up_then_left_within_one_tick_is_two_turns() {
    let mut game = open(30, 16);
    let start = game.field().head();
    game.turn(&[Dir::Up, Dir::Left]);
    let heads = [(); 2].map(|()| (game.next_move(), game.field().head() - start));
    assert_eq!(heads, [(Crawled::Moved, Pos::new(0, -1)), (Crawled::Moved, Pos::new(-1, -1))]);
}

#[test]
fn a_reversal_is_ignored_even_of_a_queued_turn() {
    let mut game = open(30, 16);
    game.turn(&[Dir::Left, Dir::Up, Dir::Down]);
    for _ in 0..2 {
        assert_eq!((game.next_move(), game.field().heading()), (Crawled::Moved, Dir::Up));
    }
}

#[test]
fn the_tile_that_the_tail_leaves_is_free_and_the_rest_of_the_body_is_not() {
    for (width, ending) in [(8, Crawled::Moved), (10, Crawled::Crashed)] {
        let mut game = open_with(width, 8, |field| field.food = Some(Pos::new(7, 7)));
        game.turn(&[Dir::Up, Dir::Left, Dir::Down]);
        assert_eq!([(); 3].map(|()| game.next_move()), [Crawled::Moved, Crawled::Moved, ending]);
    }
}

#[test]
fn a_wall_ends_the_game_and_so_does_the_edge() {
    for (row, last) in [("..>.#.", 3), ("..>...", 5)] {
        let text = format!("{row}\n......\n......\n......");
        let stage = SnakeStage::read_all(&text).remove(0).unwrap();
        let mut game = Driven::new(SnakePosition::new([stage], 1));
        while game.next_move() != Crawled::Crashed {}
        assert!((0..60).all(|_| game.tick().is_none()) && game.timeline.undo().is_none());
        assert_eq!((game.position().is_over(), game.field().head()), (true, Pos::new(last, 0)));
    }
}

#[test]
fn a_full_board_is_a_win_and_the_body_never_reallocates() {
    let mut game = open(6, 4);
    let capacity = game.field().body().capacity();
    assert!((0..1000).any(|_| game.patrol() == Crawled::Won));
    assert_eq!((game.field().body().len(), game.field().food()), (24, None));
    assert_eq!(game.field().body().capacity(), capacity);
}

#[test]
fn only_a_running_game_moves() {
    let mut game = open(30, 16);
    let moves_in_a_second = |game: &mut Driven| (0..60).filter_map(|_| game.tick()).count();
    assert_eq!(moves_in_a_second(&mut game), 0);
    game.turn(&[Dir::Right]);
    assert_eq!(moves_in_a_second(&mut game), 5);
    game.driver.is_running = false;
    assert_eq!(moves_in_a_second(&mut game), 0);
}

#[test]
fn each_speed_is_three_quarters_of_the_last_and_exact_over_an_hour() {
    let mut game = open(30, 16);
    assert_eq!(game.interval_us(), 200_000);
    game.shift(-2);
    game.driver.is_running = true;
    for _ in 0..10 {
        let (interval, mut driver) = (game.interval_us(), game.driver.clone());
        let moves = (0..3600 * 60).filter_map(|_| driver.tick(game.position())).count();
        assert_eq!(moves as u32, 3_600_000_000 / interval);
        game.shift(1);
        assert!(game.interval_us().abs_diff(interval * 3 / 4) < 25);
    }
    game.shift(1);
    assert_eq!(game.interval_us(), 20_000);
}

#[test]
fn progress_runs_evenly_from_one_move_to_the_next() {
    let mut game = open(30, 16);
    game.next_move();
    assert!((0..6).all(|_| game.tick().is_none()));
    assert_eq!([0, 128].map(|ahead| game.driver.progress(game.position(), ahead)), [128, 138]);
}

#[test]
fn food_is_worth_more_the_sooner_and_the_faster() {
    let points =
        [(5, 200_000), (5, 112_500), (5, 20_000), (49, 200_000), (50, 200_000), (999, 20_000)];
    assert_eq!(points.map(|(moves, us)| food_points(moves, us)), [45, 80, 450, 1, 10, 10]);

    let mut game = open_with(30, 16, |field| field.food = Some(field.head() + Pos::new(2, 0)));
    assert_eq!([(); 2].map(|()| game.next_move()), [Crawled::Moved, Crawled::Ate { points: 48 }]);
    assert_eq!((game.position().score(), game.field().body().len()), (48, 11));
}

#[test]
fn items_pay_slow_and_shrink() {
    let mut games = [PickupKind::Bonus, PickupKind::Slow, PickupKind::Shrink].map(|kind| {
        open_with(30, 16, |field| {
            field.item = Some(Pickup { kind, at: field.head().step(Dir::Right), moves_left: 20 });
        })
    });
    let effects = games.each_mut().map(|game| {
        assert!(matches!(game.next_move(), Crawled::Took { .. }));
        (game.position().score(), game.interval_us(), game.field().body().len())
    });
    assert_eq!(effects, [(100, 200_000, 10), (0, 300_000, 10), (0, 200_000, 6)]);
    let [_, slowed, _] = &mut games;
    for _ in 0..40 {
        assert_ne!(slowed.patrol(), Crawled::Crashed);
    }
    assert_eq!(slowed.interval_us(), 200_000);
}

#[test]
fn an_item_left_alone_goes() {
    let item = Pickup { kind: PickupKind::Bonus, at: Pos::new(0, 0), moves_left: 2 };
    let mut game = open_with(30, 16, |field| field.item = Some(item));
    let lasts = [(); 2].map(|()| (game.next_move(), game.field().item().is_some()));
    assert_eq!(lasts, [(Crawled::Moved, true), (Crawled::Moved, false)]);
}

#[test]
fn stages_follow_one_another_and_every_moment_restores() {
    let mut game = course(3);
    while !game.position().is_over() {
        game.patrol();
        match game.timeline.made().len() % 97 {
            5 | 6 => game.shift(1),
            50 => game.shift(-1),
            _ => {}
        }
        let replay = SnakeReplay { timeline: game.timeline.clone(), speed: game.driver.speed() };
        let restored: SnakeReplay = serde_json::from_value(serde_json::json!(replay)).unwrap();
        assert_eq!((restored.timeline.position(), restored.speed), (game.position(), replay.speed));
        assert_eq!(restored.timeline.made(), game.timeline.made());
    }
    let made = game.timeline.made();
    assert!(made.contains(&Crawled::Cleared) && made.last() == Some(&Crawled::Won));
    assert!(made.iter().any(|made| matches!(made, Crawled::Took { .. })));
}

#[test]
fn a_replay_that_was_never_played_is_refused() {
    let read = |line: &str| format!("{line}\n.>..\n....\n....\n....\n").parse::<SnakeReplay>();
    assert!(read("1 0+1-0d2+0").unwrap().to_string().starts_with("1 0+1-0d2+0\n"));
    for line in ["1 0l1", "1 4000000000", "1 4000000000d4000000000", "1 1x1", "1 1d", "1 é", "x 1"]
    {
        assert!(read(line).is_err(), "{line}");
    }
    assert!("1 0\n".parse::<SnakeReplay>().is_err());
}

#[test]
fn a_stored_game_means_the_same_in_every_release() {
    let mut game = course(2026);
    for _ in 0..400 {
        assert_ne!(game.patrol(), Crawled::Crashed);
    }
    let end = game.position();
    let summary = (SnakeStage::id(end.stages()), end.score(), end.field().food());
    assert_eq!(summary, ("19efb4a2d850a0a3".into(), 601, Some(Pos::new(4, 1))));
}
