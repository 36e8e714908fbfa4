//! The system's clipboard, for text.

#[derive(Debug, thiserror::Error)]
pub(super) enum ClipboardError {
    #[error("this desktop offers no clipboard that the game can use")]
    Unavailable,
    #[error("cannot copy: {0}")]
    NotCopied(arboard::Error),
}

/// Opened on first use, and then kept: on Linux what was copied lives only as long as this.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(super) fn copy(&mut self, text: String) -> Result<(), ClipboardError> {
        self.open()?.set_text(text).map_err(ClipboardError::NotCopied)
    }

    /// Empty if the clipboard holds no text.
    pub(super) fn paste(&mut self) -> Result<String, ClipboardError> {
        Ok(self.open()?.get_text().unwrap_or_default())
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, ClipboardError> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut().ok_or(ClipboardError::Unavailable)
    }
}
