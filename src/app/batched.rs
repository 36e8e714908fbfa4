//! Long work that is done in many short jobs, so that no frame waits for it where there is no thread.

/// A batch ends once it has handled so many bytes.
pub(crate) const BATCH_BYTES: usize = 128 << 10;
/// What even the smallest file counts for.
pub(crate) const LEAST_BYTES: usize = 2 << 10;

pub(crate) trait Batched: Send + 'static {
    type Output: Send + 'static;

    /// Does some more of the work, and gives its outcome if that was the last.
    fn next_batch(&mut self) -> Option<Self::Output>;

    fn percent(&self) -> u32;

    /// Does all of the work here and now.
    #[cfg(any(feature = "cli", test))]
    fn run(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.next_batch() {
                return output;
            }
        }
    }
}
