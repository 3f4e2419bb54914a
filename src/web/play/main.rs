//! The wasm of the first load: all that it takes to play, and whatever needs the game's history.

// The standard start-up would only add bytes.
#![no_main]
#![no_std]

extern crate alloc;

mod core;
mod lessons;
mod painter;
mod picture;
#[path = "../runtime.rs"]
mod runtime;

#[panic_handler]
fn trap(_: &::core::panic::PanicInfo) -> ! {
    ::core::arch::wasm32::unreachable()
}
