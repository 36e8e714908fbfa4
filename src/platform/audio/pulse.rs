//! Linux output, in the PulseAudio protocol, which PipeWire serves too.
//!
//! The server asks for samples. In silence its request is left unanswered and the thread sleeps,
//! while the stream stays open so that the next sound starts at once.

use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::feed::{CLOSE_AFTER, Feed};

const RATE: u32 = 48_000;
/// Two channels of 16 bits.
const FRAME_BYTES: u32 = 4;
const BYTES_PER_MS: u32 = RATE / 1000 * FRAME_BYTES;
/// The whole way to the speaker. Left to itself the server would buffer two seconds.
const LATENCY_BYTES: u32 = 36 * BYTES_PER_MS;
const REQUEST_BYTES: u32 = 8 * BYTES_PER_MS;
/// A server that sends nothing for this long counts as failed.
const TIMEOUT: Duration = Duration::from_secs(5);

/// Plays until a long silence or the end of the game. `None` if the server is absent or fails.
pub(super) fn play(feed: &mut Feed) -> Option<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply = server.ask(&create_stream())?;
    let mut wanted = stream.requested_bytes;
    let mut bytes = Vec::new();
    loop {
        if feed.mixer(RATE).is_none_or(|mixer| mixer.is_silent())
            && !feed.wait_for_sound(CLOSE_AFTER)
        {
            return Some(());
        }
        let Some(mixer) = feed.mixer(RATE) else { return Some(()) };
        let samples = (0..wanted.min(RATE) / FRAME_BYTES).flat_map(|_| mixer.next_frame());
        bytes.clear();
        bytes.extend(samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        wanted -= bytes.len() as u32;
        if wanted < FRAME_BYTES {
            wanted = wanted.saturating_add(server.next_request()?);
        }
    }
}

fn create_stream() -> Command {
    let format = protocol::SampleFormat::S16Le;
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 2, sample_rate: RATE },
        channel_map: protocol::ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: LATENCY_BYTES,
            minimum_request_length: REQUEST_BYTES,
            // Not 0: the stream must pause when it runs dry, not run on without us.
            pre_buffering: FRAME_BYTES,
            ..BufferAttr::default()
        },
        props: name(protocol::Prop::MediaName),
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..Default::default()
    })
}

/// What the system's volume control shows.
fn name(property: protocol::Prop) -> protocol::Props {
    let mut props = protocol::Props::new();
    props.set(property, c"Stone Maze");
    props
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
    message: Vec<u8>,
}

impl Server {
    fn connect() -> Option<Server> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(TIMEOUT)).ok()?;
        socket.set_write_timeout(Some(TIMEOUT)).ok()?;
        let version = protocol::MAX_VERSION;
        let mut server = Server { socket: BufReader::new(socket), version, message: Vec::new() };

        // A server refuses a cookie of the wrong length, even where it needs none.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth =
            protocol::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        let reply: protocol::AuthReply = server.ask(&Command::Auth(auth))?;
        server.version = version.min(reply.version);
        let introduce = Command::SetClientName(name(protocol::Prop::ApplicationName));
        server.ask::<protocol::SetClientNameReply>(&introduce)?;
        Some(server)
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Option<R> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        Some(protocol::read_reply_message(&mut self.socket, self.version).ok()?.1)
    }

    /// How many more bytes the server wants. Each message is read whole before it is parsed, so
    /// one that is not understood does not garble the next.
    fn next_request(&mut self) -> Option<u32> {
        loop {
            let length = protocol::read_descriptor(&mut self.socket).ok()?.length;
            self.message.clear();
            (&mut self.socket).take(length.into()).read_to_end(&mut self.message).ok()?;
            match Command::read_tag_prefixed(&mut self.message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => return Some(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => return None,
                _ => {}
            }
        }
    }
}
