"""A wrong solution to ARC134 E: it forgets that some boards of multiples of 12 lose."""

import math
import sys

bounds = [int(word) for word in sys.stdin.read().split()[1:]]
least = min(bounds)
lost = 1 + (least >= 2)
if least >= 4:
    lost += 2 ** sum(bound >= 8 for bound in bounds) - 1 - (least >= 8)
print((math.prod(bounds) - lost) % 998244353)
