use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::app::Document;
use crate::app::games::GameId;
use crate::stone::format::{read_level, write_level};
use crate::stone::generate::{Recipe, generate};

const SHARE: &str = "Esc End Up Enter";

#[test]
fn each_kind_of_level_is_shared_opened_by_a_friend_and_resumed_after_a_reload() {
    type Opener = fn(&mut Rig);
    let openers: [(&str, Opener); 4] = [
        ("level-1", |rig| _ = rig.play(YARD)),
        ("code-", |rig| _ = rig.follow(&Recipe::new(Size::new(4, 4), 1).to_string())),
        ("campaign-", |rig| rig.app.open_game("stone")),
        ("ladder", |rig| rig.app.open_game("ladder")),
    ];
    for (kind, open) in openers {
        let storage = MemoryStorage::default();
        let mut rig = page_on(&storage);
        assert_eq!(rig.app.link(), None);
        open(&mut rig);
        let (moves, start) =
            (rig.settle().walk("ud").walk("lr").lurd(), rig.position().board().hash());
        let fragment = rig.press(SHARE).app.link().unwrap().to_owned();
        assert!(fragment.starts_with(kind) && !moves.is_empty(), "{fragment}");
        assert_eq!(rig.copied(), format!("{PAGE}#{fragment}"));

        let mut friend = Rig::new("en", None);
        friend.input(Input::Paste(format!("Try {}!", rig.copied()))).settle();
        assert_eq!((friend.position().board().hash(), friend.lurd()), (start, String::new()));
        assert_eq!(friend.press(SHARE).copied(), fragment, "a desktop has no address");

        assert_eq!(rig.go_home().app.link(), None);
        let mut reloaded = page_on(&storage);
        assert_eq!(reloaded.follow(&fragment).lurd(), moves);
        assert_eq!(reloaded.app.link(), Some(&*fragment));
    }
}

#[test]
fn the_results_and_the_editor_share_too_and_a_pasted_link_is_edited() {
    let mut rig = page();
    rig.play(CORRIDOR).walk("RR").results();
    let link = rig.press("End Up Enter").copied().to_owned();

    let mut editor = page();
    editor.app.edit(Document::blank());
    editor.input(Input::Paste(link)).settle();
    assert_eq!(editor.app.link(), None);
    let (_, fragment) = editor.press(SHARE).copied().split_once('#').unwrap();
    let mut friend = page();
    let board = read_level(CORRIDOR).unwrap().board;
    assert_eq!(friend.follow(fragment).position().board().hash(), board.hash());
    assert!(friend.press("Esc").overlay().unwrap().starts_with("Corridor"));
}

#[test]
fn a_level_that_is_too_big_says_so_and_has_no_address() {
    let mut rig = page();
    rig.play(&write_level(&generate(&Recipe::new(Size::new(60, 60), 1)).unwrap())).press(SHARE);
    assert!(rig.toast().contains("too big for a link, which holds 1900"), "{}", rig.toast());
    assert_eq!(rig.app.link(), None);
}

#[test]
fn a_bad_link_says_why_in_plain_short_text_and_leaves_the_game_alone() {
    let hostile = format!("<script>\u{202e}\n{}", "x".repeat(5000));
    for (fragment, english, chinese) in [
        (&*hostile, "no link or code of Stone Maze: \"<script> xxxxxxxxxxxxxxx…\"", "这不是"),
        ("level-1f3d56lk6", "cut short", "不完整"),
        ("level-9f3d56lk6", "newer", "更新版本"),
        ("code-2000-G42G-18JQ", "typo", "分享码有误"),
        ("campaign-0000000000000000", "does not have", "当前版本"),
    ] {
        for (locale, words) in [("en", english), ("zh", chinese)] {
            let mut rig = page_in(locale, MemoryStorage::default());
            rig.play(YARD).walk("u").follow(fragment).frame();
            assert!(rig.toast().contains(words), "{}", rig.toast());
            assert_eq!(rig.lurd(), "u");
        }
    }
}

#[test]
fn the_title_of_a_page_takes_a_typed_code_and_offers_no_quit() {
    let mut rig = page();
    let recipe = Recipe::new(Size::new(4, 4), 1);
    rig.press("End Up Up Up Enter Down").input(Input::Text(recipe.to_string())).press("Enter");
    assert_eq!(rig.app.link(), Some(&*format!("code-{recipe}")));
    rig.go_home().press("End Enter");
    assert!(!rig.requests.contains(&Request::Quit));

    rig.go_home().app.open_game(GameId::Klotski.name());
    assert_eq!(rig.settle().app.link(), None);
}

/// Counts the searches that it is given.
struct Counting(Rc<Cell<usize>>);

impl Runner for Counting {
    fn start(&self, work: Work) {
        self.0.set(self.0.get() + usize::from(work.question().is_some()));
        work.run();
    }
}

#[test]
fn a_reload_makes_no_maze_again_but_another_code_does() {
    let (storage, searches) = (MemoryStorage::default(), Rc::new(Cell::new(0)));
    let [own, other] = [1, 2].map(|seed| Recipe::new(Size::new(4, 4), seed).to_string());
    let moves = page_on(&storage).follow(&own).walk("udlr").lurd();

    let runner = Counting(Rc::clone(&searches));
    let app = App::with_storage_and_runner(WINDOW, Environment::default(), storage, runner);
    let mut rig = Rig { app, requests: Vec::new() };
    assert_eq!((rig.follow(&own).lurd(), searches.get()), (moves, 0));
    assert_eq!((rig.follow(&other).lurd(), searches.get()), (String::new(), 1));
}

#[test]
fn a_reload_keeps_a_level_in_its_collection() {
    let storage = MemoryStorage::default();
    let mut rig = page_on(&storage);
    rig.hand("two.txt", format!("{YARD}\n{CORRIDOR}")).press("Home Enter");
    let link = rig.app.link().unwrap().to_owned();
    drop(rig);
    assert_eq!(page_on(&storage).follow(&link).press("PgDn").walk("RR").lurd(), "RR");
    let mut rig = page_on(&storage);
    assert_eq!(rig.follow(&link).app.link(), Some(&*link), "the file is now at another level");
}
