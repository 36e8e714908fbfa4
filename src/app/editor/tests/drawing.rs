use super::*;
use crate::app::Key;
use crate::app::editor::solvability::Solvability;
use crate::app::screens::LevelSelect;
use crate::grid::Size;
use crate::random::Random;
use crate::stone::draft::FigureKind;
use crate::stone::format::read_level;

#[test]
fn a_level_with_a_gate_and_a_pit_is_drawn_saved_opened_and_won() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("en", Some(home.path()));
    rig.press("Down Down Down Down Down Enter");
    assert_eq!(rig.verdict(), "Still missing: the player and an exit");
    rig.take(Tool::Figure(FigureKind::Line)).drag((5, 1), (5, 7)).drag((9, 1), (9, 7));
    rig.put('P', (2, 2)).put('T', (2, 4)).put('T', (1, 7)).put('G', (5, 3)).put('~', (9, 3));
    assert_eq!(rig.put('S', (2, 3)).put('S', (7, 3)).verdict(), "Still missing: an exit");
    assert_eq!(
        rig.put('E', (11, 3)).verdict(),
        "It cannot be won: the player never gets through 6,4."
    );
    for door in [(5, 3), (11, 3)] {
        rig.take(Tool::Link).click_tile(door).click_tile((2, 4));
    }
    assert_eq!(rig.verdict(), "Winnable. Pushes 3 (the fewest), steps 10");
    rig.press("Esc").press(DETAILS).type_in("Over the pit").press("Down").type_in("石匠");
    rig.press("Esc").click_on(EditorCommand::Save).press("Enter");

    let file = std::fs::read_to_string(home.path().join("levels/over-the-pit.txt")).unwrap();
    let expected = "\
#############
#    #   #  #
# P  #   #  #
# S  G S ~ E#
# T  #   #  #
#    #   #  #
#    #   #  #
#T   #   #  #
#############
Title: Over the pit
Author: 石匠
Par: 10
Link: 6,4 <- 3,5
Link: 12,4 <- 3,5
Solution: DrrrrRRrrr
";
    assert_eq!(file.trim_start_matches('\u{feff}'), expected);
    drop(rig);
    let mut rig = Rig::new("en", Some(home.path()));
    assert!(rig.press("Down Down Enter").screen::<LevelSelect>().is_some());
    rig.press("Enter").walk("drrrrrrrrr");
    assert!(rig.requests.contains(&Request::Report("won steps 10 pushes 3".into())));
}

#[test]
fn the_keyboard_alone_paints_draws_moves_and_links() {
    let mut rig = Rig::editing("en", None);
    rig.paste(GATE).press("Down 9").down(Key::Space).tap(Key::Right).tap(Key::Right).up(Key::Space);
    assert_eq!(rig.settle().rows(), "#########\n#P S T#E#\n#===  G #\n#########\n");
    rig.press("z l 8 Space Left Space");
    assert_eq!(rig.rows(), "#########\n#P S T#E#\n# ~~  G #\n#########\n");
    rig.press("v Space Right Space Space Right Space Esc");
    assert_eq!(rig.rows(), "#########\n#P S T#E#\n#  ~~ G #\n#########\n");
    rig.press("k Shift+Right Left Up Space Left Left Space");
    assert_eq!(rig.editor().workspace.board().links().len(), 2);
    assert_eq!(rig.press("Ctrl+z").editor().workspace.board().links().len(), 1);
    assert_eq!(rig.press("Ctrl+y").editor().workspace.board().links().len(), 2);
}

#[test]
fn a_quick_drag_leaves_no_gap_and_is_one_step() {
    let mut rig = Rig::editing("en", None);
    let blank = rig.rows();
    assert_eq!(rig.drag((1, 1), (11, 1)).rows().lines().nth(1), Some("#############"));
    rig.drag_with(Button::Right, (2, 1), (4, 1));
    assert_eq!(rig.rows().lines().nth(1), Some("##   ########"));
    assert_eq!(
        rig.click_on(Edit(EditCommand::Undo)).click_on(Edit(EditCommand::Undo)).rows(),
        blank
    );
    assert!(rig.is_saved());
}

#[test]
fn losing_the_focus_ends_a_drag() {
    let mut rig = Rig::editing("en", None);
    let (from, to) = (rig.spot_of((1, 1)), rig.spot_of((5, 1)));
    rig.point(from).input(Input::ButtonDown(Button::Left)).input(Input::Blur).point(to);
    assert_eq!(rig.rows().lines().nth(1), Some("##          #"));
}

#[test]
fn a_selection_is_mirrored_copied_pasted_and_cropped() {
    let mut rig = Rig::editing("en", None);
    rig.paste(GATE).take(Tool::Select).drag((3, 1), (5, 1)).press("m Ctrl+c");
    let copied = rig.clipboard().unwrap();
    assert_eq!(copied, "T S\n");
    rig.paste(&copied).press("m").click_tile((3, 2));
    assert_eq!(rig.rows(), "#########\n#P T S#E#\n# S T G #\n#########\n");
    assert_eq!(rig.editor().workspace.board().links()[0].hollows, [Pos::new(3, 1)]);
    assert_eq!(rig.press("c r").rows(), "S\n \nT\n");
}

#[test]
fn a_whole_level_is_copied_with_its_solution() {
    let mut rig = Rig::editing("en", None);
    rig.paste("#####\n#@$.#\n#####\nTitle: One").press("Ctrl+c");
    assert_eq!(rig.clipboard().unwrap(), "#####\n#@$.#\n#####\nTitle: One\nPar: 1\nSolution:\nR\n");
    assert_eq!(rig.put('$', (3, 1)).verdict(), "Still missing: a goal");
    assert_eq!(rig.press(RULES).rows(), "#####\n#PSO#\n#####\n");
    assert!(rig.paste("no board here").toast().starts_with("no level was found"));
}

#[test]
fn one_key_tests_the_level_and_a_win_supplies_the_solution() {
    let mut rig = Rig::editing("en", None);
    assert_eq!(rig.press("t").toast(), "Still missing: the player and an exit");
    rig.paste(GATE);
    // As if the solver had found nothing.
    let editor: &mut dyn std::any::Any = rig.app.screens.top_mut();
    editor.downcast_mut::<Editor>().unwrap().check.forget();
    assert_eq!(rig.press("t").walk("r").position().steps(), 1);
    assert_eq!(rig.press("Esc").editor().check.solvability(), &Solvability::Incomplete);
    rig.press("t").walk("durrrdrrru").ticks(60).press("Enter");
    assert_eq!(rig.verdict(), "Winnable. Pushes 2, steps 10");
    assert_eq!(rig.paste("rr").toast(), "Those moves do not win this level.");
    assert_eq!(rig.paste("rRRdrrru").verdict(), "Winnable. Pushes 2, steps 8");
    assert!(rig.app.shell.store.latest_save(|key| key.game == "stone").is_none());
}

#[test]
fn the_board_is_resized_about_its_anchor() {
    let mut rig = Rig::editing("en", None);
    rig.paste("###\n#P#\n#E#\n###").press(RESIZE).type_in("5000").press("Enter");
    assert_eq!(rig.toast(), "Enter from 3 to 4096 tiles for each side.");
    rig.press("Del").type_in("5").press("Down Right Down Left End Enter");
    assert_eq!(rig.rows(), "#####\n#  P#\n#  E#\n#   #\n#####\n");
}

#[test]
fn the_key_that_opens_a_form_is_not_typed_into_it() {
    let mut rig = Rig::editing("en", None);
    rig.press("Esc Down Down Down").down(Key::Space).type_in(" ").up(Key::Space);
    assert_eq!(rig.type_in("A").press("Esc").editor().workspace.draft().notes().title, "A");
}

#[test]
fn a_generated_maze_is_panned_zoomed_and_painted() {
    let mut rig = Rig::editing("en", None);
    rig.press(MAZE).press("Down").type_in("200x200").tap(Key::Enter);
    while rig.ticks(1).editor().check.solution().is_none() {
        assert!(rig.editor().maze.is_some() || rig.editor().check.is_busy());
        std::thread::sleep(std::time::Duration::from_millis(16));
    }
    assert_eq!(rig.editor().workspace.board().size(), Size::new(401, 401));
    let tile_at = |rig: &Rig, pos| {
        rig.editor().workspace.view(rig.app.shell.surface()).projection().tile_at(pos)
    };
    let (grip, pointer) = (Pos::new(400, 200), Pos::new(200, 100));
    rig.tap(Key::Home).point(grip).input(Input::Wheel(5));
    let held = tile_at(&rig, grip);
    rig.input(Input::ButtonDown(Button::Middle))
        .point(pointer)
        .input(Input::ButtonUp(Button::Middle));
    assert_eq!(tile_at(&rig, pointer), held);
    for notches in [1, -1, -1, -1, -1] {
        rig.input(Input::Wheel(notches)).frame();
        assert!(tile_at(&rig, pointer).distance(held) <= 2);
    }
    let aimed = tile_at(&rig, pointer);
    rig.tap(Key::Char('3')).input(Input::ButtonDown(Button::Left));
    assert_eq!(rig.editor().workspace.board().player(), Some(aimed));
}

#[test]
fn a_level_in_play_opens_in_the_editor() {
    let mut rig = Rig::playing(GATE);
    rig.walk("rr").press("Esc Down Down Down Enter End Up Up Up Enter");
    assert_eq!(rig.edited_level().board, read_level(GATE).unwrap().board);
    assert_eq!(rig.press(LEAVE).lurd(), "rR");
}

#[test]
fn every_page_and_tip_fits_the_smallest_canvas_in_both_languages() {
    for locale in ["en", "zh"] {
        let mut rig = Rig::editing(locale, None);
        rig.input(Input::Resize(Size::new(512, 320))).paste(GATE);
        let surface = rig.app.shell.surface();
        for ToolbarButton { toolbar, index, command, .. } in rig.buttons() {
            assert!(
                EditorLayout::new(surface).button(toolbar, index).bottom()
                    <= EditorLayout::new(surface).board.bottom()
            );
            rig.point(rig.button_of(command)).frame();
            let (subject, tip) = rig.editor().picture().tip(Some(command), &rig.app.shell);
            let width = crate::view::palette::PLAIN.width(format!("{subject} {tip}"));
            assert!(width <= surface.area.width - 16, "{subject} {tip}");
            let on_a_phone = crate::view::palette::PLAIN.height(format!("{subject}  {tip}"), 348);
            assert!(on_a_phone <= 2 * crate::raster::LINE_HEIGHT, "{subject} {tip}");
        }
        rig.fits_phones("editor");
        for keys in ["F1", "Esc", DETAILS, RESIZE, MAZE, LEAVE, "Ctrl+s"] {
            assert!(rig.press(keys).screen::<Editor>().is_none(), "{keys}");
            rig.frame();
            rig.fits_phones(&format!("editor-{keys}"));
            rig.press("Esc").editor();
        }
    }
}

#[test]
fn random_input_breaks_nothing() {
    const KEYS: &str = "Left Up Right Down Space Space Enter Esc Tab Del Home Shift Ctrl a b c e f g i k l m o p r u v v x y z 1 3 4 5 6 7 = -";
    let keys: Vec<Key> = KEYS.split(' ').map(|name| Key::named(name).unwrap()).collect();
    let mut rig = Rig::editing("en", None);
    let mut random = Random::new(3, 0);
    let mut versions = Vec::new();
    for _ in 0..6000 {
        let key = random.pick(&keys).unwrap();
        let pos = Pos::new(random.below(700) as i32 - 30, random.below(420) as i32 - 30);
        let button =
            random.pick(&[Button::Left, Button::Left, Button::Right, Button::Middle]).unwrap();
        match random.below(100) {
            0..25 => rig.tap(key),
            25..28 => rig.down(key),
            28..55 => rig.point(pos),
            55..70 => rig.input(Input::ButtonDown(button)),
            70..88 => rig.input(Input::ButtonUp(button)),
            88..92 => rig.input(Input::Wheel(random.below(5) as i32 - 2)),
            92..94 => rig.input(Input::Paste(random.pick(&[GATE, "#$.\n*", "rR"]).unwrap().into())),
            94 => rig.input(Input::Resize(Size::new(random.below(900), random.below(500)))),
            95..97 => rig.input(Input::Resize(Size::new(640, 360))),
            _ => rig.input(Input::Blur),
        };
        if random.chance(1, 10) {
            rig.ticks(1).frame();
        }
        while rig.app.screens.len() > 2 {
            rig.app.shell.pop();
            rig.app.navigate();
        }
        versions.push(rig.editor().workspace.draft().version());
    }
    versions.dedup();
    assert!(versions.len() > 100, "it hardly drew anything");
}

#[test]
fn an_edit_of_a_large_board_is_made_in_the_background_and_is_one_step_of_undo() {
    let row = format!("{}#\n", "# ".repeat(300));
    let level = format!("#P{}E#\n{}", " ".repeat(597), row.repeat(450));
    let mut rig = Rig::editing("en", None);
    let before = rig.paste(&level).rows();
    rig.tap(crate::app::Key::Char('m'));
    assert!(rig.editor().workspace.is_busy() && rig.rows() == before);
    let mirrored = rig.settle().rows();
    assert!(mirrored.starts_with("#E "));
    // Erasing changes more runs of tiles than are undone one by one.
    assert_eq!(rig.press("Ctrl+a Del").rows().trim(), "");
    assert!(rig.press("Ctrl+z").rows() == mirrored && rig.press("Ctrl+z").rows() == before);
}

#[test]
fn a_large_selection_is_copied_pasted_turned_and_moved_in_the_background() {
    let row = format!("{}#\n", "# ".repeat(300));
    let mut rig = Rig::editing("en", None);
    let before = rig.paste(&format!("#P{}E#\n{}", " ".repeat(597), row.repeat(450))).rows();
    rig.press("Ctrl+a").down(Key::Control).tap(Key::Char('c'));
    assert!(rig.editor().is_editing_slowly() && rig.clipboard().is_none());
    assert!(rig.input(Input::Blur).settle().clipboard() == Some(before.clone()));

    rig.paste(&before).tap(Key::Char('r'));
    assert!(rig.editor().is_editing_slowly() && rig.settle().rows() == before);
    rig.press("Esc Home Ctrl+a");
    // The button is up again before the selection has been lifted.
    let (from, to) = (rig.spot_of((100, 100)), rig.spot_of((200, 100)));
    rig.point(from).input(Input::ButtonDown(Button::Left));
    assert!(rig.editor().is_editing_slowly());
    rig.point(to).input(Input::ButtonUp(Button::Left)).point(from).settle();
    assert!(rig.editor().workspace.board().player().unwrap().x > 90);
    assert!(rig.press("Ctrl+z").rows() == before);
}

#[test]
fn a_level_that_cannot_be_won_says_where() {
    let rooms = "#############\n#P ST#  T#  #\n#    G S G E#\n#############\n\
                 Link: 6,3 <- 5,2\nLink: 10,3 <- 9,2";
    let tangled = "####\n#PST###########\n#   G SS T G E#\n###############\n\
                   Link: 5,3 <- 4,2\nLink: 12,3 <- 10,3";
    for (level, verdict) in [
        ("#####\n#$@.#\n#####", "It cannot be won: the box at 2,2 gets to no goal."),
        (rooms, "It cannot be won: no stone gets to 9,2."),
        (tangled, "It cannot be won: the player never gets through 12,3."),
    ] {
        let mut rig = Rig::editing("en", None);
        assert_eq!(rig.paste(level).verdict(), verdict);
        rig.frame();
    }
}
