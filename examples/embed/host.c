/* Checks real answers through the C library. `check-counts` has more for the count. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>

#include "nimsolve.h"

#define PRIME 998244353

static int losing_sets(void) {
    int losing = 0;
    for (uint32_t mask = 0; mask < 65536; mask++) {
        uint64_t board[16];
        for (int i = 0; i < 16; i++) board[i] = (mask >> i & 1) * 12 * (i + 1);
        losing += nimsolve_modulo_winner(board, 16) == NIMSOLVE_SECOND;
    }
    return losing;
}

int main(void) {
    uint64_t after[3];
    assert(nimsolve_modulo_count((uint64_t[]){5, 10}, 2, PRIME) == 47);
    assert(nimsolve_modulo_count((uint64_t[]){5, 10}, 2, 0) == NIMSOLVE_BAD_ARGUMENT);
    assert(nimsolve_modulo_count((uint64_t[]){12, 204}, 2, PRIME) == NIMSOLVE_PAST_TABLE);
    assert(nimsolve_modulo_count((uint64_t[]){0, 204}, 2, PRIME) == 0);
    assert(nimsolve_modulo_count(NULL, 0, PRIME) == 1);

    assert(losing_sets() == 265);
    assert(nimsolve_modulo_winner(NULL, 0) == NIMSOLVE_FIRST);
    assert(nimsolve_modulo_move((uint64_t[]){12, 24, 36}, 3) == 36);
    assert(nimsolve_modulo_move((uint64_t[]){12, 204}, 2) == NIMSOLVE_PAST_TABLE);

    assert(nimsolve_moore_move((uint64_t[]){3, 4, 5}, 3, 2, after) == NIMSOLVE_FIRST);
    assert(after[0] == 3 && after[1] == 3 && after[2] == 3);
    assert(nimsolve_moore_winner(after, 3, 2) == NIMSOLVE_SECOND);
    assert(nimsolve_moore_winner(after, 3, 0) == NIMSOLVE_BAD_ARGUMENT);
    puts("c: the answers are right");
    return 0;
}
