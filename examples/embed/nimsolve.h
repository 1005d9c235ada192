/* Modulo Nim and Moore's Nim, with no allocator and no state.
 *
 * Each pointer must be valid for `len` numbers, or may be null if `len` is 0.
 * A buffer that is written must overlap no other argument. */
#ifndef NIMSOLVE_H
#define NIMSOLVE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    NIMSOLVE_FIRST = 1,        /* The player to move wins. */
    NIMSOLVE_SECOND = 0,       /* The player to move loses. */
    NIMSOLVE_PAST_TABLE = -1,  /* The answer depends on multiples of 12 above 192. */
    NIMSOLVE_BAD_ARGUMENT = -2 /* k or m is 0. */
};

/* FIRST, SECOND or PAST_TABLE. */
int32_t nimsolve_modulo_winner(const uint64_t *board, size_t len);

/* A winning modulus; 0 if the board is lost or all zeros; or PAST_TABLE. */
int32_t nimsolve_modulo_move(const uint64_t *board, size_t len);

/* The boards with number i in 1..bounds[i] that First wins, mod m. PAST_TABLE
 * if a bound is above 203 and none is below 12.
 *
 * A bound of 0 allows no board, so the count is 0. With `len` 0 there is one
 * board, the empty one, and First wins it. */
int64_t nimsolve_modulo_count(const uint64_t *bounds, size_t len, uint32_t m);

/* FIRST or SECOND, when a move takes from 1 to k heaps. */
int32_t nimsolve_moore_winner(const uint64_t *heaps, size_t len, uint64_t k);

/* FIRST, with the heaps after a winning move in `after`; or SECOND. */
int32_t nimsolve_moore_move(const uint64_t *heaps, size_t len, uint64_t k, uint64_t *after);

/* The released libraries have the calls below too. A build from the sources has
 * them only with the `play` feature. */

/* Makes a move and returns 1, or returns 0 if the move is illegal. */
int32_t nimsolve_modulo_play(uint64_t *board, size_t len, uint64_t modulus);

/* A legal modulus that puts up a fight: the longest defence of a lost board,
 * where the table knows it. 0 if the board is all zeros. */
uint64_t nimsolve_modulo_stall(const uint64_t *board, size_t len);

/* The plies that best play lasts, on the set with 12(i + 1) for each bit i. */
int32_t nimsolve_table_plies(uint16_t mask);

/* 0 for a legal move; 1 if it takes nothing; 2 if it takes from too many
 * heaps; 3 if a heap grows. */
int32_t nimsolve_moore_check(const uint64_t *before, size_t len, uint64_t k, const uint64_t *after);

/* Takes as little as possible and returns 1, or returns 0 if the game is over. */
int32_t nimsolve_moore_stall(uint64_t *heaps, size_t len, uint64_t k);

/* Writes 128 numbers and returns 0: the ones in each bit column, lowest first,
 * and then each of those counts mod k + 1. */
int32_t nimsolve_moore_columns(const uint64_t *heaps, size_t len, uint64_t k, uint64_t *out);

#ifdef __cplusplus
}
#endif

#endif
