//! The module of the engines' worker. `ui/src/browser/modules.d.ts` declares what it exports.

use std::sync::OnceLock;

use inarow_browser::Searcher;
use inarow_engine::worker::{self, Host};
use wasm_bindgen::prelude::*;

static BOOK: OnceLock<Vec<u8>> = OnceLock::new();

// The worker defines these.
#[wasm_bindgen(js_namespace = searchHost)]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;

    /// The search needs the book, which has not come. `is_stopped` holds from here on.
    #[wasm_bindgen(js_name = missBook)]
    fn miss_book();

    fn report(finding: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

struct Worker;

impl Host for Worker {
    fn is_stopped(&self) -> bool {
        is_stopped()
    }

    fn book(&self) -> &'static [u8] {
        BOOK.get().map(Vec::as_slice).unwrap_or_else(|| {
            miss_book();
            &[]
        })
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct EngineModule(Searcher);

#[wasm_bindgen]
impl EngineModule {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = takeBook)]
    pub fn take_book(&self, book: Vec<u8>) {
        BOOK.get_or_init(|| book);
    }

    pub fn run(&mut self, search: &str) -> Result<(), JsError> {
        Ok(self.0.run(search, &mut |finding| report(&finding))?)
    }
}

fn main() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    worker::set_host(&Worker);
}
