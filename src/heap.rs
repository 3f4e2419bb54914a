//! What the standard prelude would give. The wasm of play is built without `std`, whose panics word their messages:
//! that is 2 kB of the first load.

pub use alloc::borrow::ToOwned;
pub use alloc::boxed::Box;
pub use alloc::string::{String, ToString};
pub use alloc::vec::Vec;
pub use alloc::{format, vec};
#[cfg(feature = "play")]
pub use core::cell::OnceCell as OnceLock;
#[cfg(not(feature = "play"))]
pub use std::sync::OnceLock;
