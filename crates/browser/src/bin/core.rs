//! The module of the core's worker. `ui/src/browser/modules.d.ts` declares what it exports.

use std::io::{self, BufReader, Read};

use inarow_browser::{ChosenFile, Runtime};
use inarow_core::{Core, Now};
use wasm_bindgen::prelude::*;

/// The least time before the computer's move appears, as in the window.
const PAUSE_MS: u64 = 450;
/// Each read of a file is a round trip to the browser.
const READ_BYTES: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    pub type Source;

    #[wasm_bindgen(method, getter, js_name = name)]
    fn file_name(this: &Source) -> String;

    #[wasm_bindgen(method, catch)]
    fn slice(this: &Source, start: f64, end: f64) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = language)]
    static LANGUAGE: String;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

struct Reader<'a> {
    source: &'a Source,
    offset: f64,
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.source.slice(self.offset, self.offset + buffer.len() as f64);
        let bytes = bytes.map_err(|_| io::ErrorKind::NotFound)?;
        self.offset += bytes.len() as f64;
        bytes.as_slice().read(buffer)
    }
}

impl ChosenFile for Source {
    fn name(&self) -> String {
        self.file_name()
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(BufReader::with_capacity(READ_BYTES, Reader { source: self, offset: 0.0 })))
    }

    fn language(&self) -> String {
        LANGUAGE.with(String::clone)
    }
}

#[wasm_bindgen]
pub struct CoreModule {
    runtime: Runtime,
    /// The number of the last snapshot that the page was given.
    shown: Option<u64>,
}

#[wasm_bindgen]
impl CoreModule {
    /// `address` is the page's own, with which links to games begin.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &[u8], address: String) -> Result<Self, JsError> {
        let core = Core::new(seed.try_into()?, PAUSE_MS).with_web_address(address);
        Ok(Self { runtime: Runtime::new(core), shown: None })
    }

    pub fn handle(&mut self, input: &str, date: f64, steady: f64) -> Result<String, JsError> {
        let input = serde_json::from_slice(input.as_bytes())?;
        let outputs = self.runtime.handle(input, Now::new(date as u64, steady as u64))?;
        Ok(serde_json::to_string(&outputs)?)
    }

    pub fn open(
        &mut self,
        file: Source,
        was_asked_for: bool,
        date: f64,
        steady: f64,
    ) -> Result<String, JsError> {
        let now = Now::new(date as u64, steady as u64);
        Ok(serde_json::to_string(&self.runtime.open(Box::new(file), was_asked_for, now))?)
    }

    /// The snapshot, if it has changed since the last call.
    pub fn changed(&mut self) -> Result<Option<String>, JsError> {
        let snapshot = self.runtime.snapshot();
        let is_new = self.shown.replace(snapshot.number()) != Some(snapshot.number());
        Ok(is_new.then(|| serde_json::to_string(snapshot)).transpose()?)
    }

    #[wasm_bindgen(js_name = hasTransfer)]
    pub fn has_transfer(&mut self) -> bool {
        self.runtime.snapshot().has_transfer()
    }
}

fn main() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
