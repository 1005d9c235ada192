//! A shorter way to start on Linux with glibc. Most runs are over in well under a millisecond, so
//! the start is most of their time. `docs/performance.md` has what each part saves.

#![allow(unsafe_code, reason = "only the entry point and the link, both explained here")]

use std::ffi::{c_char, c_int};

// Links the unwinder in, in place of loading libgcc_s at every start.
// SAFETY: the block declares nothing.
#[cfg(not(target_feature = "crt-static"))]
#[link(name = "gcc_eh", kind = "static")]
unsafe extern "C" {}

/// Stands in for Rust's own start-up, which reads `/proc/self/maps` and sets up a signal stack,
/// only to name a stack overflow. glibc hands the arguments to `std::env` by itself.
// SAFETY: the crate is `no_main`, so this is the only `main`, and it has C's signature.
#[unsafe(no_mangle)]
extern "C" fn main(_: c_int, _: *const *const c_char) -> c_int {
    // As Rust's start-up would, make a closed pipe an error and not a signal.
    // SAFETY: ignoring a signal installs no handler, and there is no other thread.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    crate::exit_code().into()
}
