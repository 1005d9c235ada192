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
//! The library is `no_std`. With no features, nothing in it allocates or panics, and a program pays
//! only for the calls that it makes: the five above take 4.6 KB of WebAssembly (see `docs/embedding.md`). Each
//! game's module shows a whole game played with such calls. To depend on that core alone:
//!
//! ```toml
//! nimsolve = { path = "path/to/nimsolve", default-features = false }
//! ```
//!
//! # The same verbs for both games
//!
//! | question | no allocator | with `alloc`, for any position |
//! |---|---|---|
//! | Who wins? | `winner` | `Solver::winner` |
//! | How? | `winning_move` | `Solver::solve` |
//! | How many positions are won? | [`modulo::count()`] | `Solver::count` |
//!
//! A call with no allocator answers from a formula or from the table, and returns an [`Error`]
//! where those end. A `Solver` searches, within a step limit, and keeps what it has found. Nothing
//! guesses.
//!
//! # Features
//!
//! With no features there is no dependency. The default is `cli`, which turns on all the others.
//! A feature adds calls or a form of the table. It never changes an algorithm or an answer.
//!
//! | feature | adds | crates at run time |
//! |---|---|---|
//! | `bitset` | a table verdict from one bit check, for 8 KiB of data | none |
//! | `map` | a losing set's defence from a perfect-hash map | phf |
//! | `alloc` | the two `Solver`s, and the losing sets past the table | hashbrown |
//! | `bigint` | `alloc`, and exact counts | num-bigint |
//! | `std` | `alloc`, and exporting the table | no more |
//! | `audit` | `std`, and verifying the table, its exports and the answers | csv, encoding_rs |
//! | `cli` | the `nimsolve` binary | several |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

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

#[cfg(feature = "alloc")]
pub use answer::Solution;
pub use answer::{Method, Winner};
#[cfg(feature = "alloc")]
pub use budget::DEFAULT_MAX_STEPS;
pub use error::Error;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
struct Docs;
