//! The text format that Klotski layouts and Snake stages share: rows, then `Key: value` lines.
//!
//! A file may hold several. A line that starts with `;` is a comment.

/// Why one entry of a file cannot be used. The others still can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct SheetError<Cause> {
    /// Where the entry begins, from 1.
    pub(crate) line: usize,
    pub(crate) cause: Cause,
}

#[derive(Debug, Default)]
pub(super) struct SheetEntry<'a> {
    line: usize,
    pub(super) rows: Vec<&'a str>,
    notes: Vec<(&'a str, &'a str)>,
}

impl<'a> SheetEntry<'a> {
    /// The value of `key`, in any letter case.
    pub(super) fn note(&self, key: &str) -> Option<&'a str> {
        self.notes.iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    /// The English and the Chinese title. Each stands in for the other if that is missing.
    pub(super) fn titles(&self) -> (String, String) {
        let english = self.note("Title");
        let chinese = self.note("Title-zh");
        let either = |first: Option<&str>, second| first.or(second).unwrap_or_default().to_owned();
        (either(english, chinese), either(chinese, english))
    }

    /// The value of `key` as a number above zero, or the text that is not one.
    pub(super) fn number(&self, key: &str) -> Result<Option<u32>, String> {
        let parse = |text: &str| text.parse().ok().filter(|&n| n > 0).ok_or(text.to_owned());
        self.note(key).map(parse).transpose()
    }
}

/// Makes something of each entry in `text`.
pub(super) fn read<T, Cause>(
    text: &str,
    make: impl Fn(&SheetEntry) -> Result<T, Cause>,
) -> Vec<Result<T, SheetError<Cause>>> {
    let located =
        |entry: &SheetEntry| make(entry).map_err(|cause| SheetError { line: entry.line, cause });
    entries(text).iter().map(located).collect()
}

pub(super) fn entries(text: &str) -> Vec<SheetEntry<'_>> {
    let mut entries: Vec<SheetEntry> = Vec::new();
    let mut is_in_rows = false;
    let mut is_after_blank = false;
    // Whether the file puts each entry's notes above its rows.
    let mut notes_lead = false;
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (line, text) in (1..).zip(lines.map(str::trim)).filter(|(_, text)| !text.starts_with(';')) {
        let note = text.split_once([':', '：']);
        let is_row = note.is_none() && !text.is_empty();
        notes_lead |= note.is_some() && entries.is_empty();
        let is_heading = note.is_some() && notes_lead && (is_after_blank || entries.is_empty());
        let awaits_rows = entries.last().is_some_and(|entry| entry.rows.is_empty());
        if (is_heading || is_row && !is_in_rows) && !awaits_rows {
            entries.push(SheetEntry { line, ..SheetEntry::default() });
        }
        is_in_rows = is_row;
        is_after_blank = text.is_empty();
        match (entries.last_mut(), note) {
            (Some(entry), Some((key, value))) => entry.notes.push((key.trim(), value.trim())),
            (Some(entry), None) if is_row => entry.rows.push(text),
            _ => {}
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_may_stand_above_the_rows_of_every_entry() {
        let entries = entries("Title: A\nab\nPar: 1\n\nTitle: B\nPar: 2\n\ncd\n");
        let read: Vec<_> =
            entries.iter().map(|e| (e.titles().0, e.note("Par"), e.rows[0])).collect();
        assert_eq!(read, [("A".into(), Some("1"), "ab"), ("B".into(), Some("2"), "cd")]);
    }

    #[test]
    fn entries_are_parted_by_blank_lines_or_notes_whatever_the_line_ending() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = "\u{feff}; note: none\nTitle: A\n  ab \ncd\n\nef\ntitle-ZH：乙\ngh";
            let text = text.replace('\n', ending);
            let entries = entries(&text);
            let rows: Vec<_> = entries.iter().map(|e| (e.line, e.rows.join("/"))).collect();
            assert_eq!(rows, [(2, "ab/cd".into()), (6, "ef".into()), (8, "gh".into())]);
            assert_eq!(entries[0].titles(), ("A".into(), "A".into()));
            assert_eq!(entries[1].titles(), ("乙".into(), "乙".into()));
        }
    }
}
