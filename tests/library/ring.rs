//! Modular arithmetic, on operands that are reduced or not.

use std::num::NonZero;

use nimsolve::ring::{Mod32, Mod64, Ring};

fn assert_arithmetic<R: Ring<Number: Copy + Into<u128>>>(
    ring: &R,
    m: u128,
    a: R::Number,
    b: R::Number,
) {
    let result = |operation: fn(&R, &mut R::Number, &R::Number)| {
        let mut number = a;
        operation(ring, &mut number, &b);
        number.into()
    };
    let (a, b): (u128, u128) = (a.into(), b.into());
    let expected = [(a + b) % m, (a + m - b % m) % m, a * b % m, u128::from(b as u64) % m];
    let given = [result(R::add), result(R::sub), result(R::mul), ring.number(b as u64).into()];
    assert_eq!(given, expected, "{a} and {b} mod {m}");
}

#[test]
fn every_operation_is_right_at_the_edges() {
    let edges =
        [0, 1, 2, 9, 10, 11, 19, 20, 25, 1 << 31, u32::MAX.into(), 1 << 63, u64::MAX - 1, u64::MAX];
    for m in edges.into_iter().filter_map(NonZero::new) {
        for (a, b) in edges.into_iter().flat_map(|a| edges.map(|b| (a, b))) {
            assert_arithmetic(&Mod64(m), m.get().into(), a, b);
            if let Ok(m) = NonZero::<u32>::try_from(m) {
                assert_arithmetic(&Mod32(m), m.get().into(), a as u32, b as u32);
            }
        }
    }
}
