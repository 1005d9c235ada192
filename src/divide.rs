//! Division of 64-bit numbers, in little code. `build.rs` compiles this file too.

use core::num::NonZero;

/// A microcontroller has no 64-bit division, and the compiler's routine for it takes about a
/// kilobyte.
const SMALL_CPU: bool = cfg!(all(target_os = "none", not(target_pointer_width = "64")));

/// The quotient and the remainder.
#[inline]
pub fn divide(number: u64, divisor: NonZero<u64>) -> (u64, u64) {
    if SMALL_CPU { long_division(number, divisor) } else { (number / divisor, number % divisor) }
}

/// Takes a step for each bit of the quotient.
fn long_division(mut rest: u64, divisor: NonZero<u64>) -> (u64, u64) {
    let (mut multiple, mut quotient) = (divisor.get(), 0);
    while multiple <= rest >> 1 {
        multiple <<= 1;
    }
    while multiple >= divisor.get() {
        quotient <<= 1;
        if multiple <= rest {
            rest -= multiple;
            quotient |= 1;
        }
        multiple >>= 1;
    }
    (quotient, rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_division_agrees_with_the_machine() {
        let near_powers =
            (0..64).flat_map(|bit| [-1, 0, 1].map(|by| (1u64 << bit).wrapping_add_signed(by)));
        let numbers = (0..300).chain(near_powers).chain([u64::MAX / 12, u64::MAX - 1, u64::MAX]);
        for divisor in numbers.clone().filter_map(NonZero::new) {
            for number in numbers.clone() {
                assert_eq!(long_division(number, divisor), (number / divisor, number % divisor));
            }
        }
    }
}
