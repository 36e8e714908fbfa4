//! A steady frame allocates nothing.

use stone_maze::app::{App, Environment, Input, Key};
use stone_maze::grid::{Dir, Size};
use stone_maze::stone::Position;
use stone_maze::stone::generate::{Recipe, generate};

#[test]
fn walking_through_a_ruin_allocates_only_to_save() {
    let level = generate(&Recipe::new(Size::new(200, 200), 42)).unwrap();
    let mut position = Position::new(level.board.clone());
    let moves = level.solution.iter().flatten().copied();
    let walk: Vec<Dir> =
        moves.take_while(|&dir| position.step(dir).is_some_and(|made| !made.is_push())).collect();

    let mut app = App::new(Size::new(1280, 720), Environment::default());
    app.play(level);
    let viewport = app.viewport();
    let mut canvas = vec![0; viewport.canvas().area()];
    let mut window = vec![0; viewport.window().area()];
    let mut frame = |app: &mut App| {
        let ticking = allocation_counter::measure(|| app.tick());
        let drawing = allocation_counter::measure(|| {
            app.requests().for_each(drop);
            app.draw(&mut canvas, 100);
            viewport.present(&canvas, &mut window);
            std::hint::black_box((app.pace(), app.wants_text()));
        });
        (ticking.count_total, drawing.count_total)
    };
    frame(&mut app);

    let mut frames = Vec::new();
    for dir in walk {
        let key = [Key::Left, Key::Up, Key::Right, Key::Down][dir as usize];
        app.input(Input::KeyDown { place: key, label: key });
        app.input(Input::KeyUp(key));
        frames.extend((0..8).map(|_| frame(&mut app)));
    }
    assert!(frames.len() > 120, "the walk is too short to show anything");
    assert!(frames.iter().all(|&(_, drawing)| drawing == 0));
    // Twice a second, a tick hands the game to the store. Until that has been written, the first
    // change to each of the few pages of the map that are in sight copies the page.
    let allocating: Vec<usize> = (0..frames.len()).filter(|&index| frames[index].0 > 0).collect();
    assert!(allocating.windows(4).all(|four| four[3] - four[0] >= 30), "{allocating:?}");

    for _ in 0..60 {
        frame(&mut app);
    }
    assert!((0..300).all(|_| frame(&mut app) == (0, 0)));
}

#[test]
fn the_smaller_games_draw_without_allocating_and_tick_so_too_between_moves() {
    for place_in_menu in 1..=3 {
        let mut app = App::new(Size::new(1280, 720), Environment::default());
        let mut canvas = vec![0; app.viewport().canvas().area()];
        let tap = |app: &mut App, key| {
            app.input(Input::KeyDown { place: key, label: key });
            app.input(Input::KeyUp(key));
        };
        for downs in [4, place_in_menu] {
            for _ in 0..downs {
                tap(&mut app, Key::Down);
            }
            tap(&mut app, Key::Enter);
        }
        app.draw(&mut canvas, 0);
        for key in [Key::Down, Key::Left, Key::Left, Key::Down] {
            tap(&mut app, key);
        }

        let mut pictures = Vec::new();
        let mut is_shared_with_save = false;
        for tick in 1..=90 {
            let ticking = allocation_counter::measure(|| app.tick());
            let drawing = allocation_counter::measure(|| app.draw(&mut canvas, 100));
            let is_saving = tick % 30 == 0;
            assert_eq!(drawing.count_total, 0, "game {place_in_menu}, tick {tick}");
            // The first move after a save may copy a grid that it shares with the save.
            if is_saving || ticking.count_total > 0 {
                assert!(is_saving || is_shared_with_save, "game {place_in_menu}, tick {tick}");
                is_shared_with_save = is_saving;
            }
            pictures.push(canvas.iter().map(|&pixel| u64::from(pixel)).sum::<u64>());
        }
        pictures.dedup();
        assert!(pictures.len() > 10, "game {place_in_menu} never moved");
    }
}

#[test]
fn an_expedition_is_drawn_without_allocating() {
    let level = generate(&Recipe::expedition(Size::new(20, 20), 1)).unwrap();
    let moves = level.solution.clone().unwrap();
    let mut app = App::new(Size::new(640, 360), Environment::default());
    app.play(level);
    let mut canvas = vec![0; app.viewport().canvas().area()];
    app.draw(&mut canvas, 0);

    let mut pictures = Vec::new();
    for (step, &dir) in moves.iter().take(60).enumerate() {
        let key = [Key::Left, Key::Up, Key::Right, Key::Down][dir as usize];
        app.input(Input::KeyDown { place: key, label: key });
        app.input(Input::KeyUp(key));
        (0..16).for_each(|_| app.tick());
        let drawing = allocation_counter::measure(|| app.draw(&mut canvas, 100));
        assert_eq!(drawing.count_total, 0, "step {step}");
        pictures.push(canvas.iter().map(|&pixel| u64::from(pixel)).sum::<u64>());
    }
    pictures.dedup();
    assert!(pictures.len() > 50, "the hero never moved");
}
