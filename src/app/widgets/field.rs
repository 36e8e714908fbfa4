//! Values that are typed into a form.

use std::ops::RangeInclusive;

use crate::app::menu::{Choice, Typing};
use crate::app::shell::Shell;
use crate::grid::Size;
use crate::stone::generate::{Generator, Recipe};
use crate::text::menu;

const SIZES: [(u32, u32); 10] = [
    (6, 4),
    (12, 10),
    (24, 16),
    (40, 30),
    (64, 48),
    (100, 100),
    (200, 200),
    (500, 500),
    (1000, 1000),
    (2000, 2000),
];

/// A maze's size, typed or picked from a list.
pub(crate) struct SizeField {
    field: Field,
    sides: RangeInclusive<u32>,
}

impl SizeField {
    pub(crate) fn new(size: Size, generator: Generator) -> SizeField {
        let sides = match generator {
            Generator::Plain => Recipe::SIDES,
            Generator::Expedition => Recipe::EXPEDITION_SIDES,
        };
        SizeField { field: Field::new(size), sides }
    }

    pub(crate) fn text(&self) -> &str {
        &self.field.text
    }

    fn allows(&self, size: Size) -> bool {
        self.sides.contains(&size.width) && self.sides.contains(&size.height)
    }

    pub(crate) fn size(&self) -> Option<Size> {
        self.text().parse().ok().filter(|&size| self.allows(size))
    }

    /// What to say when it has no [`SizeField::size`].
    pub(crate) fn complaint(&self, shell: &Shell) -> String {
        shell.say_with(menu::BAD_SIZE, &[self.sides.start(), self.sides.end()])
    }

    pub(crate) fn edit<C>(&mut self, choice: Choice<C>) {
        let area = self.size().unwrap_or(Recipe::DEFAULT_SIZE).area();
        let sizes = SIZES.iter().map(|&(width, height)| Size::new(width, height));
        let mut sizes = sizes.filter(|&size| self.allows(size));
        let picked = match choice {
            Choice::Turn(_, 1) => sizes.find(|size| size.area() > area),
            Choice::Turn(..) => sizes.rfind(|size| size.area() < area),
            Choice::Type(_, typing) => return self.field.edit(typing, 9),
            _ => None,
        };
        if let Some(size) = picked {
            self.field = Field::new(size);
        }
    }
}

/// Text that the game filled in is replaced by the first thing typed, as if it were selected.
pub(crate) struct Field {
    text: String,
    is_suggested: bool,
}

impl Field {
    pub(crate) fn new(suggestion: impl ToString) -> Field {
        Field { text: suggestion.to_string(), is_suggested: true }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn edit(&mut self, typing: Typing, longest: usize) {
        if std::mem::take(&mut self.is_suggested) && typing != Typing::Erase {
            self.text.clear();
        }
        typing.apply(&mut self.text, longest);
    }
}
