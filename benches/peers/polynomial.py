"""Times one library on the product of two polynomials, for benches/polynomial.rs.

Usage: polynomial.py LIBRARY ROUNDS STEP. Reads a count and coefficient-exponent pairs from each of two lines.
Prints the best processor time, the product's length, and one of its terms in every STEP.
"""

import json
import sys
import time
from typing import Any

Terms = dict[tuple[int, ...], int]


def read(line: str) -> Terms:
    numbers = [int(word) for word in line.split()[1:]]
    return {(exponent,): value for value, exponent in zip(numbers[::2], numbers[1::2], strict=True)}


def ring(library: str) -> Any:
    if library == "sympy":
        import sympy

        return sympy.ring("x", sympy.ZZ)[0]
    import flint

    return flint.fmpq_mpoly_ctx.get(("x",), "lex")


def main() -> None:
    library, rounds, step = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    a, b = map(ring(library).from_dict, map(read, sys.stdin))
    seconds = []
    for _ in range(rounds):
        product = None  # Frees the last product outside the timing.
        start = time.process_time()
        product = a * b
        seconds.append(time.process_time() - start)
    assert product is not None
    if library == "sympy":
        sample = sorted(product.items(), reverse=True)[::step]
    else:
        sample = [(product.monomial(at), product.coefficient(at)) for at in range(0, len(product), step)]
    terms = [(int(value), int(exponent)) for (exponent,), value in sample]
    print(json.dumps({"seconds": min(seconds), "count": len(product), "terms": terms}))


if __name__ == "__main__":
    main()
