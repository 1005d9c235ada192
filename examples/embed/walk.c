/* Prints the table through the C library, as `nimsolve table export --format csv` does. */
#include <stdio.h>

#include "nimsolve.h"

int main(void) {
    puts("mask,board,winner,modulus,plies");
    for (unsigned long mask = 0; mask < 65536; mask++) {
        uint64_t board[16] = {0};
        size_t len = 0;
        printf("%lu,", mask);
        for (int bit = 0; bit < 16; bit++) {
            if (!(mask >> bit & 1)) continue;
            printf(len ? " %d" : "%d", 12 * (bit + 1));
            board[len++] = 12 * (bit + 1);
        }

        int32_t winner = nimsolve_modulo_winner(board, len);
        long long modulus = nimsolve_modulo_move(board, len);
        if (winner == NIMSOLVE_SECOND && modulus == 0) {
            printf(",Second,");
            modulus = nimsolve_modulo_stall(board, len);
        } else {
            printf(winner == NIMSOLVE_FIRST ? ",First," : ",neither won nor lost,");
        }
        if (modulus) printf("%lld", modulus);
        printf(",%ld\n", (long)nimsolve_table_plies(mask));
    }
    return 0;
}
