//! Reading all of a profile before any of it is merged, so that a bad one changes nothing.

use super::rules;
use crate::app::batched::{BATCH_BYTES, Batched, LEAST_BYTES};
use crate::store::profile_file::{ProfileError, ProfileItem, ProfileReader};

pub(crate) struct ProfileCheck {
    /// The file, until the reader has it.
    bytes: Vec<u8>,
    reader: Option<ProfileReader>,
    items: Vec<ProfileItem>,
}

impl ProfileCheck {
    pub(crate) fn new(bytes: Vec<u8>) -> ProfileCheck {
        ProfileCheck { bytes, reader: None, items: Vec::new() }
    }

    fn read_more(&mut self) -> Result<Option<Vec<ProfileItem>>, ProfileError> {
        let reader = match &mut self.reader {
            Some(reader) => reader,
            None => self.reader.insert(ProfileReader::new(std::mem::take(&mut self.bytes))?),
        };
        let end = reader.unpacked() + self.items.len() * LEAST_BYTES + BATCH_BYTES;
        while reader.unpacked() + self.items.len() * LEAST_BYTES < end {
            match reader.next_item()? {
                None => return Ok(Some(std::mem::take(&mut self.items))),
                Some(ProfileItem::Save(save)) if !rules::is_sound(&save) => {
                    return Err(ProfileError::in_save(&save));
                }
                Some(item) => self.items.push(item),
            }
        }
        Ok(None)
    }
}

impl Batched for ProfileCheck {
    type Output = Result<Vec<ProfileItem>, ProfileError>;

    fn next_batch(&mut self) -> Option<Self::Output> {
        self.read_more().transpose()
    }

    fn percent(&self) -> u32 {
        self.reader.as_ref().map_or(0, |reader| 100 * self.items.len() / reader.files()) as u32
    }
}
