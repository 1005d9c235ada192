/* Solves ARC134 E through the C library. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "nimsolve.h"

int main(void) {
    size_t len, read = 0;
    if (scanf("%zu", &len) != 1) return 1;
    uint64_t *bounds = calloc(len, sizeof *bounds);
    while (bounds && read < len && scanf("%" SCNu64, &bounds[read]) == 1) read++;
    int64_t count = read == len ? nimsolve_modulo_count(bounds, len, 998244353) : -1;
    free(bounds);
    if (count < 0) return 1;
    printf("%" PRId64 "\n", count);
    return 0;
}
