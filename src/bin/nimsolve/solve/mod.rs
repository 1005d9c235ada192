//! `solve`: who wins a position, how, and why.

mod columns;
pub mod modulo;
pub mod moore;
mod reason;
