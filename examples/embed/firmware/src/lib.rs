//! What the firmware images share: their input, their output and their exit, all by semihosting,
//! through which a debugger or an emulator serves a program.

#![no_std]

use core::arch::asm;
use core::ops::Range;

/// The addresses of the stack, as in `link.x`. The rest of the RAM follows it.
pub const STACK: Range<usize> = 0x2000_0000..0x2000_2000;

// Semihosting's operations, and then its reasons for an exit.
const OPEN: usize = 0x01;
const WRITE_CHARACTER: usize = 0x03;
const READ: usize = 0x06;
const EXIT: usize = 0x18;
const APPLICATION_EXIT: usize = 0x2_0026;
const RUN_TIME_ERROR: usize = 0x2_0023;

/// The bytes of the host's standard input.
pub fn input() -> impl Iterator<Item = u8> {
    let (name, for_reading) = (c":tt", 0);
    let arguments = [name.as_ptr() as usize, for_reading, name.count_bytes()];
    let file = semihost(OPEN, arguments.as_ptr() as usize);
    core::iter::from_fn(move || {
        let mut byte = 0;
        let arguments = [file, &raw mut byte as usize, 1];
        let unread = semihost(READ, arguments.as_ptr() as usize);
        (unread == 0).then_some(byte)
    })
}

/// Writes one byte to the host's console.
pub fn print(byte: u8) {
    semihost(WRITE_CHARACTER, &raw const byte as usize);
}

/// Ends the run. If all was `right`, it first prints a dot for each 4 bytes of stack that were
/// used.
pub fn finish(right: bool) -> ! {
    if right {
        // QEMU starts with RAM zeroed, so the deepest word that is not zero shows how far the stack
        // went.
        // SAFETY: these addresses are RAM.
        let unused = |&address: &usize| unsafe { (address as *const u32).read_volatile() } == 0;
        STACK.step_by(4).skip_while(unused).for_each(|_| print(b'.'));
    }
    exit(right)
}

/// Ends the run. The emulator exits with 0 on `success`, and otherwise with 1.
pub fn exit(success: bool) -> ! {
    loop {
        semihost(EXIT, if success { APPLICATION_EXIT } else { RUN_TIME_ERROR });
    }
}

fn semihost(operation: usize, argument: usize) -> usize {
    let result;
    // SAFETY: the host touches only the memory that `argument` describes.
    unsafe { asm!("bkpt 0xab", inout("r0") operation => result, in("r1") argument) };
    result
}

#[unsafe(no_mangle)]
extern "C" fn fault() -> ! {
    exit(false)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        /// Defined nowhere, so the link succeeds only if the optimiser has removed every call.
        safe fn a_panic_is_reachable();
    }
    if cfg!(feature = "no-panic") {
        a_panic_is_reachable();
    }
    exit(false)
}
