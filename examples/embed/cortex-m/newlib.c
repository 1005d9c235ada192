/* Starts a program that uses newlib on a Cortex-M under QEMU. QEMU loads the program's data
 * straight into RAM, and serves its standard streams by semihosting. */
#include <stdint.h>
#include <unistd.h>

void _start(void);

static void reset(void) {
#ifdef __ARM_FP
    /* Switches the floating-point unit on. */
    *(volatile uint32_t *)0xe000ed88 = 0xf << 20;
    __asm__ volatile("dsb; isb");
#endif
    _start();
}

static void fault(void) { _exit(1); }

/* The stack's top, then reset, NMI and hard fault. */
__attribute__((section(".vectors"), used))
static void (*const vectors[])(void) = {(void (*)(void))0x20004000, reset, fault, fault};
