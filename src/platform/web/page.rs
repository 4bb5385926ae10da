//! All that the game asks of the page's scripts.

use std::cell::OnceCell;
use std::fmt::Display;

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = r#"
export interface WebPage {
  canvas: HTMLCanvasElement;
  files: {
    size(path: string): number | undefined;
    modified(path: string): number;
    read(path: string): Uint8Array | undefined;
    write(path: string, bytes: Uint8Array): void;
    append(path: string, bytes: Uint8Array): void;
    remove(path: string): void;
  };
  screen: {
    present(frame: Uint8Array, width: number, height: number, zoom: number, tube?: Float32Array): boolean;
    isStale(): boolean;
  };
  speakers: {
    setLibrary(order: Uint8Array): void;
    setMusic(order: Uint8Array): void;
    playEffects(order: Uint8Array): void;
  };
  captures: {
    screenshot(frame: Uint8Array, look: string): void;
    beginGif(look: string): void;
    sampleForGif(frame: Uint8Array): void;
    addToGif(frame: Uint8Array, hundredths: number): void;
    endGif(): void;
    cartridge(order: Uint8Array): void;
    backlog(): number;
    takeFinished(): string | undefined;
  };
  keepAwake(): void;
  warn(text: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "WebPage")]
    pub type WebPage;
    #[wasm_bindgen(method, getter)]
    pub(super) fn canvas(this: &WebPage) -> HtmlCanvasElement;
    #[wasm_bindgen(method, getter)]
    pub(super) fn files(this: &WebPage) -> Files;
    #[wasm_bindgen(method, getter)]
    pub(super) fn screen(this: &WebPage) -> Screen;
    #[wasm_bindgen(method, getter)]
    pub(super) fn speakers(this: &WebPage) -> PageSpeakers;
    #[wasm_bindgen(method, getter)]
    pub(super) fn captures(this: &WebPage) -> Captures;
    #[wasm_bindgen(method, js_name = keepAwake)]
    pub(super) fn keep_awake(this: &WebPage);
    #[wasm_bindgen(method)]
    fn warn(this: &WebPage, text: &str);

    pub(super) type Files;
    #[wasm_bindgen(method)]
    pub(super) fn size(this: &Files, path: &str) -> Option<f64>;
    /// When the file was written, in milliseconds.
    #[wasm_bindgen(method)]
    pub(super) fn modified(this: &Files, path: &str) -> f64;
    #[wasm_bindgen(method)]
    pub(super) fn read(this: &Files, path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub(super) fn write(this: &Files, path: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub(super) fn append(this: &Files, path: &str, bytes: &[u8]);
    #[wasm_bindgen(method)]
    pub(super) fn remove(this: &Files, path: &str);

    pub(super) type Screen;
    /// Says whether the frame was shown. `tube` is the CRT's uniforms, if it is on.
    #[wasm_bindgen(method)]
    pub(super) fn present(
        this: &Screen,
        frame: &[u8],
        width: u32,
        height: u32,
        zoom: f32,
        tube: Option<&[f32]>,
    ) -> bool;
    /// Whether the canvas has lost what was last shown on it.
    #[wasm_bindgen(method, js_name = isStale)]
    pub(super) fn is_stale(this: &Screen) -> bool;

    pub(super) type PageSpeakers;
    /// The order is kept until the synthesiser starts.
    #[wasm_bindgen(method, js_name = setLibrary)]
    pub(super) fn set_library(this: &PageSpeakers, order: &[u8]);
    /// The order is kept until the browser allows sound.
    #[wasm_bindgen(method, js_name = setMusic)]
    pub(super) fn set_music(this: &PageSpeakers, order: &[u8]);
    /// The order is dropped if nobody could hear it.
    #[wasm_bindgen(method, js_name = playEffects)]
    pub(super) fn play_effects(this: &PageSpeakers, order: &[u8]);

    pub(super) type Captures;
    #[wasm_bindgen(method)]
    pub(super) fn screenshot(this: &Captures, frame: &[u8], look: &str);
    #[wasm_bindgen(method, js_name = beginGif)]
    pub(super) fn begin_gif(this: &Captures, look: &str);
    #[wasm_bindgen(method, js_name = sampleForGif)]
    pub(super) fn sample_for_gif(this: &Captures, frame: &[u8]);
    #[wasm_bindgen(method, js_name = addToGif)]
    pub(super) fn add_to_gif(this: &Captures, frame: &[u8], hundredths: u16);
    #[wasm_bindgen(method, js_name = endGif)]
    pub(super) fn end_gif(this: &Captures);
    #[wasm_bindgen(method)]
    pub(super) fn cartridge(this: &Captures, order: &[u8]);
    /// How many pictures and frames are waiting to be encoded.
    #[wasm_bindgen(method)]
    pub(super) fn backlog(this: &Captures) -> u32;
    /// The name of a file that has been downloaded since the last call.
    #[wasm_bindgen(method, js_name = takeFinished)]
    pub(super) fn take_finished(this: &Captures) -> Option<String>;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

thread_local! {
    static PAGE_IN_USE: OnceCell<WebPage> = const { OnceCell::new() };
}

/// This comes before anything else that the game does on a page.
pub fn attach(page: WebPage) {
    PAGE_IN_USE.with(|cell| _ = cell.set(page));
}

pub(super) fn page() -> WebPage {
    PAGE_IN_USE.with(|cell| JsValue::clone(cell.get().expect("the page has been attached")).unchecked_into())
}

pub fn warn(warning: impl Display) {
    page().warn(&warning.to_string());
}

/// Left alone, a panic shows in the browser's console only as an unreachable instruction.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
