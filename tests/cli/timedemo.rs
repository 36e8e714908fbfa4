use crate::support::{Sandbox, run};

const SMALL: [&str; 7] = ["timedemo", "--size", "2x2", "--seed", "1", "--viewport", "321x201"];

#[test]
fn it_times_every_frame_even_past_the_end_of_the_solution() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&[&SMALL[..], &["--frames", "250", "--json"]].concat(), "");
    let [report] = &run.json()[..] else { panic!("{run:?}") };
    let figure = |name: &str| report[name].as_f64().unwrap();
    assert_eq!((run.status, figure("frames")), (0, 250.0));
    let parts = ["draw_us_p50", "frame_us_p50", "frame_us_p99"].map(figure);
    assert!(parts[0] > 0.0 && parts.is_sorted() && figure("memcpy_us_p50") > 0.0, "{report}");
    assert!(!sandbox.path("home").exists(), "a demo leaves no save or record");
}

#[test]
fn a_live_demo_wins_by_keys_and_saves_nothing_among_the_players_files() {
    let sandbox = Sandbox::new();
    let arguments = "timedemo --size 8x6 --seed 1 --viewport 64x48 --frames 1500 --live --json";
    let run = sandbox.run(&Vec::from_iter(arguments.split(' ')), "");
    let [report] = &run.json()[..] else { panic!("{run:?}") };
    assert!(report["wins"].as_u64() >= Some(1), "{report}");
    assert!(report["frame_us_max"].as_f64() >= report["frame_us_p99"].as_f64(), "{report}");
    assert!(!sandbox.path("home").exists());
}

#[test]
fn one_frame_is_enough_and_none_is_refused() {
    let frames = |count| run(&[&SMALL[..], &["--frames", count]].concat(), "");
    assert!(frames("1").stdout.contains(" at 321x201\n"));
    let none = frames("0");
    assert!(none.status == 2 && none.stderr.contains("--frames"), "{none:?}");
}
