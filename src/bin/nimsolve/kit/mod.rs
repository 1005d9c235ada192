//! The problem setter's commands: `gen`, `validate` and `check`.

pub mod check;
pub mod generate;
pub mod validate;

/// The size of a contest input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub cases: u64,
    /// The most numbers in a case. As a contest's limit, also the most in all the cases together.
    pub numbers: u64,
    /// The largest number.
    pub max: u64,
}

/// ARC134 E's constraints.
pub const MODULO_LIMITS: Size = Size { cases: 1, numbers: 200, max: 200 };

/// The constraints on Moore's Nim.
pub const MOORE_LIMITS: Size = Size { cases: 100_000, numbers: 200_000, max: 10u64.pow(18) };
