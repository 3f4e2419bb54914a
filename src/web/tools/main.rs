//! The wasm that loads on first use. It holds no game: it is told a position or a save, and answers.

// The standard start-up would only add bytes.
#![no_main]

mod check;
mod film;
mod homework;
mod lessons;
mod puzzles;
#[path = "../runtime.rs"]
mod runtime;
