/* ARC134 E in C99. It needs the table of losing sets above it:
 *
 *     nimsolve table export --format c | cat - modulo.c > submission.c
 *
 * It counts the boards that the first player loses, and subtracts them from all boards. */
#include <stdint.h>
#include <stdio.h>

enum { PRIME = 998244353, TWELVES = 16, LARGEST_BOUND = 12 * TWELVES + 11 };

static int64_t power(int64_t base, int exponent) {
    int64_t result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % PRIME)
        if (exponent % 2 == 1) result = result * base % PRIME;
    return result;
}

/* The boards whose set of numbers is exactly `mask`, by inclusion and exclusion over its subsets.
 * `allowing[j]` is the number of bounds that allow exactly j multiples of 12. */
static int64_t boards_showing(int mask, const int *allowing) {
    /* ways[size] is the signed sum over the subsets of that size, among the members seen so far. */
    int64_t ways[TWELVES + 1] = {1}, boards = 0;
    for (int j = 0; j <= TWELVES; j++) {
        int member = j > 0 && (mask >> (j - 1) & 1);
        for (int size = j; size >= 0; size--) {
            /* A member joins a subset, or stays out and flips its sign. */
            if (member) ways[size] = (size > 0 ? ways[size - 1] : 0) - ways[size];
            ways[size] = ways[size] * power(size, allowing[j]) % PRIME;
        }
    }
    for (int size = 0; size <= TWELVES; size++) boards += ways[size];
    return boards;
}

int main(void) {
    int n, least = LARGEST_BOUND, from_eight = 0, allowing[TWELVES + 1] = {0};
    int64_t all = 1;
    if (scanf("%d", &n) != 1 || n < 1) return 1;
    for (int i = 0, bound; i < n; i++) {
        if (scanf("%d", &bound) != 1 || bound < 1 || bound > LARGEST_BOUND) return 1;
        if (bound < least) least = bound;
        from_eight += bound >= 8;
        allowing[bound / 12]++;
        all = all * bound % PRIME;
    }

    /* The board of 1s, the board of 2s, and the boards of 4s and 8s that have both. */
    int64_t lost = 1 + (least >= 2);
    if (least >= 4) lost += power(2, from_eight) - 1 - (least >= 8);
    for (int i = 0; i < NIMSOLVE_LOSING_COUNT; i++)
        lost += boards_showing(NIMSOLVE_LOSING_MASKS[i], allowing);

    printf("%d\n", (int)(((all - lost) % PRIME + PRIME) % PRIME));
    return 0;
}
