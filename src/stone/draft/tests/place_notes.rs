use super::*;
use crate::stone::format::write_level;

const COURT: &str = "\
#########
#P !  ###
#  ^ G###
#   #E###
#########
Link: 6,3 <- 4,3
district:  2,3 frost Rink
Mood: calm
Landmark: 7,2 3x3 well
Ground: hall 2,2 3x3
Waymarks: 3,4 r
Relic: 4,2 Comb
Relic: the last king's
";

pub(super) fn court() -> Draft {
    let level = read_level(COURT).unwrap();
    Draft::new(Arc::new(DraftBoard::of(&level.board)), LevelNotes::of(&level))
}

fn level(draft: &Draft) -> Level {
    draft.level(Arc::new(draft.board().build().unwrap()), None)
}

/// The notes that can be read as places, as they would be saved.
fn saved(draft: &Draft) -> Vec<String> {
    let notes = Places::read(&level(draft).extra, None).0.notes();
    notes.iter().map(|(key, value)| format!("{key}: {value}")).collect()
}

#[test]
fn notes_that_have_not_moved_are_saved_as_they_were_written() {
    let mut draft = court();
    let original = read_level(COURT).unwrap();
    assert_eq!(level(&draft), original);
    draft.draw(dot(4, 1), square('/', Rules::Stone));
    for _ in 0..4 {
        draft.transform(Transform::Rotate);
    }
    assert_eq!(level(&draft).extra, original.extra);
}

#[test]
fn notes_follow_a_board_that_is_rotated_and_other_lines_stay() {
    let mut draft = court();
    draft.transform(Transform::Rotate);
    let expected = [
        "District: 3,2 frost Rink",
        "Landmark: 2,7 3x3 well",
        "Ground: hall 2,2 3x3",
        "Waymarks: 2,3 d",
        "Relic: 4,4 Comb",
    ];
    assert_eq!(saved(&draft), expected);
    assert!(write_level(&level(&draft)).contains("Mood: calm\nRelic: the last king's\n"));
}

#[test]
fn notes_follow_a_board_that_grows_but_not_into_a_margin_that_the_file_drops() {
    let (mut walled, mut bare) = (court(), court());
    walled.resize(area(-2, -1, 9, 5), false);
    walled.draw(dot(0, 0), WALL);
    assert_eq!(saved(&walled)[..2], ["District: 4,4 frost Rink", "Landmark: 9,3 3x3 well"]);
    bare.resize(area(-2, -1, 9, 5), false);
    assert_eq!(saved(&bare), saved(&court()));
}

#[test]
fn a_selection_takes_its_notes_along_and_leaves_a_hole_in_the_ground() {
    let mut draft = court();
    let mut clip = Clip::lifted(draft.board(), area(0, 2, 2, 3));
    clip.transform(Transform::Mirror);
    draft.place(&clip, Pos::new(1, 5));
    let expected = [
        "District: 3,6 frost Rink",
        "Landmark: 7,2 3x3 well",
        "Ground: hall 2,2 3x1 4,3 1x2 2,6 2x2",
        "Waymarks: 2,7 l",
        "Relic: 4,2 Comb",
    ];
    assert_eq!(saved(&draft), expected);
    draft.undo();
    assert_eq!(saved(&draft), saved(&court()));
}

#[test]
fn a_copy_has_the_relic_again_but_not_the_district() {
    let mut draft = court();
    draft.place(&Clip::copied(draft.board().part(area(0, 1, 3, 2))), Pos::new(0, 5));
    let places = draft.board().places();
    let relics: Vec<Pos> = places.relics.iter().map(|relic| relic.pos).collect();
    assert_eq!((places.districts.len(), relics), (1, vec![Pos::new(3, 1), Pos::new(3, 5)]));
}

#[test]
fn notes_that_are_painted_over_are_left_out_until_their_tiles_are_back() {
    let mut draft = court();
    for (x, y, brush) in [(1, 2, WALL), (2, 3, WALL), (3, 1, FLOOR), (7, 2, FLOOR)] {
        draft.draw(dot(x, y), brush);
    }
    assert_eq!(
        saved(&draft),
        ["District: 2,2 frost Rink", "Ground: hall 2,2 3x3", "Waymarks: none"]
    );
    draft.draw(dot(3, 1), square('!', Rules::Stone));
    assert_eq!(saved(&draft).last().unwrap(), "Relic: 4,2 Comb");
}
