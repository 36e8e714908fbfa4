//! The audio thread's end of [`Audio`](super::Audio): what to play, and when to sleep.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use crate::app::{Mixer, Sound, Soundscape};

/// After this much silence the device is closed, so that it can power down.
pub(super) const CLOSE_AFTER: Duration = Duration::from_secs(60);
/// A sound that waited this long for a device no longer matches what is on the screen.
const STALE_AFTER: Duration = Duration::from_millis(250);

/// A number that no [`Soundscape`] has.
pub(super) const NO_SOUNDSCAPE: usize = usize::MAX;

pub(super) enum Message {
    Play(Sound, Instant),
    ControlsChanged,
}

/// Kept out of the queue, so that a full one cannot lose a change.
pub(super) struct Controls {
    pub(super) volume: AtomicU8,
    pub(super) music_volume: AtomicU8,
    pub(super) ambience: AtomicBool,
    pub(super) soundscape: AtomicUsize,
}

impl Controls {
    pub(super) fn new() -> Controls {
        let (volume, music_volume) = (100.into(), 100.into());
        Controls { volume, music_volume, ambience: false.into(), soundscape: NO_SOUNDSCAPE.into() }
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Soundscape::from_number(self.soundscape.load(Relaxed))
    }

    fn has_background(&self) -> bool {
        self.ambience.load(Relaxed)
            || self.soundscape().is_some() && self.music_volume.load(Relaxed) > 0
    }
}

pub(super) struct Feed {
    inbox: Receiver<Message>,
    controls: Arc<Controls>,
    /// The message that ended a wait, which the mixer has not had yet.
    first: Option<Message>,
    /// Made when a device first names its rate, so a machine without one synthesises nothing.
    mixer: Option<Mixer>,
}

impl Feed {
    pub(super) fn new(inbox: Receiver<Message>, controls: Arc<Controls>) -> Feed {
        Feed { inbox, controls, first: None, mixer: None }
    }

    /// The mixer for `rate`, told of everything asked for so far. `None` if no mixer has that
    /// rate, and once the game has ended.
    pub(super) fn mixer(&mut self, rate: u32) -> Option<&mut Mixer> {
        self.mixer.take_if(|mixer| mixer.rate() != rate);
        self.mixer = self.mixer.take().or_else(|| {
            let mut mixer = Mixer::new(rate)?;
            // So that each run has music of its own.
            mixer.seed(RandomState::new().hash_one(rate));
            Some(mixer)
        });
        let mixer = self.mixer.as_mut()?;
        loop {
            let message = self.first.take().map_or_else(|| self.inbox.try_recv(), Ok);
            // Read after the message, so that a sound meets the volume that was set before it.
            mixer.set_volume(self.controls.volume.load(Relaxed));
            mixer.set_music_volume(self.controls.music_volume.load(Relaxed));
            mixer.set_soundscape(self.controls.soundscape());
            mixer.set_ambience(self.controls.ambience.load(Relaxed));
            match message {
                Ok(Message::Play(sound, at)) if at.elapsed() < STALE_AFTER => mixer.play(sound),
                Ok(_) => {}
                Err(TryRecvError::Empty) => return Some(mixer),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
    }

    /// Sleeps until there is something to hear. False if `patience` runs out or the game ends.
    pub(super) fn wait_for_sound(&mut self, patience: Duration) -> bool {
        loop {
            let is_audible = self.controls.volume.load(Relaxed) > 0;
            let is_fresh =
                matches!(self.first, Some(Message::Play(_, at)) if at.elapsed() < STALE_AFTER);
            if is_audible && (is_fresh || self.controls.has_background()) {
                let has_ended = Arc::strong_count(&self.controls) == 1;
                return !has_ended;
            }
            self.first = self.inbox.recv_timeout(patience).ok();
            if self.first.is_none() {
                return false;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Audio, QUEUE_LENGTH};
    use super::*;

    const RATE: u32 = 8_000;

    #[test]
    fn only_something_audible_ends_a_wait() {
        let (audio, mut feed) = Audio::with_feed();
        assert!(!feed.wait_for_sound(Duration::ZERO));
        audio.set_volume(0);
        audio.set_ambience(true);
        audio.play(Sound::Win);
        assert!(!feed.wait_for_sound(Duration::ZERO));
        audio.set_volume(50);
        assert!(feed.wait_for_sound(Duration::ZERO));
        drop(audio);
        assert!(!feed.wait_for_sound(Duration::MAX));
        assert!(feed.mixer(RATE).is_none());
    }

    #[test]
    fn music_alone_keeps_the_device_awake_unless_it_is_turned_off() {
        let (audio, mut feed) = Audio::with_feed();
        audio.set_soundscape(Some(Soundscape::Frost));
        audio.set_music_volume(0);
        assert!(!feed.wait_for_sound(Duration::ZERO) && feed.mixer(RATE).unwrap().is_silent());
        audio.set_music_volume(10);
        assert!(feed.wait_for_sound(Duration::ZERO) && !feed.mixer(RATE).unwrap().is_silent());
    }

    #[test]
    fn a_sound_that_waited_too_long_is_dropped() {
        let (audio, mut feed) = Audio::with_feed();
        let send = |at| audio.messages.send(Message::Play(Sound::Win, at)).unwrap();
        send(Instant::now() - STALE_AFTER);
        assert!(feed.mixer(RATE).unwrap().is_silent());
        send(Instant::now() + Duration::from_secs(60));
        assert!(!feed.mixer(RATE).unwrap().is_silent());
    }

    #[test]
    fn a_full_queue_neither_blocks_nor_loses_a_mute() {
        let (audio, mut feed) = Audio::with_feed();
        audio.set_ambience(true);
        for _ in 0..QUEUE_LENGTH * 2 {
            audio.play(Sound::Step);
        }
        audio.set_volume(0);
        assert!(feed.mixer(RATE).unwrap().is_silent());
    }
}
