//! Where each level of a file is, and which level the text between two boards is about.

use std::ops::Range;

use super::fields::{KeyValue, NoteKey, TextPart, TextParts};
use super::find;
use super::lines::line_end;
use super::sanitize::tidy;

/// The bytes of one level.
#[derive(Clone, Debug)]
pub(super) struct LevelBytes {
    /// Its board, with the notes above and below it.
    pub(super) whole: Range<usize>,
    /// The lines of its board, with the end of the last.
    pub(super) board: Range<usize>,
    /// The lines that may name it if it has no `Title:`.
    pub(super) heading: Range<usize>,
}

/// What a file holds, before any level is read.
#[derive(Clone, Debug, Default)]
pub(super) struct Outline {
    pub(super) levels: Vec<LevelBytes>,
    pub(super) title: Option<String>,
    /// The author of the levels that name none.
    pub(super) author: Option<String>,
    /// Whether the file puts each `Title:` on top of its board, not under it.
    pub(super) titles_above: bool,
}

/// The outline of a text file.
pub(super) fn outline(text: &str) -> Outline {
    // DOS ended a file with Ctrl+Z, and some transfers pad one with zeros.
    let text = text.trim_end_matches(['\x1a', '\0']);
    let mut boards = find::boards(text);
    for board in &mut boards {
        board.end += line_end(&text[board.end..]).len();
    }
    let (Some(first), Some(last)) = (boards.first(), boards.last()) else {
        return Outline::default();
    };
    let first_heading = titled_heading(text, 0..first.start)
        .filter(|_| field_in(text, last.end..text.len(), NoteKey::Title).is_none());
    let preface = 0..first_heading.unwrap_or(first.start);
    let value = |key| field_in(text, preface.clone(), key).map(|(_, value)| tidy(value));
    let titles_above = first_heading.is_some();
    let levels = levels(text, &boards, titles_above);
    Outline { levels, title: value(NoteKey::Title), author: value(NoteKey::Author), titles_above }
}

fn levels(text: &str, boards: &[Range<usize>], titles_above: bool) -> Vec<LevelBytes> {
    let mut levels: Vec<LevelBytes> = Vec::with_capacity(boards.len());
    for board in boards {
        let (mut start, mut heading) = (0, 0..board.start);
        if let Some(previous) = levels.last_mut() {
            let gap = previous.board.end..board.start;
            let leading = titles_above.then(|| titled_heading(text, gap.clone())).flatten();
            (start, heading) = match leading {
                Some(start) => (start, start..board.start),
                None => split_gap(text, gap),
            };
            previous.whole.end = start;
        }
        levels.push(LevelBytes { whole: start..text.len(), board: board.clone(), heading });
    }
    levels
}

/// The bytes and the value of the first line in a part of `text` that gives `key` a value.
pub(super) fn field_in(
    text: &str,
    range: Range<usize>,
    key: NoteKey,
) -> Option<(Range<usize>, &str)> {
    TextParts::new(text, range).find_map(|(span, part)| match part {
        TextPart::Field(field) if field.key == Some(key) && !field.value.text.is_empty() => {
            Some((span, field.value.text))
        }
        _ => None,
    })
}

/// The start of the paragraph that touches the board below `gap`, if it has a `Title:`. Where no
/// blank line parts two boards, that paragraph starts at the `Title:` itself.
fn titled_heading(text: &str, gap: Range<usize>) -> Option<usize> {
    let blanks =
        TextParts::new(text, gap.clone()).filter(|(_, part)| matches!(part, TextPart::Blank));
    let start = blanks.last().map(|(span, _)| span.end);
    let (title, _) = field_in(text, start.unwrap_or(gap.start)..gap.end, NoteKey::Title)?;
    Some(start.unwrap_or(if gap.start == 0 { 0 } else { title.start }))
}

/// Splits the `gap` between two boards: gives where the notes of the first end, and the line that
/// names the second.
///
/// `Key: value` lines are the first board's, and so is the text among them. But `Level 2: The pit`
/// has that form too, so an unknown key is a title if it is numbered or stands alone on a board.
fn split_gap(text: &str, gap: Range<usize>) -> (usize, Range<usize>) {
    let (mut notes_end, mut title) = (gap.start, gap.end..gap.end);
    let (mut touches_first, mut opens_paragraph) = (true, false);
    for (span, part) in TextParts::new(text, gap.clone()) {
        let touches_second = span.end == gap.end;
        let is_title = |name| match is_numbered(name) {
            true => touches_second || !touches_first,
            false => touches_second && opens_paragraph,
        };
        match part {
            TextPart::Blank | TextPart::Ornament => {}
            TextPart::Text(_) => title = span,
            TextPart::Field(KeyValue { key: None, name, .. }) if is_title(name) => title = span,
            _ => {
                notes_end = span.end;
                if touches_first
                    || matches!(part, TextPart::Field(KeyValue { key: Some(NoteKey::Title), .. }))
                {
                    title = gap.end..gap.end;
                }
            }
        }
        opens_paragraph = matches!(part, TextPart::Blank);
        touches_first &= !opens_paragraph;
    }
    (if title.start >= notes_end { title.start } else { gap.end }, title)
}

/// Whether `name` is like `Level 2` or `第二关`.
fn is_numbered(name: &str) -> bool {
    name.contains(' ') && name.ends_with(char::is_numeric) || name.starts_with('第')
}
