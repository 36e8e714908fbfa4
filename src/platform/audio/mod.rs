//! Sound output. A thread of its own synthesises, mixes and talks to the device, so the game
//! neither waits for sound nor depends on there being any.

#[cfg(any(windows, target_os = "macos"))]
#[path = "native.rs"]
mod device;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod device;
#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
mod device {
    pub(super) fn play(_: &mut super::Feed) -> Option<()> {
        None
    }
}
mod feed;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use feed::{Controls, Feed, Message, NO_SOUNDSCAPE};

use crate::app::{Sound, Soundscape};

const QUEUE_LENGTH: usize = 64;
/// How long to leave a missing or broken device alone.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// The game's handle on the speakers. No call blocks, fails or, after `open`, allocates.
pub(crate) struct Audio {
    messages: SyncSender<Message>,
    controls: Arc<Controls>,
}

impl Audio {
    /// Starts at full volume with no ambience or music. With no device it is silent until there is one.
    pub(crate) fn open() -> Audio {
        let (audio, feed) = Audio::with_feed();
        let _ = thread::Builder::new().name("audio".into()).spawn(move || serve(feed));
        audio
    }

    fn with_feed() -> (Audio, Feed) {
        let (messages, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        let controls = Arc::new(Controls::new());
        (Audio { messages, controls: Arc::clone(&controls) }, Feed::new(inbox, controls))
    }

    pub(crate) fn play(&self, sound: Sound) {
        let _ = self.messages.try_send(Message::Play(sound, Instant::now()));
    }

    /// Sets the volume in percent; 0 mutes. Cheap enough to call every frame.
    pub(crate) fn set_volume(&self, percent: u8) {
        self.wake_if(self.controls.volume.swap(percent, Relaxed) != percent);
    }

    /// Sets the music's share of the volume, in percent. Cheap enough to call every frame.
    pub(crate) fn set_music_volume(&self, percent: u8) {
        self.wake_if(self.controls.music_volume.swap(percent, Relaxed) != percent);
    }

    /// Chooses the music and the kind of ambience. Cheap enough to call every frame.
    pub(crate) fn set_soundscape(&self, soundscape: Option<Soundscape>) {
        let number = soundscape.map_or(NO_SOUNDSCAPE, |soundscape| soundscape as usize);
        self.wake_if(self.controls.soundscape.swap(number, Relaxed) != number);
    }

    /// Fades the ambience in or out. Cheap enough to call every frame.
    pub(crate) fn set_ambience(&self, is_on: bool) {
        self.wake_if(self.controls.ambience.swap(is_on, Relaxed) != is_on);
    }

    fn wake_if(&self, has_changed: bool) {
        if has_changed {
            let _ = self.messages.try_send(Message::ControlsChanged);
        }
    }
}

/// Opens the device whenever there is something to hear, until the [`Audio`] is dropped.
fn serve(mut feed: Feed) {
    loop {
        if device::play(&mut feed).is_none() {
            thread::sleep(RETRY_AFTER);
        }
        if !feed.wait_for_sound(Duration::MAX) {
            return;
        }
    }
}
