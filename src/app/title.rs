//! The title screen, and its list of the smaller games.

use std::cell::OnceCell;

use super::bindings::Action;
use super::control::{Control, OfferedControls};
use super::destination::Destination;
use super::editor::{self, Document};
use super::event::Event;
use super::games::GameId;
use super::input::Request;
use super::menu::{Choice, Cursor, Form, Menu, Page};
use super::pace::Ahead;
use super::screens::{Expeditions, NewMaze, RecordList, SettingsForm};
use super::sharing::link_form::LinkForm;
use super::shell::{Screen, Shell};
use super::stone::STONE_HELP;
use super::unfinished::UnfinishedGames;
use super::widgets::HelpScreen;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::stone::Rules;
use crate::store::Key;
use crate::text::editor::{EDITOR, EDITOR_WITH_DRAFT};
use crate::text::{Name, browser, expedition, keys, menu, sharing};
use crate::view::{Backdrop, Surface, palette, panel};

/// The height of the lettering and the subtitle above the menu.
const HEADING_HEIGHT: i32 = 94;
/// Where the menu leaves less room than that, the lettering is smaller and stands alone.
const SMALL_HEADING_HEIGHT: i32 = 56;
/// The height of the line under the menu, which names the saved game.
const FOOT_HEIGHT: i32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TitleRow {
    Continue,
    Unfinished,
    Expedition,
    Campaign,
    Levels,
    NewMaze,
    MoreGames,
    Editor,
    OpenFile,
    OpenLink,
    Records,
    Settings,
    Help,
    Quit,
}

pub(super) struct Title {
    cursor: Cursor,
    /// The days since 1970, if the front end knows them.
    today: Option<u32>,
    /// Made when first drawn, so that going straight into a game does not wait for it.
    backdrop: OnceCell<Backdrop>,
}

impl Title {
    pub(super) fn new(today: Option<u32>) -> Title {
        Title { cursor: Cursor::default(), today, backdrop: OnceCell::new() }
    }

    fn page(shell: &Shell) -> Page<TitleRow> {
        let mut page = Page::new("");
        let resume = (TitleRow::Continue, menu::CONTINUE);
        let unfinished = (TitleRow::Unfinished, menu::UNFINISHED_GAMES);
        let expedition = (TitleRow::Expedition, expedition::EXPEDITION);
        // Once there is something to continue, the campaign is reached through the levels.
        let first: &[_] = match latest_save(shell) {
            Some(_) if UnfinishedGames::are_any(shell) => &[resume, unfinished, expedition],
            Some(_) => &[resume, expedition],
            None => &[expedition, (TitleRow::Campaign, menu::CAMPAIGN)],
        };
        let rest = [
            (TitleRow::Levels, menu::LEVELS),
            (TitleRow::NewMaze, menu::NEW_MAZE),
            (TitleRow::MoreGames, menu::MORE_GAMES),
            (TitleRow::Editor, if editor::has_drafts(shell) { EDITOR_WITH_DRAFT } else { EDITOR }),
            (TitleRow::OpenFile, browser::OPEN_FILE),
            (TitleRow::OpenLink, sharing::OPEN_LINK),
            (TitleRow::Records, menu::RECORDS),
            (TitleRow::Settings, menu::SETTINGS),
            (TitleRow::Help, menu::HELP),
            (TitleRow::Quit, menu::QUIT),
        ];
        let absent = if shell.page.is_some() { TitleRow::Quit } else { TitleRow::OpenLink };
        for &(command, label) in first.iter().chain(&rest).filter(|(row, _)| *row != absent) {
            page.button(command, shell.say(label));
        }
        page
    }

    /// The lettering's place and the menu's, centred together.
    fn areas(page: &Page<TitleRow>, surface: Surface) -> (Rect, Surface) {
        let screen = surface.area;
        let layout_under =
            |heading: i32| page.layout(surface.part(screen.split_top(heading + FOOT_HEIGHT).1));
        let has_room = layout_under(HEADING_HEIGHT).shown == page.rows.len();
        let heading = if has_room { HEADING_HEIGHT } else { SMALL_HEADING_HEIGHT };
        let menu = layout_under(heading).panel.height + 2 * (panel::RIM + 2);
        let height = screen.height.min(heading + menu + FOOT_HEIGHT);
        let whole = Rect::around(screen.centre(), screen.width, height);
        let (heading, menu) = whole.split_top(height - FOOT_HEIGHT).0.split_top(heading);
        (heading, surface.part(menu))
    }
}

fn latest_save(shell: &Shell) -> Option<(GameId, &Key, &str)> {
    let (key, label) = shell.store.latest_save(|key| GameId::named(&key.game).is_some())?;
    Some((GameId::named(&key.game)?, key, Name::from_stored(label, shell.language())))
}

impl Screen for Title {
    fn offer(&self, offer: &mut OfferedControls, shell: &Shell) {
        let mute = if shell.settings().muted { keys::UNMUTE } else { keys::MUTE };
        let buttons = [Control::BoundAs(Action::Mute, mute), Control::Bound(Action::FullScreen)];
        offer.main(&buttons).further(Control::ON_MENUS);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        if let Event::Paste(text) = event {
            return shell.go(Destination::Pasted(GameId::Stone, text.to_owned()));
        }
        let page = Title::page(shell);
        let Some(Choice::Pick(command)) =
            self.cursor.handle(&page, Title::areas(&page, shell.page_surface()).1, event, shell)
        else {
            return;
        };
        match command {
            TitleRow::Continue => {
                if let Some((game, key, _)) = latest_save(shell) {
                    shell.go(Destination::Save(game, key.clone()));
                }
            }
            TitleRow::Unfinished => shell.push(UnfinishedGames::new(shell)),
            TitleRow::Expedition => shell.push(Menu::new(Expeditions { today: self.today })),
            TitleRow::Campaign => shell.go(Destination::Game(GameId::Stone)),
            TitleRow::Levels => shell.go(Destination::Chooser(GameId::Stone)),
            TitleRow::NewMaze => {
                let form = NewMaze::new(shell);
                shell.push(Menu::new(form));
            }
            TitleRow::MoreGames => shell.push(Menu::new(MoreGames)),
            TitleRow::Editor => {
                editor::open(Document::blank_for(shell.screen, Rules::Stone), shell)
            }
            TitleRow::OpenFile => shell.go(Destination::Browse),
            TitleRow::OpenLink => shell.push(Menu::new(LinkForm::default())),
            TitleRow::Records => RecordList::open(shell),
            TitleRow::Settings => shell.push(Menu::new(SettingsForm)),
            TitleRow::Help => shell.push(HelpScreen::new(STONE_HELP)),
            TitleRow::Quit => shell.request(Request::Quit),
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        self.draw_backdrop(canvas, shell);
        let page = Title::page(shell);
        let (heading, rest) = Title::areas(&page, shell.page_surface());
        panel::dusk(canvas, Rect { height: heading.bottom() + 16, ..shell.screen });
        let is_full = heading.height == HEADING_HEIGHT;
        let (middle, scale) = if is_full { (36, 4) } else { (24, 3) };
        let centre = Pos::new(heading.centre().x, heading.y + middle);
        panel::lettering(canvas, shell.say(menu::TITLE), centre, scale);
        if is_full {
            let line = heading.split_top(HEADING_HEIGHT - 20).1;
            canvas.text_centred(shell.say(menu::SUBTITLE), line, palette::CARVED);
        }
        self.cursor.draw(canvas, &page, rest);
        if let Some((_, _, label)) = latest_save(shell) {
            let (font, room) = (palette::CARVED, rest.area.width - 16);
            let at = Pos::new(
                rest.area.centre().x - font.width(label).min(room) / 2,
                page.layout(rest).panel.bottom() + 9,
            );
            let slip = Rect::at(at, font.width(label).min(room), LINE_HEIGHT).inset(-6, -1);
            canvas.tint(slip, palette::INK, 200);
            canvas.text_within(label, at, room, font);
        }
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &Shell) {
        self.backdrop.get_or_init(Backdrop::new).draw(canvas);
    }
}

struct MoreGames;

impl Form for MoreGames {
    /// `None` goes back.
    type Command = Option<GameId>;

    fn page(&self, shell: &Shell) -> Page<Self::Command> {
        let mut page = Page::new(shell.say(menu::MORE_GAMES));
        for &game in &GameId::ALL[1..] {
            page.button(Some(game), shell.say(game.title()));
        }
        page.button(None, shell.say(menu::BACK));
        page
    }

    fn choose(&mut self, choice: Choice<Self::Command>, shell: &mut Shell) {
        match choice {
            Choice::Pick(Some(game)) => shell.go(Destination::Game(game)),
            _ => shell.pop(),
        }
    }
}
