//! The arithmetic that counts are made in.
//!
//! Both games are counted with `+`, `-` and `×` alone, so one algorithm serves every modulus,
//! prime or not, and exact integers too.
//!
//! ```
//! use core::num::NonZero;
//! use nimsolve::{modulo, ring::Mod32};
//!
//! assert_eq!(modulo::count(&Mod32::CONTEST, &[5, 10])?.first, 47);
//! assert_eq!(modulo::count(&Mod32(NonZero::new(10).unwrap()), &[5, 10])?.first, 7);
//! # Ok::<(), nimsolve::Error>(())
//! ```

use core::num::NonZero;

/// The integers of [`Exact`].
#[cfg(feature = "bigint")]
pub use num_bigint::BigInt;

use crate::divide::divide;

/// How many positions there are, and how many of them each player wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count<N> {
    /// All the positions.
    pub total: N,
    /// Those that the player to move wins.
    pub first: N,
    /// Those that the player to move loses.
    pub second: N,
}

impl<N: Clone> Count<N> {
    pub(crate) fn from_losses(ring: &impl Ring<Number = N>, total: N, second: N) -> Self {
        let mut first = total.clone();
        ring.sub(&mut first, &second);
        Self { total, first, second }
    }
}

/// A kind of integer arithmetic. Each operation updates its first argument in place.
///
/// This trait is sealed: only the types of this module implement it.
pub trait Ring: sealed::Cost {
    /// An integer in this arithmetic.
    type Number: Clone + PartialEq;

    /// Zero.
    const ZERO: Self::Number;

    /// `value` in this arithmetic.
    fn number(&self, value: u64) -> Self::Number;

    /// `sum += term`
    fn add(&self, sum: &mut Self::Number, term: &Self::Number);

    /// `difference -= term`
    fn sub(&self, difference: &mut Self::Number, term: &Self::Number);

    /// `product *= factor`
    fn mul(&self, product: &mut Self::Number, factor: &Self::Number);

    /// The product of `factors`, which is 1 if there are none.
    fn product(&self, factors: impl Iterator<Item = u64>) -> Self::Number {
        let mut product = self.number(1);
        for factor in factors {
            self.mul(&mut product, &self.number(factor));
        }
        product
    }

    /// `base` to the power `exponent`.
    fn pow(&self, mut base: Self::Number, mut exponent: u64) -> Self::Number {
        let mut power = self.number(1);
        loop {
            if exponent % 2 == 1 {
                self.mul(&mut power, &base);
            }
            exponent /= 2;
            if exponent == 0 {
                return power;
            }
            let copy = base.clone();
            self.mul(&mut base, &copy);
        }
    }
}

mod sealed {
    /// What a ring tells the counts about itself, and no one else.
    pub trait Cost {
        /// The steps that one multiplication takes, given how many bits its factors would have if
        /// they were exact. Counts add these up to refuse a job before they start it.
        fn steps(&self, _bits: u64, _other_bits: u64) -> u64 {
            1
        }

        /// The most memory that a number takes, given how many bits it would have if it were exact.
        fn bytes(&self, _bits: u64) -> u64 {
            8
        }
    }
}

/// Arithmetic modulo a 32-bit number: the least code on a 32-bit target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mod32(pub NonZero<u32>);

/// Arithmetic modulo a 64-bit number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mod64(pub NonZero<u64>);

/// `$remainder` reduces a number of twice the word's width.
macro_rules! modular_ring {
    ($name:ident, $word:ty, $double:ty, $remainder:expr) => {
        impl $name {
            #[inline]
            fn reduce(&self, number: $double) -> $word {
                $remainder(number, NonZero::<$double>::from(self.0)) as $word
            }
        }

        impl sealed::Cost for $name {}

        impl Ring for $name {
            type Number = $word;

            const ZERO: $word = 0;

            #[inline]
            fn number(&self, value: u64) -> $word {
                self.reduce(value.into())
            }

            #[inline]
            fn add(&self, sum: &mut $word, term: &$word) {
                *sum = self.reduce(<$double>::from(*sum) + <$double>::from(*term));
            }

            #[inline]
            fn sub(&self, difference: &mut $word, term: &$word) {
                self.add(difference, &(self.0.get() - self.reduce((*term).into())));
            }

            #[inline]
            fn mul(&self, product: &mut $word, factor: &$word) {
                *product = self.reduce(<$double>::from(*product) * <$double>::from(*factor));
            }
        }
    };
}

modular_ring!(Mod32, u32, u64, |number, modulus| divide(number, modulus).1);
modular_ring!(Mod64, u64, u128, |number, modulus| number % modulus);

impl Mod32 {
    /// Modulo 998244353, as ARC134 E asks.
    pub const CONTEST: Self = Self(NonZero::new(998_244_353).unwrap());
}

/// Exact arithmetic, on big integers.
///
/// ```
/// use nimsolve::{modulo, ring::Exact};
///
/// assert_eq!(modulo::count(&Exact, &[200; 10])?.second, 4_481_629_158u64.into());
/// # Ok::<(), nimsolve::Error>(())
/// ```
#[cfg(feature = "bigint")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exact;

#[cfg(feature = "bigint")]
impl Ring for Exact {
    type Number = BigInt;

    const ZERO: BigInt = BigInt::ZERO;

    fn number(&self, value: u64) -> BigInt {
        value.into()
    }

    fn add(&self, sum: &mut BigInt, term: &BigInt) {
        *sum += term;
    }

    fn sub(&self, difference: &mut BigInt, term: &BigInt) {
        *difference -= term;
    }

    fn mul(&self, product: &mut BigInt, factor: &BigInt) {
        *product *= factor;
    }

    /// Multiplies as a balanced tree: a running product would take quadratic time.
    fn product(&self, factors: impl Iterator<Item = u64>) -> BigInt {
        let mut subtrees = alloc::vec::Vec::<BigInt>::new();
        for factor in factors {
            let mut product = BigInt::from(factor);
            while let Some(smaller) = subtrees.pop_if(|last| last.bits() <= product.bits()) {
                product *= smaller;
            }
            subtrees.push(product);
        }
        subtrees.iter().rev().product()
    }
}

#[cfg(feature = "bigint")]
impl sealed::Cost for Exact {
    /// Toom-3 takes about `long × √short` word operations, and an allocation comes on top.
    fn steps(&self, bits: u64, other_bits: u64) -> u64 {
        let (long, short) = (bits.max(other_bits) / 64 + 1, bits.min(other_bits) / 64 + 1);
        long.saturating_mul((short / 4 + 1).min(2 * short.isqrt())).saturating_add(6)
    }

    /// The digits, with room to grow, and the number's header and the allocator's.
    fn bytes(&self, bits: u64) -> u64 {
        bits / 6 + 64
    }
}
