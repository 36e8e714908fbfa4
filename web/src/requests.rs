//! What the app asks the page to do.

use stone_maze::app::Request;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
  play(sound: number): void;
  copy(text: string): void;
  paste(): void;
  report(line: string): void;
  pickFile(): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Carries out each kind of [`Request`].
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn play(this: &Host, sound: usize);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Host);
    #[wasm_bindgen(method)]
    fn report(this: &Host, line: &str);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Host);
    #[wasm_bindgen(method)]
    fn download(this: &Host, name: &str, bytes: Vec<u8>);
}

/// Requests that have been taken out of the game, so that a host may give it input as it serves them.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Requests(Vec<Request>);

#[wasm_bindgen]
impl Requests {
    pub(crate) fn of(requests: Vec<Request>) -> Option<Requests> {
        (!requests.is_empty()).then_some(Requests(requests))
    }

    /// Has `host` carry them out, in order.
    pub fn serve(self, host: &Host) {
        for request in self.0 {
            match request {
                Request::Play(sound) => host.play(sound as usize),
                Request::Copy(text) => host.copy(&text),
                Request::Paste => host.paste(),
                Request::Report(line) => host.report(&line),
                Request::PickFile => host.pick_file(),
                Request::Download { name, bytes } => host.download(&name, bytes),
                // A page cannot quit.
                _ => {}
            }
        }
    }
}
