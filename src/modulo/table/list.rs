//! The packed list of the losing sets, which is the table's smallest form. `build.rs` compiles this
//! file too.
//!
//! The sets come in mask order. Each is one number: 8 × the gap from the mask before, plus half of
//! its plies, which are odd. A number is written in groups of 7 bits, highest first, and the top
//! bit of a byte says that another follows.
//!
//! ```text
//! set        mask  gap  plies  number  bytes
//! {12, 24}      3    3      3      25  0_0011001
//! {12, 36}      5    2      3      17  0_0010001
//! ```

use super::key::Twelves;

/// Each set in `bytes`, with its plies.
#[inline(always)]
pub fn unpack(bytes: &[u8]) -> impl Iterator<Item = (Twelves, u8)> {
    let (mut bytes, mut mask) = (bytes.iter(), 0u16);
    core::iter::from_fn(
        #[inline(always)]
        move || {
            let mut number = 0u32;
            loop {
                let byte = u32::from(*bytes.next()?);
                number = number << 7 | byte & 0x7f;
                if byte < 0x80 {
                    mask = mask.wrapping_add((number / 8) as u16);
                    return Some((Twelves(mask), (number % 8 * 2 + 1) as u8));
                }
            }
        },
    )
}
