//! The campaign as a journey: its chapters, their cards and the ending.

use super::Rig;
use super::keep_shot;
use super::rig::arrow;
use crate::app::destination::Destination;
use crate::app::games::GameId;
use crate::app::library::{self, ShelfId};
use crate::app::screens::{LevelSelect, Procession};
use crate::app::widgets::Totals;
use crate::app::{Input, Key, Pace, Request};
use crate::art::sound::Sound;
use crate::grid::{Pos, Size};
use crate::stone::Level;
use crate::store::Record;
use crate::text::campaign::ROLL;

const LEVELS: usize = 72;

fn level(number: usize) -> Level {
    library::campaign().unwrap().entry(number).unwrap().level.unwrap()
}

impl Rig {
    fn go(&mut self, destination: Destination) -> &mut Rig {
        self.app.shell.go(destination);
        self.settle().ticks(1).settle()
    }

    /// Enters a win of each of these campaign levels, as an earlier game would have left it.
    fn having_won(
        &mut self,
        numbers: impl Iterator<Item = usize>,
        stars: fn(usize) -> u8,
    ) -> &mut Rig {
        for number in numbers {
            let stars = Some(stars(number));
            let record = Record { steps: Some(9), pushes: Some(1), stars, ..Record::default() };
            let key = GameId::Stone.key(level(number).board.hash());
            self.app.shell.store.add_record(&key, record, String::new());
        }
        self
    }

    /// Wins the level on screen, which must be this one, and waits for the results.
    #[track_caller]
    fn win(&mut self, level: Level) -> &mut Rig {
        assert_eq!(self.position().board(), &level.board, "{}", level.title);
        for dir in level.solution.unwrap() {
            self.tap(arrow(dir)).ticks(1);
        }
        for _ in 0..2000 {
            if self.ticks(1).overlay().is_some() {
                return self;
            }
        }
        panic!("{} has no results", level.title);
    }

    /// All the words of the card or the ending that is on screen.
    fn inscription(&self) -> Option<String> {
        let shown = self.screen::<Procession>()?.inscription();
        Some(format!("{} | {} | {}", shown.occasion, shown.title, shown.caption.join(" | ")))
    }

    fn chosen(&self) -> usize {
        self.screen::<LevelSelect>().expect("the level select is on screen").chosen()
    }
}

#[test]
fn a_new_player_goes_through_every_level_and_card_to_the_credits() {
    let mut rig = Rig::new("en", None);
    let mut seen = Vec::new();
    rig.press("Down Enter");
    for number in 1..=LEVELS {
        rig.win(level(number)).press("Enter");
        while let Some(words) = rig.inscription() {
            seen.push((number, words));
            rig.press("Enter");
        }
    }
    let after = |number| seen.iter().filter(move |seen| seen.0 == number).map(|seen| &*seen.1);
    for number in 1..=LEVELS {
        let card = after(number).next();
        assert_eq!(card.is_some(), number % 6 == 0, "after level {number}");
        let finished = format!("Chapter {} complete", number / 6);
        // The expedition's solution leaves most relics where they are, and they are its stars.
        let totals = if number < LEVELS { "Stars 18/18" } else { "Levels won 6/6" };
        let is_right = |card: &str| card.starts_with(&finished) && card.contains(totals);
        assert!(card.is_none_or(is_right), "{card:?}");
    }
    let part_end = after(42).next_back().unwrap();
    assert!(part_end.contains("End of part 1") && part_end.ends_with("126/126"), "{part_end}");
    let ending: Vec<&str> = after(LEVELS).skip(1).collect();
    assert_eq!(ending.len(), ROLL.len() + 1, "every line of the credits has a court");
    assert!(ending.iter().any(|words| words.contains("GNU Unifont")));
    assert!(ending[ROLL.len() - 1].ends_with("Stones moved by | You"));
    assert!(ending[ROLL.len()].contains("THE END") && ending[ROLL.len()].contains("won 72/72"));
    assert!(rig.requests.contains(&Request::Play(Sound::CampaignEnd)));
    assert_eq!(rig.app.screens.len(), 1, "it ends on the title");
}

#[test]
fn whoever_finished_the_first_part_goes_on_at_43_and_keeps_the_stars() {
    let mut rig = Rig::new("en", None);
    rig.having_won(1..=42, |_| 2).press("Down Down Enter");
    assert_eq!(rig.chosen(), 43);
    let chapters = rig.app.shell.library.at_hand(&ShelfId::Campaign).unwrap().chapters;
    assert_eq!(Totals::of(&*chapters, &rig.app.shell).stars.to_string(), "84/216");
    assert!(rig.press("c").inscription().is_none(), "the ending is not yet earned");
    assert_eq!(rig.press("Esc Up Enter").position().board(), &level(43).board);
}

#[test]
fn a_card_comes_with_a_chapters_last_level_or_with_the_last_one_left() {
    let card_after = |rig: &mut Rig, number| {
        rig.go(Destination::Level(ShelfId::Campaign, number));
        rig.win(level(number)).press("Enter").inscription()
    };
    let rig = &mut Rig::new("en", None);
    let early = card_after(rig, 6).unwrap();
    assert!(early.starts_with("Chapter 1 |") && early.contains("won 1/6"), "{early}");
    assert_eq!(card_after(rig.having_won([1, 2, 5].into_iter(), |_| 1), 4), None);
    assert!(card_after(rig, 3).unwrap().starts_with("Chapter 1 complete"));
    assert_eq!(rig.press("Enter").position().board(), &level(4).board);
    assert_eq!(card_after(rig, 3), None);
}

#[test]
fn an_authors_uneven_chapters_begin_new_rows_and_have_cards() {
    let notes = ["Chapter: A", "Epilogue: So far.", "Chapter: B", "", "", "Chapter: C"];
    let level = |(index, notes)| {
        format!("#P{}E#\n{notes}\nSolution: {}r\n\n", " ".repeat(index), index + 1)
    };
    let text: String = notes.into_iter().enumerate().map(level).collect();
    let mut rig = Rig::new("en", None);
    rig.input(Input::Paste(text)).settle();
    let steps = "Right Right Right Right Up Down Down Left".split(' ');
    assert_eq!(
        steps.map(|key| rig.press(key).chosen()).collect::<Vec<_>>(),
        [2, 3, 4, 5, 2, 4, 6, 5]
    );
    // The end of the first row is empty.
    assert_eq!(rig.click(Pos::new(600, 70)).chosen(), 2);
    rig.press("Enter").walk("rr").ticks(60).press("Enter");
    assert_eq!(
        rig.inscription().unwrap(),
        "Chapter 1 | A | So far. | Levels won 1/2  ·  Stars 3/6"
    );
    rig.press("Enter").walk("rrr").ticks(60).press("Enter");
    assert_eq!(rig.inscription(), None);
}

#[test]
fn the_credits_roll_by_themselves_but_stand_still_with_reduced_motion() {
    for is_reduced in [false, true] {
        let mut rig = Rig::new("en", None);
        rig.app.shell.change_settings(|settings| settings.reduced_motion = is_reduced);
        rig.having_won([LEVELS].into_iter(), |_| 1).press("Down Down Enter c");
        let (words, frame) = (rig.inscription().unwrap(), rig.frame());
        assert_eq!(rig.ticks(37).frame() == frame, is_reduced);
        assert_eq!(rig.app.pace() == Pace::Rest, is_reduced);
        assert_eq!(rig.ticks(300).inscription().unwrap() == words, is_reduced);
        assert!(rig.press("Esc").inscription().unwrap().contains("THE END"));
    }
}

#[test]
fn a_levels_text_names_the_key_that_is_bound() {
    let frame = |text: &str| {
        let mut rig = Rig::new("en", None);
        let rebound = ("undo".to_owned(), vec![Key::Char('u').to_string()]);
        rig.app.shell.change_settings(|settings| settings.keys.extend([rebound]));
        rig.play(&format!("#####\n#P E#\n#####\nText: {text} undoes")).frame()
    };
    assert!(frame("{undo}") == frame("U") && frame("{undo}") != frame("Z"));
}

#[test]
fn no_campaign_text_names_a_key_that_can_be_rebound_or_an_unknown_action() {
    let rig = Rig::new("en", None);
    for level in library::campaign().unwrap().entries().map(|entry| entry.level.unwrap()) {
        for text in [level.text.unwrap(), level.text_zh.unwrap()] {
            let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
            let is_key = |word: &str| word != "A" && word.bytes().all(|it| it.is_ascii_uppercase());
            assert!(!words.any(|word| !word.is_empty() && is_key(word)), "{text}");
            rig.app.shell.spell(&text, |text| assert!(!text.contains('{'), "{text}"));
        }
    }
}

/// Calls `look` on each screen of the journey.
fn tour(locale: &str, window: Size, look: impl Fn(&str, &mut Rig)) {
    let mut rig = Rig::new(locale, None);
    let stars = |number| [3, 3, 2, 3, 1, 3, 3][number % 7];
    rig.input(Input::Resize(window)).having_won((1..=50).chain([LEVELS]), stars);
    look("chapters", rig.press("Down Down Enter"));
    look("card", rig.go(Destination::ChapterCard(ShelfId::Campaign, 48)).ticks(200));
    rig.go(Destination::PartEnd(ShelfId::Campaign, 42));
    for court in 0..8 {
        look(&format!("part-{court}"), rig.ticks(if court == 7 { 200 } else { 64 }));
        rig.tap(Key::Enter);
    }
    rig.settle().go(Destination::PartEnd(ShelfId::Campaign, LEVELS));
    for court in 0..=ROLL.len() {
        look(&format!("ending-{court:02}"), rig.ticks(if court == ROLL.len() { 300 } else { 160 }));
        rig.tap(Key::Enter);
    }
}

#[test]
fn every_screen_of_the_journey_fits() {
    for locale in ["en", "zh"] {
        for window in [Size::new(512, 320), Size::new(1920, 1080)] {
            tour(locale, window, |name, rig| {
                keep_shot(&format!("{window}-{locale}-{name}"), &rig.frame());
                if window.width == 512 {
                    rig.fits_phones(name);
                }
            });
        }
    }
    tour("zh", Size::new(37, 19), |_, rig| _ = rig.frame());
}
