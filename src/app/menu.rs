//! Menus, by keyboard, by mouse and by finger.
//!
//! A menu keeps only its cursor. Its page is built afresh from the game's state whenever it is
//! needed, so it can never show a stale value or language.

use super::bindings::Action;
use super::control::{Control, OfferedControls};
use super::event::Event;
use super::input::{Button, Key};
use super::pace::Ahead;
use super::shell::{Reply, Screen, Shell};
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos};
use crate::raster::Canvas;
use crate::stone::places::Region;
pub(crate) use crate::view::menu::{Page, RowKind};
use crate::view::{Surface, menu, panel};

/// What the player did on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice<'a, C> {
    Pick(C),
    /// A dial was turned back (-1) or on (1).
    Turn(C, i32),
    Type(C, Typing<'a>),
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typing<'a> {
    Text(&'a str),
    Erase,
    Clear,
}

impl Typing<'_> {
    /// Edits `field`, which holds at most `longest` characters.
    pub(crate) fn apply(self, field: &mut String, longest: usize) {
        match self {
            Typing::Text(text) => {
                let room = longest.saturating_sub(field.chars().count());
                field.extend(crate::stone::format::plain_text(text).chars().take(room));
            }
            Typing::Erase => _ = field.pop(),
            Typing::Clear => field.clear(),
        }
    }
}

/// As much of the end of `value` as a field shows, since that is where the typing goes.
pub(crate) fn tail(value: &str) -> String {
    const ROOM: i32 = 160;
    let width = |text: &str| crate::view::palette::PLAIN.width(text);
    let starts = value.char_indices().rev().map(|(start, _)| start);
    match starts.take_while(|&start| width(&value[start..]) + width("…") <= ROOM).last() {
        Some(start) if width(value) > ROOM => format!("…{}", &value[start..]),
        _ => value.to_owned(),
    }
}

/// The choice that is `turn` places on from `current` in `all`, going round.
pub(crate) fn cycle<T: Clone + PartialEq>(all: &[T], current: T, turn: i32) -> T {
    let index = all.iter().position(|choice| *choice == current).unwrap_or(0);
    all[(index as i32 + turn).rem_euclid(all.len() as i32) as usize].clone()
}

/// The chosen row of a page, and how far the page is scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    chosen: usize,
    first: usize,
    /// Whether the last tap was on a text field.
    has_tapped_field: bool,
}

impl Cursor {
    /// Takes an event for `page`, which is centred on `surface`.
    pub(crate) fn handle<'a, C: Copy>(
        &mut self,
        page: &Page<C>,
        surface: Surface,
        event: Event<'a>,
        shell: &mut Shell,
    ) -> Option<Choice<'a, C>> {
        let layout = page.layout(surface);
        *self = self.settled(page.rows.len(), layout.shown);
        let before = self.chosen;
        let hovered = layout.row_at(shell.pointer).map(|index| index + self.first);
        if let (Event::Pointer | Event::Down(Button::Left), Some(index)) = (event, hovered) {
            self.chosen = index;
        }
        let Some(row) = page.rows.get(self.chosen) else {
            return event.is_key(Key::Escape).then_some(Choice::Back);
        };
        if matches!(event, Event::Down(_) | Event::Wheel(_)) {
            let is_on_arrow = row.kind.turns() && layout.is_on_arrow(shell.pointer);
            self.has_tapped_field = event == Event::Down(Button::Left)
                && surface.is_touched
                && hovered.is_some()
                && row.kind.takes_text()
                && !is_on_arrow;
        }
        let choice = match (event, row.kind) {
            (Event::Down(Button::Right), _) => Some(Choice::Back),
            // A stray tap must not close a form that is half filled in, or a result that is unread.
            (Event::Down(Button::Left), _)
                if surface.is_touched
                    && !layout.panel.contains(shell.pointer)
                    && page.facts.is_empty()
                    && page.rows.iter().all(|row| row.kind == RowKind::Button) =>
            {
                Some(Choice::Back)
            }
            (Event::Down(Button::Left), _) if hovered.is_none() || self.has_tapped_field => None,
            (Event::Down(Button::Left), RowKind::Button) => Some(Choice::Pick(row.command)),
            (Event::Down(Button::Left), kind) => {
                kind.turns().then(|| Choice::Turn(row.command, layout.turn_at(shell.pointer)))
            }
            (Event::Text(text) | Event::Paste(text), kind) if kind.takes_text() => {
                Some(Choice::Type(row.command, Typing::Text(text)))
            }
            (Event::Wheel(notches), _) => {
                self.first = self
                    .first
                    .saturating_add_signed(-notches as isize)
                    .min(page.rows.len() - layout.shown);
                self.chosen = self.chosen.clamp(self.first, self.first + layout.shown - 1);
                None
            }
            (Event::Press(stroke), kind) => {
                let dir = stroke
                    .action
                    .filter(|_| !kind.takes_text() || !matches!(stroke.key, Key::Char(_)));
                match (stroke.key, dir) {
                    (_, Some(Action::Move(dir))) if dir.is_horizontal() => {
                        kind.turns().then_some(Choice::Turn(row.command, dir.offset().x))
                    }
                    (_, Some(Action::Move(dir))) => {
                        self.step(dir, page.rows.len(), stroke.is_repeat)
                    }
                    (Key::Tab, _) => self.step(
                        if stroke.shift { Dir::Up } else { Dir::Down },
                        page.rows.len(),
                        stroke.is_repeat,
                    ),
                    (Key::PageUp, _) => self.jump(self.chosen.saturating_sub(layout.shown)),
                    (Key::PageDown, _) => self.jump(self.chosen + layout.shown),
                    (Key::Home, _) => self.jump(0),
                    (Key::End, _) => self.jump(usize::MAX),
                    (Key::Backspace, _) if kind.takes_text() => {
                        Some(Choice::Type(row.command, Typing::Erase))
                    }
                    (Key::Delete, _) if kind.takes_text() => {
                        Some(Choice::Type(row.command, Typing::Clear))
                    }
                    _ if stroke.is_repeat => None,
                    (Key::Escape, _) => Some(Choice::Back),
                    (Key::Enter | Key::Space, _) if kind == RowKind::Dial => {
                        Some(Choice::Turn(row.command, 1))
                    }
                    (Key::Space, _) if kind.takes_text() => None,
                    (Key::Enter | Key::Space, _) => Some(Choice::Pick(row.command)),
                    _ => None,
                }
            }
            _ => None,
        };
        *self = self.settled(page.rows.len(), layout.shown);
        match choice {
            Some(Choice::Back) => shell.play(Sound::MenuBack),
            Some(Choice::Pick(_)) => shell.play(Sound::MenuPick),
            None if self.chosen == before => {}
            _ => shell.play(Sound::MenuMove),
        }
        choice
    }

    pub(crate) fn draw<C>(self, canvas: &mut Canvas, page: &Page<C>, surface: Surface) {
        let layout = page.layout(surface);
        let Cursor { first, chosen, .. } = self.settled(page.rows.len(), layout.shown);
        page.draw(canvas, layout, first, chosen);
        if let Some(caret) = self.caret(page, surface) {
            menu::draw_caret(canvas, caret);
        }
    }

    /// Whether the chosen row is a text field. A finger must have tapped it, since a phone's
    /// keyboard would otherwise cover the page unasked.
    pub(crate) fn wants_text<C>(self, page: &Page<C>, surface: Surface) -> bool {
        (self.has_tapped_field || !surface.is_touched)
            && page.rows.get(self.chosen).is_some_and(|row| row.kind.takes_text())
    }

    /// Where the caret of the chosen row is, if that wants text.
    pub(crate) fn caret<C>(self, page: &Page<C>, surface: Surface) -> Option<Pos> {
        let layout = page.layout(surface);
        let Cursor { first, chosen, .. } = self.settled(page.rows.len(), layout.shown);
        let row = page.rows.get(chosen).filter(|_| self.wants_text(page, surface))?;
        row.caret(layout, layout.row(chosen - first))
    }

    /// A press goes round from the last row to the first; a held key stops at the end.
    fn step<T>(&mut self, dir: Dir, rows: usize, is_repeat: bool) -> Option<T> {
        let next = self.chosen as i32 + dir.offset().y;
        self.jump(if is_repeat { next.max(0) } else { next.rem_euclid(rows as i32) } as usize)
    }

    fn jump<T>(&mut self, row: usize) -> Option<T> {
        self.chosen = row;
        None
    }

    /// Within the page, with the chosen row in view.
    fn settled(self, rows: usize, shown: usize) -> Cursor {
        let chosen = self.chosen.min(rows.saturating_sub(1));
        Cursor {
            chosen,
            first: self.first.min(rows - shown).min(chosen).max((chosen + 1).saturating_sub(shown)),
            ..self
        }
    }
}

/// A screen that is one page of a menu.
pub(crate) trait Form: 'static {
    type Command: Copy;

    /// The keys of [`Form::delete`] and [`Form::copy`], if it has those.
    const CONTROLS: &[Control] = &[];

    fn page(&self, shell: &Shell) -> Page<Self::Command>;

    /// Acts on any choice but [`Choice::Back`], which leaves the screen.
    fn choose(&mut self, choice: Choice<Self::Command>, shell: &mut Shell);

    /// Takes a press of Del on a row.
    fn delete(&mut self, _row: Self::Command, _shell: &mut Shell) {}

    /// Sees each event before the page does. Says whether it used the event up.
    fn intercept(&mut self, _event: Event, _shell: &mut Shell) -> bool {
        false
    }

    /// Takes Ctrl+C, with or without Shift, on the chosen row.
    fn copy(&mut self, _row: Self::Command, _shell: &mut Shell) {}

    /// What it returns to the screen below as it closes.
    fn result(&mut self) -> Option<Reply> {
        None
    }

    /// See [`Screen::region`].
    fn region(&self) -> Option<Region> {
        None
    }

    /// Whether it is waiting for any key at all.
    fn is_listening(&self) -> bool {
        false
    }
}

/// The screen for a [`Form`].
pub(crate) struct Menu<F> {
    form: F,
    cursor: Cursor,
}

impl<F: Form> Menu<F> {
    pub(crate) fn new(form: F) -> Menu<F> {
        Menu { form, cursor: Cursor::default() }
    }

    pub(crate) fn on_row(self, chosen: usize) -> Menu<F> {
        Menu { cursor: Cursor { chosen, ..self.cursor }, ..self }
    }
}

impl<F: Form> Screen for Menu<F> {
    fn offer(&self, offer: &mut OfferedControls, _: &Shell) {
        offer.main(&[Control::BACK]).main(F::CONTROLS).further(Control::ON_MENUS);
    }

    fn handle(&mut self, event: Event, shell: &mut Shell) {
        if self.form.intercept(event, shell) {
            return;
        }
        let page = self.form.page(shell);
        if matches!(event, Event::Press(stroke) if stroke.is_shortcut('c'))
            && let Some(row) = page.rows.get(self.cursor.chosen)
        {
            return self.form.copy(row.command, shell);
        }
        match self.cursor.handle(&page, shell.page_surface(), event, shell) {
            Some(Choice::Back) => shell.pop(),
            Some(choice) => self.form.choose(choice, shell),
            None if event.is_key(Key::Delete) => {
                page.rows
                    .get(self.cursor.chosen)
                    .into_iter()
                    .for_each(|row| self.form.delete(row.command, shell));
            }
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell, _: Ahead) {
        panel::veil(canvas);
        self.cursor.draw(canvas, &self.form.page(shell), shell.page_surface());
    }

    fn result(&mut self) -> Option<Reply> {
        self.form.result()
    }

    fn region(&self) -> Option<Region> {
        self.form.region()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn wants_text(&self, shell: &Shell) -> bool {
        self.cursor.wants_text(&self.form.page(shell), shell.page_surface())
    }

    fn caret(&self, shell: &Shell) -> Option<Pos> {
        self.cursor.caret(&self.form.page(shell), shell.page_surface())
    }

    fn takes_every_key(&self, shell: &Shell) -> bool {
        self.form.is_listening() || self.wants_text(shell)
    }
}
