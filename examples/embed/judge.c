/* Solves ARC134 E through the C library. Newlib may lack %zu and the macros of inttypes.h. */
#include <stdio.h>
#include <stdlib.h>

#include "nimsolve.h"

int main(void) {
    unsigned long len, read = 0;
    unsigned long long bound;
    if (scanf("%lu", &len) != 1) return 1;
    uint64_t *bounds = calloc(len, sizeof *bounds);
    while (bounds && read < len && scanf("%llu", &bound) == 1) bounds[read++] = bound;
    long long count = read == len ? nimsolve_modulo_count(bounds, len, 998244353) : -1;
    free(bounds);
    if (count < 0) return 1;
    printf("%lld\n", count);
    return 0;
}
