//! Values that are typed into a form.

use crate::app::menu::{Choice, Typing};
use crate::grid::Size;
use crate::stone::generate::Recipe;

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
pub(crate) struct SizeField(Field);

impl SizeField {
    pub(crate) fn new(size: Size) -> SizeField {
        SizeField(Field::new(size))
    }

    pub(crate) fn text(&self) -> &str {
        &self.0.text
    }

    pub(crate) fn size(&self) -> Option<Size> {
        self.text().parse().ok().filter(|&size| Recipe::allows(size))
    }

    pub(crate) fn edit<C>(&mut self, choice: Choice<C>) {
        let area = self.size().unwrap_or(Recipe::DEFAULT_SIZE).area();
        let mut sizes = SIZES.iter().map(|&(width, height)| Size::new(width, height));
        let picked = match choice {
            Choice::Turn(_, 1) => sizes.find(|size| size.area() > area),
            Choice::Turn(..) => sizes.rfind(|size| size.area() < area),
            Choice::Type(_, typing) => return self.0.edit(typing, 9),
            _ => None,
        };
        if let Some(size) = picked {
            *self = SizeField::new(size);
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
