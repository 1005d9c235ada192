//! Solves ARC134 E on a Cortex-M0, from the host's standard input.
//!
//! The bounds go in the RAM after the stack. A micro:bit has room there for 1,024, and one more is
//! a hard fault, which ends the run with a failure.

#![no_std]
#![no_main]

use nimsolve::modulo;
use nimsolve::ring::Mod32;

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    firmware::exit(solve().map(print_number).is_some())
}

fn solve() -> Option<u32> {
    let mut input = firmware::input();
    let len = usize::try_from(read_number(&mut input)?).ok()?;
    let start = firmware::STACK.end as *mut u64;
    for index in 0..len {
        // SAFETY: nothing else uses this RAM, and a write past its end faults.
        unsafe { start.wrapping_add(index).write_volatile(read_number(&mut input)?) };
    }
    // SAFETY: all these numbers have just been written.
    let bounds = unsafe { core::slice::from_raw_parts(start, len) };
    Some(modulo::count(&Mod32::CONTEST, bounds).ok()?.first)
}

fn read_number(input: impl Iterator<Item = u8>) -> Option<u64> {
    let word = input.skip_while(u8::is_ascii_whitespace).take_while(u8::is_ascii_graphic);
    let mut digits = word.map(|byte| char::from(byte).to_digit(10).map(u64::from));
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit?))
}

fn print_number(number: u32) {
    if number >= 10 {
        print_number(number / 10);
    }
    firmware::print(b'0' + (number % 10) as u8);
}
