"""A contestant's solution to Moore's Nim: moore.py [--moves] [--bug BUG]"""

import argparse
import sys


def balance(heaps: list[int], k: int, bits: int) -> list[int]:
    """The heaps after a winning move, or unchanged. It takes from the last heaps that it can."""
    after = list(heaps)
    chosen: list[int] = []
    for bit in reversed(range(bits)):
        ones = [i for i in reversed(range(len(after))) if after[i] >> bit & 1]
        excess = len(ones) % (k + 1)
        if len(chosen) + excess <= k:
            chosen += ones[:excess]
            for i in ones[:excess]:
                after[i] = after[i] >> bit + 1 << bit + 1
        else:
            for i in chosen[: k + 1 - excess]:
                after[i] |= 1 << bit
    return after


parser = argparse.ArgumentParser()
parser.add_argument("--moves", action="store_true")
parser.add_argument("--bug", choices=["xor", "30-bits", "16-bit-k", "lazy-move"])
args = parser.parse_args()

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n, k = next(numbers), next(numbers)
    heaps = [next(numbers) for _ in range(n)]
    k = {"xor": 1, "16-bit-k": k % 2**16}.get(args.bug, k)
    after = balance(heaps, k, 30 if args.bug == "30-bits" else max(heaps).bit_length())
    print("Second" if after == heaps else "First")
    if args.moves and after != heaps:
        if args.bug == "lazy-move":  # Legal, but it empties the heaps that it should only lower.
            after = [old if old == new else 0 for old, new in zip(heaps, after, strict=True)]
        print(*after)
