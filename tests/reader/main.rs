//! The binary's readers, compiled in here so that a test can choose the size of each read and the
//! width of the vectors.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../src/bin/nimsolve/contest/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the binary uses the rest")]
mod contest;
#[path = "../../src/bin/nimsolve/input/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the binary uses the rest")]
mod input;
#[path = "../oracle"]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod oracle {
    pub mod moore;
    pub mod reader;
}

mod judge_files;
mod layouts;
mod lists;

use common::{positive, seeded};
