//! The browser's side of the game: the only code that knows wasm-bindgen and web-sys.

mod bindings;
mod check;
mod lessons;
mod painter;
mod pictures;

use serde::Serialize;

/// 3 kB smaller to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
}

/// Structured answers cross to JavaScript as JSON text.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
