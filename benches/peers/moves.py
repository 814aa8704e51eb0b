"""Times DouZero's move generator, for benches/doudizhu.rs.

Reads one hand a line. Prints the seconds of the best round over all hands.
"""

import sys
import timeit

from douzero.env.move_generator import MovesGener

CODES = dict(zip("3456789TJQKA2BR", [*range(3, 15), 17, 20, 30], strict=True))


def main() -> None:
    hands = [[CODES[card] for card in line.strip()] for line in sys.stdin]
    print(min(timeit.repeat(lambda: [MovesGener(hand).gen_moves() for hand in hands], number=1, repeat=5)))


if __name__ == "__main__":
    main()
