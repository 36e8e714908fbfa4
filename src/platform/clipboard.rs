//! The system's clipboard, for text.

use crate::console::complain;

/// Opened on first use, and then kept: on Linux what was copied lives only as long as this.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(super) fn copy(&mut self, text: String) {
        if let Some(Err(error)) = self.open().map(|clipboard| clipboard.set_text(text)) {
            complain(format_args!("cannot copy: {error}"));
        }
    }

    /// Empty if the clipboard holds no text.
    pub(super) fn paste(&mut self) -> String {
        self.open().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }

    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        if self.0.is_none() {
            complain("this desktop offers no clipboard that the game can use");
        }
        self.0.as_mut()
    }
}
