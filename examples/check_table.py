"""Checks a csv from `nimsolve table export` against the rules alone: check_table.py TABLE.csv"""

import csv
import sys
from functools import lru_cache

# A board is its distinct non-zero numbers, ascending, as bytes.
REMAINDERS = {m: bytes(number % m for number in range(256)) for m in range(1, 193)}


def after(board: bytes, m: int) -> bytes:
    return bytes(sorted(set(board.translate(REMAINDERS[m])) - {0}))


def moves(board: bytes) -> range:
    return range(1, max(board, default=0) + 1)


@lru_cache(maxsize=1 << 20)
def lost(board: bytes) -> bool:
    """Whoever faces all zeros wins. Any other board is lost unless a move leaves a lost one."""
    return bool(board) and not any(lost(after(board, m)) for m in moves(board))


@lru_cache(maxsize=1 << 20)
def best(board: bytes) -> tuple[int, int]:
    """The plies and the smallest best move, when the winner hurries and the loser stalls."""
    plays = [(m, after(board, m)) for m in moves(board)]
    if lost(board):
        return max(((best(left)[0] + 1, m) for m, left in plays), key=lambda play: play[0])
    return min(((best(left)[0] + 1, m) for m, left in plays if lost(left)), default=(0, 0))


with open(sys.argv[1], newline="", encoding="utf-8-sig") as file:
    rows = list(csv.reader(file))
if rows[:1] != [["mask", "board", "winner", "modulus", "plies"]] or len(rows) != 1 + 2**16:
    sys.exit("expected the header and 65536 rows")
for mask, row in enumerate(rows[1:]):
    twelves = bytes(12 * (i + 1) for i in range(16) if mask >> i & 1)
    plies, modulus = best(twelves)
    winner = "Second" if lost(twelves) else "First"
    right = [str(mask), " ".join(map(str, twelves)), winner, str(modulus or ""), str(plies)]
    if row != right:
        sys.exit(f"found {row}, but the rules give {right}")
print("All 65536 rows follow from the rules.")
