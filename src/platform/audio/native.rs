//! Windows and macOS output, through `cpal`.

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, OutputCallbackInfo, StreamConfig};

use super::Audio;
use super::feed::{CLOSE_AFTER, Feed};

/// Plays until a long silence or the end of the game. `None` if the device is absent or fails.
pub(super) fn play(feed: &mut Feed) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    // Synthesises here, since the callback must be quick.
    feed.mixer(config.sample_rate)?;

    // The callback must own what it uses, so the feed moves into it, and is taken back afterwards.
    let lent = Arc::new(Mutex::new(std::mem::replace(feed, Audio::with_feed().1)));
    let ending = run_stream(&device, config, Arc::clone(&lent));
    std::mem::swap(feed, &mut *lent.lock().ok()?);
    ending
}

fn run_stream(device: &cpal::Device, config: StreamConfig, feed: Arc<Mutex<Feed>>) -> Option<()> {
    let (end, ending) = mpsc::sync_channel(1);
    let fill = filler(&config, feed, end.clone());
    let on_error = move |error: cpal::Error| {
        let kind = error.kind();
        if !matches!(kind, ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            let _ = end.try_send(None);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    ending.recv().ok()?
}

/// The device's callback. It sends on `end` when there is no more reason to call it.
fn filler(
    config: &StreamConfig,
    feed: Arc<Mutex<Feed>>,
    end: SyncSender<Option<()>>,
) -> impl FnMut(&mut [f32], &OutputCallbackInfo) + use<> {
    let rate = config.sample_rate;
    let channels = usize::from(config.channels);
    let longest_silence = CLOSE_AFTER.as_secs() as usize * rate as usize * channels;
    let mut silence = 0;
    move |samples, _| {
        samples.fill(0.0);
        let Ok(mut feed) = feed.try_lock() else { return };
        match feed.mixer(rate) {
            Some(mixer) if mixer.is_silent() => silence += samples.len(),
            Some(mixer) => {
                silence = 0;
                for frame in samples.chunks_mut(channels) {
                    for (out, mixed) in frame.iter_mut().zip(mixer.next_frame()) {
                        *out = mixed;
                    }
                }
            }
            None => silence = longest_silence,
        }
        if silence >= longest_silence {
            let _ = end.try_send(Some(()));
        }
    }
}
