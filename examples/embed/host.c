/* Checks real answers through the static library. */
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
    uint64_t bounds[20], after[3];
    for (int i = 0; i < 20; i++) bounds[i] = 200;
    assert(nimsolve_modulo_count((uint64_t[]){3}, 1, PRIME) == 1);
    assert(nimsolve_modulo_count((uint64_t[]){5, 10}, 2, PRIME) == 47);
    assert(nimsolve_modulo_count(bounds, 20, PRIME) == 273710435);
    assert(nimsolve_modulo_count(bounds, 20, 0) == NIMSOLVE_BAD_ARGUMENT);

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
