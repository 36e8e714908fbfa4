//! A front end as a browser has it: its own storage, and workers that are given only bytes.

use std::cell::RefCell;
use std::rc::Rc;

use stone_maze::app::{App, Environment, Input, Key, MemoryStorage, Request, Sound, Storage};
use stone_maze::grid::Size;
use stone_maze::jobs::{self, Runner, Work};
use stone_maze::stone::format::write_level;
use stone_maze::stone::generate::{Recipe, generate};

/// Starts no thread. Searches wait here until the test answers them.
#[derive(Clone, Default)]
struct Searches(Rc<RefCell<Vec<Work>>>);

impl Runner for Searches {
    fn start(&self, work: Work) {
        if work.question().is_some() { self.0.borrow_mut().push(work) } else { work.run() }
    }
}

struct Page {
    app: App,
    searches: Searches,
}

impl Page {
    fn load(storage: &MemoryStorage) -> Page {
        let (window, searches) = (Size::new(640, 360), Searches::default());
        let environment = Environment::default();
        let app =
            App::with_storage_and_runner(window, environment, storage.clone(), searches.clone());
        Page { app, searches }
    }

    fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.app.input(Input::KeyDown { place: key, label: key });
            self.app.input(Input::KeyUp(key));
        }
    }

    /// What the app asks for in a second in which no worker answers.
    fn wait(&mut self) -> Vec<Request> {
        (0..60).for_each(|_| self.app.tick());
        self.app.requests().collect()
    }

    /// Answers every search, a tick after it is asked, until the app makes a wanted request.
    fn run_until(&mut self, is_wanted: impl Fn(&Request) -> bool) -> Request {
        for _ in 0..20_000 {
            for work in self.searches.0.take().into_iter().filter(Work::is_wanted) {
                let answer = jobs::answer(&work.question().unwrap(), &|| false).unwrap();
                work.finish(&answer).unwrap();
            }
            self.app.tick();
            if let Some(request) = self.app.requests().find(&is_wanted) {
                return request;
            }
        }
        panic!("the request never came");
    }

    fn next_report(&mut self) -> String {
        match self.run_until(|request| matches!(request, Request::Report(_))) {
            Request::Report(line) => line,
            _ => unreachable!(),
        }
    }

    /// Turns auto-play on, and checks that no move sounds until a worker has answered.
    fn start_auto_play(&mut self, sound_of_a_move: Sound) {
        let is_a_move = |request: &Request| *request == Request::Play(sound_of_a_move);
        self.tap(&[Key::Char('g')]);
        assert!(!self.wait().iter().any(is_a_move));
        self.run_until(is_a_move);
    }
}

#[test]
fn a_ruin_is_made_and_won_by_workers_while_ticks_go_on() {
    let (storage, recipe) = (MemoryStorage::default(), Recipe::new(Size::new(12, 10), 42));
    let mut page = Page::load(&storage);
    page.app.input(Input::Paste(recipe.to_string()));
    assert!(!page.wait().iter().any(|request| matches!(request, Request::Report(_))));
    let mut level = generate(&recipe).unwrap();
    assert!(page.next_report().ends_with(&level.board.hash().to_string()));
    // Auto-play would follow the level's own solution, and ask no worker.
    level.solution = None;
    page.app.input(Input::Paste(write_level(&level)));
    assert!(page.next_report().starts_with("level"));
    page.start_auto_play(Sound::Step);
    assert!(page.next_report().starts_with("won"));
    drop(page);
    assert_eq!(storage.list("records").unwrap().len(), 1);
}

#[test]
fn leaving_the_wait_for_a_maze_cancels_its_search() {
    let mut page = Page::load(&MemoryStorage::default());
    page.app.input(Input::Paste(Recipe::new(Size::new(2000, 2000), 1).to_string()));
    let is_wanted = |page: &Page| page.searches.0.borrow()[0].is_wanted();
    assert!(is_wanted(&page));
    page.tap(&[Key::Escape]);
    assert!(!is_wanted(&page));
}

#[test]
fn klotski_and_2048_get_their_moves_from_workers() {
    for place_in_menu in [1, 3] {
        let mut page = Page::load(&MemoryStorage::default());
        for downs in [4, place_in_menu] {
            page.tap(&[Key::Down; 4][..downs]);
            page.tap(&[Key::Enter]);
        }
        page.wait();
        page.start_auto_play(Sound::Slide);
    }
}

#[test]
fn a_file_that_came_as_bytes_is_resumed_after_a_reload_and_leads_to_its_next_level() {
    let storage = MemoryStorage::default();
    let bytes = b"#####\n#P E#\n#####\nTitle: One\n\n#####\n#E P#\n#####\nTitle: Two\n".to_vec();
    let mut page = Page::load(&storage);
    page.app.input(Input::File { name: "two.txt".into(), bytes: bytes.clone() });
    page.wait();
    page.tap(&[Key::Enter]);
    assert!(page.next_report().starts_with("level One"));
    page.tap(&[Key::Right]);
    page.wait();
    drop(page);
    assert_eq!(storage.read("levels/two.txt").unwrap(), bytes);

    let mut page = Page::load(&storage);
    page.tap(&[Key::Enter]);
    assert!(page.next_report().starts_with("level One"));
    page.tap(&[Key::Right]);
    assert_eq!(page.next_report(), "won steps 2 pushes 0");
    page.wait();
    page.wait();
    page.tap(&[Key::Enter]);
    assert!(page.next_report().starts_with("level Two"));
}

#[test]
fn a_file_with_no_level_is_not_kept_and_one_with_nowhere_to_go_still_opens() {
    let storage = MemoryStorage::default();
    let file = |bytes: &[u8]| Input::File { name: "a.txt".into(), bytes: bytes.to_vec() };
    let mut page = Page::load(&storage);
    page.app.input(file(b"Dear reader"));
    assert_eq!(storage.list("levels").unwrap(), [""; 0]);

    page.app = App::new(Size::new(640, 360), Environment::default());
    page.app.input(file(b"#P E#\nTitle: Loose"));
    // Its level is prepared on a thread, so no number of ticks is sure to be enough.
    let is_report = |request: &Request| matches!(request, Request::Report(_));
    let report = (0..60_000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        page.app.tick();
        page.app.requests().find(is_report)
    });
    assert!(matches!(report, Some(Request::Report(line)) if line.starts_with("level Loose")));
}
