/* Makes every call of the header, with numbers that a narrower type would change. `check-counts`
 * has more for the count, and `walk.c` for the table. */
#undef NDEBUG
#include <assert.h>

#include "nimsolve.h"

#define PRIME 998244353
#define TWO_32 ((uint64_t)1 << 32)
#define TWO_63 ((uint64_t)1 << 63)

static void modulo_verdicts_and_moves(void) {
    assert(nimsolve_modulo_winner(NULL, 0) == NIMSOLVE_FIRST);
    assert(nimsolve_modulo_winner((uint64_t[]){4, 8}, 2) == NIMSOLVE_SECOND);
    assert(nimsolve_modulo_winner((uint64_t[]){4, TWO_32 + 8, 1}, 3) == NIMSOLVE_FIRST);
    assert(nimsolve_modulo_winner((uint64_t[]){12, 12 * TWO_32 + 24}, 2) == NIMSOLVE_PAST_TABLE);

    assert(nimsolve_modulo_move((uint64_t[]){12, 24, 36}, 3) == 36);
    assert(nimsolve_modulo_move((uint64_t[]){TWO_32 + 1}, 1) == 2);
    assert(nimsolve_modulo_move((uint64_t[]){12, 204}, 2) == NIMSOLVE_PAST_TABLE);
}

static void modulo_counts(void) {
    assert(nimsolve_modulo_count((uint64_t[]){5, 10}, 2, PRIME) == 47);
    assert(nimsolve_modulo_count((uint64_t[]){5, 10}, 2, 0) == NIMSOLVE_BAD_ARGUMENT);
    assert(nimsolve_modulo_count((uint64_t[]){12, 204}, 2, PRIME) == NIMSOLVE_PAST_TABLE);
    assert(nimsolve_modulo_count((uint64_t[]){0, 204}, 2, PRIME) == 0);
    assert(nimsolve_modulo_count(NULL, 0, PRIME) == 1);
    /* Of the 5 * 2^32 boards, only (1, 1), (2, 2) and (4, 8) are lost. */
    assert(nimsolve_modulo_count((uint64_t[]){5, TWO_32}, 2, 4000000000) == 1474836477);
    assert(nimsolve_modulo_count((uint64_t[]){5, TWO_32}, 2, 3600000000) == 3474836477);
}

static void modulo_play(void) {
    uint64_t board[] = {3 * TWO_32 + 7, 5};
    assert(nimsolve_modulo_play(board, 2, 4 * TWO_32 + 1) == 0);
    assert(nimsolve_modulo_play(board, 2, 2 * TWO_32 + 1) == 1);
    assert(board[0] == TWO_32 + 6 && board[1] == 5);

    assert(nimsolve_modulo_stall((uint64_t[]){12, 24}, 2) == 5);
    assert(nimsolve_modulo_stall((uint64_t[]){UINT64_MAX - 3}, 1) == UINT64_MAX - 15);
    assert(nimsolve_modulo_stall(NULL, 0) == 0);

    /* {36, 72, 84, 108, 120, 144, 156, 180, 192} */
    assert(nimsolve_table_plies(0xdb64) == 9);
}

static void moore_verdicts_and_moves(void) {
    uint64_t after[3];
    const uint64_t heaps[] = {3 * TWO_32, 4 * TWO_32, 5 * TWO_32};
    assert(nimsolve_moore_move(heaps, 3, 2, after) == NIMSOLVE_FIRST);
    assert(after[0] == 3 * TWO_32 && after[1] == 3 * TWO_32 && after[2] == 3 * TWO_32);
    assert(nimsolve_moore_move(heaps, 3, TWO_32 + 2, after) == NIMSOLVE_FIRST);
    assert(after[0] == 0 && after[1] == 0 && after[2] == 0);
    assert(nimsolve_moore_move((uint64_t[]){TWO_63, TWO_63}, 2, 1, after) == NIMSOLVE_SECOND);
    assert(nimsolve_moore_move(heaps, 3, 0, after) == NIMSOLVE_BAD_ARGUMENT);

    assert(nimsolve_moore_winner((uint64_t[]){TWO_63, TWO_63}, 2, 1) == NIMSOLVE_SECOND);
    assert(nimsolve_moore_winner((uint64_t[]){TWO_63, TWO_63}, 2, TWO_32 + 1) == NIMSOLVE_FIRST);
    assert(nimsolve_moore_winner(heaps, 3, 0) == NIMSOLVE_BAD_ARGUMENT);
}

static void moore_play(void) {
    uint64_t heaps[] = {TWO_32, TWO_32}, columns[128];
    assert(nimsolve_moore_check(heaps, 2, TWO_32 + 1, (uint64_t[]){0, 0}) == 0);
    assert(nimsolve_moore_check(heaps, 2, 1, heaps) == 1);
    assert(nimsolve_moore_check(heaps, 2, 1, (uint64_t[]){0, 0}) == 2);
    assert(nimsolve_moore_check(heaps, 2, 1, (uint64_t[]){TWO_32, TWO_63}) == 3);
    assert(nimsolve_moore_check(heaps, 2, 0, heaps) == NIMSOLVE_BAD_ARGUMENT);

    assert(nimsolve_moore_columns(heaps, 2, TWO_32 + 1, columns) == 0);
    for (int i = 0; i < 128; i++) assert(columns[i] == (i % 64 == 32 ? 2 : 0));
    assert(nimsolve_moore_columns(heaps, 2, 1, columns) == 0);
    for (int i = 0; i < 128; i++) assert(columns[i] == (i == 32 ? 2 : 0));
    assert(nimsolve_moore_columns(heaps, 2, 0, columns) == NIMSOLVE_BAD_ARGUMENT);

    assert(nimsolve_moore_stall(heaps, 2, TWO_32) == 1);
    assert(heaps[0] + heaps[1] == 2 * TWO_32 - 1);
    assert(nimsolve_moore_stall(NULL, 0, 1) == 0);
    assert(nimsolve_moore_stall(heaps, 2, 0) == NIMSOLVE_BAD_ARGUMENT);
}

int main(void) {
    modulo_verdicts_and_moves();
    modulo_counts();
    modulo_play();
    moore_verdicts_and_moves();
    moore_play();
    return 0;
}
