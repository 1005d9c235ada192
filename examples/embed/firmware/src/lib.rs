//! What the firmware images share: the report of their checks and of their stack use, by
//! semihosting.

#![no_std]

use core::arch::asm;

// The shim brings the panic handler, which fails the link if a panic can be reached.
use nimsolve_embed as _;

/// As in `link.x`.
const STACK_BOTTOM: usize = 0x2000_0000;
const STACK_BYTES: usize = 8192;

const WRITE_CHARACTER: usize = 0x03;
const EXIT: usize = 0x18;
const APPLICATION_EXIT: usize = 0x2_0026;
const RUN_TIME_ERROR: usize = 0x2_0023;

/// Ends the run. If all was `right`, it first prints a dot for each 4 bytes of stack that were
/// used.
pub fn finish(right: bool) -> ! {
    if !right {
        fault();
    }
    // QEMU starts with RAM zeroed, so the deepest word that is not zero shows how far the stack
    // went.
    let mut reached = false;
    for address in (STACK_BOTTOM / 4..(STACK_BOTTOM + STACK_BYTES) / 4).map(|word| 4 * word) {
        // SAFETY: these addresses are RAM.
        reached |= unsafe { (address as *const u32).read_volatile() } != 0;
        if reached {
            semihost(WRITE_CHARACTER, c".".as_ptr() as usize);
        }
    }
    exit(APPLICATION_EXIT)
}

#[unsafe(no_mangle)]
extern "C" fn fault() -> ! {
    exit(RUN_TIME_ERROR)
}

fn exit(reason: usize) -> ! {
    loop {
        semihost(EXIT, reason);
    }
}

fn semihost(operation: usize, argument: usize) {
    // SAFETY: the debugger only reads the text that `argument` may point to.
    unsafe { asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) };
}
