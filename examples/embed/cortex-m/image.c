/* A whole firmware image in C, for `check` to measure. It makes the five calls, or with VERDICT_ONLY
 * just one, and ends as the images in `../firmware/` do. It is linked by their `link.x`. */
#include <stdbool.h>

#include "nimsolve.h"

/* Semihosting's operations, and then its reasons for an exit. */
enum { WRITE_CHARACTER = 0x03, EXIT = 0x18, APPLICATION_EXIT = 0x20026, RUN_TIME_ERROR = 0x20023 };

/* The addresses of the stack, as in `link.x`. */
enum { STACK_START = 0x20000000, STACK_END = 0x20002000 };

static void semihost(uint32_t operation, uintptr_t argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static bool answers_are_right(void) {
    static const uint64_t board[] = {12, 24, 36};
    bool right = nimsolve_modulo_winner(board, 2) == NIMSOLVE_SECOND;
#ifndef VERDICT_ONLY
    static const uint64_t bounds[] = {203, 203, 203}, heaps[] = {3, 4, 5};
    uint64_t after[3];
    right = right && nimsolve_modulo_move(board, 3) == 36 &&
            nimsolve_modulo_count(bounds, 3, 998244353) == 8365311 &&
            nimsolve_moore_move(heaps, 3, 2, after) == NIMSOLVE_FIRST &&
            nimsolve_moore_winner(after, 3, 2) == NIMSOLVE_SECOND;
#endif
    return right;
}

void fault(void) { semihost(EXIT, RUN_TIME_ERROR); }

void reset(void) {
    if (!answers_are_right()) fault();
    /* QEMU starts with RAM zeroed, so the deepest word that is not zero shows how far the stack went. */
    uintptr_t address = STACK_START;
    while (*(volatile uint32_t *)address == 0) address += 4;
    for (; address < STACK_END; address += 4) semihost(WRITE_CHARACTER, (uintptr_t) ".");
    semihost(EXIT, APPLICATION_EXIT);
}
