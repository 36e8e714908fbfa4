use crate::support::run;

#[test]
fn the_binary_carries_the_licences_of_the_game_the_font_and_the_crates() {
    let run = run(&["notices"], "");
    assert_eq!(run.status, 0);
    for part in [include_str!("../../LICENSE"), "GNU Unifont", "SIL OPEN FONT LICENSE", "winit"] {
        assert!(run.stdout.contains(part), "{part}");
    }
}
