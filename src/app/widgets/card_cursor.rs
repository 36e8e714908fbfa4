//! Choosing from a grid of cards, by keyboard and by mouse.

use std::ops::Range;

use crate::app::bindings::Action;
use crate::app::event::Event;
use crate::app::input::{Button, Key};
use crate::app::keyboard::Stroke;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Pos, Rect};
use crate::raster::{Canvas, LINE_HEIGHT};
use crate::view::cards::CardGrid;
use crate::view::palette::{BRIGHT, QUIET};
use crate::view::{hud, is_narrow, panel};

/// A grid of more pages than this can be gone through by its scroll bar.
const FEW_PAGES: usize = 4;
/// How near to the screen's edge a press takes hold of that bar: for a mouse, and for a finger.
const BAR_REACH: [i32; 2] = [7, 22];

/// The chosen card, and how far the grid is scrolled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CardCursor {
    /// From 0.
    pub(crate) chosen: usize,
    first_row: usize,
    /// How many cards a row should hold, if there is a heading above each.
    pub(crate) headed_row: Option<usize>,
    is_dragging_bar: bool,
}

impl CardCursor {
    pub(crate) fn on(chosen: usize) -> CardCursor {
        CardCursor { chosen, first_row: 0, headed_row: None, is_dragging_bar: false }
    }

    fn areas(self, screen: Rect) -> (CardGrid, Rect) {
        let area = hud::play_area(screen);
        let lines = if is_narrow(screen) { 4 } else { 2 };
        let (cards, caption) = area.split_top(area.height - lines * LINE_HEIGHT - 4);
        let cards = cards.inset(6, 3);
        let with_headings = |columns| CardGrid::with_headings(cards, columns, is_narrow(screen));
        (self.headed_row.map_or(CardGrid::new(cards), with_headings), caption)
    }

    pub(crate) fn grid(self, screen: Rect) -> CardGrid {
        self.areas(screen).0
    }

    fn scroll_track(self, screen: Rect) -> Rect {
        let (grid, caption) = self.areas(screen);
        let top = grid.card(0).y;
        Rect::new(screen.right() - 5, top, 3, caption.y - top - 6)
    }

    pub(crate) fn has_bar_at(self, pos: Pos, count: usize, shell: &Shell) -> bool {
        let reach = BAR_REACH[usize::from(shell.surface().is_touched)];
        count > FEW_PAGES * self.grid(shell.screen).capacity()
            && pos.x >= shell.screen.right() - reach
            && self.scroll_track(shell.screen).rows().contains(&pos.y)
    }

    /// Says whether the event was the scroll bar's.
    fn drag_bar(&mut self, event: Event, count: usize, shell: &Shell) -> bool {
        self.is_dragging_bar = match event {
            Event::Down(Button::Left) => self.has_bar_at(shell.pointer, count, shell),
            Event::Pointer => self.is_dragging_bar,
            _ => false,
        };
        if self.is_dragging_bar {
            let track = self.scroll_track(shell.screen);
            let height = track.height.max(1);
            let down = (shell.pointer.y - track.y).clamp(0, height);
            self.chosen = (count as u64 * down as u64 / height as u64) as usize;
            self.settle(count, shell.screen);
        }
        self.is_dragging_bar
    }

    /// Takes an event for `count` cards, and says whether it picked the chosen one. Going back
    /// leaves the screen.
    pub(crate) fn handle(&mut self, event: Event, count: usize, shell: &mut Shell) -> bool {
        if self.drag_bar(event, count, shell) {
            return false;
        }
        let (grid, _) = self.areas(shell.screen);
        let hovered = grid
            .card_at(shell.pointer)
            .map(|index| index + self.first_row * grid.columns)
            .filter(|&index| index < count);
        match (event, hovered) {
            _ if event.is_key(Key::Escape) || event == Event::Down(Button::Right) => {
                shell.play(Sound::MenuBack);
                shell.pop();
            }
            (Event::Press(stroke), _) => self.step(stroke, grid, shell),
            (Event::Pointer | Event::Down(Button::Left), Some(index)) => self.chosen = index,
            (Event::Wheel(notches), _) => {
                self.first_row = self.first_row.saturating_add_signed(-notches as isize);
                self.chosen =
                    self.chosen.saturating_add_signed(-notches as isize * grid.columns as isize);
            }
            _ => {}
        }
        self.settle(count, shell.screen);
        let is_picked = event.is_key(Key::Enter)
            || event.is_key(Key::Space)
            || event == Event::Down(Button::Left) && hovered.is_some();
        if is_picked {
            shell.play(Sound::MenuPick);
        }
        is_picked
    }

    fn step(&mut self, stroke: Stroke, grid: CardGrid, shell: &mut Shell) {
        let by = match (stroke.key, stroke.action) {
            (_, Some(Action::Move(dir))) => {
                (dir.offset().x + dir.offset().y * grid.columns as i32) as isize
            }
            (Key::PageUp, _) => -(grid.capacity() as isize),
            (Key::PageDown, _) => grid.capacity() as isize,
            (Key::Home, _) => isize::MIN,
            (Key::End, _) => isize::MAX,
            _ => return,
        };
        self.chosen = self.chosen.saturating_add_signed(by);
        shell.play(Sound::MenuMove);
    }

    /// Scrolls to the chosen card.
    pub(crate) fn settle(&mut self, count: usize, screen: Rect) {
        let (grid, _) = self.areas(screen);
        self.chosen = self.chosen.min(count.saturating_sub(1));
        let row = self.chosen / grid.columns;
        let last_top = count.div_ceil(grid.columns).saturating_sub(grid.rows);
        self.first_row =
            self.first_row.min(last_top).min(row).max((row + 1).saturating_sub(grid.rows));
    }

    pub(crate) fn in_view(self, count: usize, screen: Rect) -> Range<usize> {
        let (grid, _) = self.areas(screen);
        let first = self.first_row * grid.columns;
        first..(first + grid.capacity()).min(count)
    }

    /// Draws the wall, the cards in view by `card`, and a caption about the chosen one.
    pub(crate) fn draw(
        self,
        canvas: &mut Canvas,
        count: usize,
        [title, facts]: [&str; 2],
        card: impl Fn(&mut Canvas, usize, Rect),
    ) {
        let screen = canvas.area();
        let (grid, caption) = self.areas(screen);
        panel::wall(canvas);
        for (place, index) in self.in_view(count, screen).enumerate() {
            card(canvas, index, grid.card(place));
        }
        let track = self.scroll_track(screen);
        panel::scroll_bar(canvas, track, self.first_row, grid.rows, count.div_ceil(grid.columns));
        panel::shelf(canvas, caption);
        let room = caption.inset(8, 2);
        let below = canvas.paragraph(title, Rect { height: room.height / 2, ..room }, BRIGHT).y;
        canvas.paragraph(facts, room.split_top((below - room.y).max(LINE_HEIGHT)).1, QUIET);
    }
}
