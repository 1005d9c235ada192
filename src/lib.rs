//! Solves two Nim games perfectly: [Modulo Nim](modulo) (AtCoder ARC134 E) and
//! [Moore's Nim](moore).
//!
//! ```
//! use core::num::NonZero;
//! use nimsolve::{Winner, modulo, moore, ring::Mod32};
//!
//! // Modulo Nim: a verdict, a move, and the contest's count.
//! assert_eq!(modulo::winner(&[12, 24])?, Winner::Second);
//! assert_eq!(modulo::winning_move(&[3, 4, 5])?, Some(2));
//! assert_eq!(modulo::count(&Mod32::CONTEST, &[5, 10])?.first, 47);
//!
//! // Moore's Nim, taking from up to two heaps a move.
//! let k = NonZero::new(2).unwrap();
//! assert_eq!(moore::winner(&[1, 1, 1], k), Winner::Second);
//! assert_eq!(moore::winning_move(&[3, 4, 5], k, &mut [0; 3])?, Some(&[3, 3, 3][..]));
//! # Ok::<(), nimsolve::Error>(())
//! ```
//!
//! Those five calls need no `std` and no allocator, and no input makes them panic.
//!
//! # Features
//!
//! | feature | adds | default |
//! |---|---|---|
//! | `bitset` | table verdicts from one bit check, for 8 KiB of data | yes |
//! | `alloc` | searches, exact counts, and counts past the table | through `cli` |
//! | `std` | exporting and auditing the table | through `cli` |
//! | `cli` | the `nimsolve` binary | yes |

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod modulo;
pub mod moore;
pub mod ring;

mod answer;
#[cfg(feature = "alloc")]
mod budget;
mod divide;
mod error;

// For the binary, the benchmarks and the fuzzers. These two are no part of the stable API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod contest;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod input;

#[cfg(feature = "alloc")]
pub use answer::Solution;
pub use answer::{Method, Winner};
#[cfg(feature = "alloc")]
pub use budget::DEFAULT_MAX_STEPS;
pub use error::Error;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
struct Docs;
