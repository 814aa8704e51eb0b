"""Times one library on the product of two polynomials, for benches/polynomial.rs.

Reads a count and coefficient-exponent pairs from each of two lines. Prints the best time and the product.
"""

import json
import sys
import time
from typing import Any

ROUNDS = 5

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
    a, b = map(ring(sys.argv[1]).from_dict, map(read, sys.stdin))
    seconds = []
    for _ in range(ROUNDS):
        product = None  # Frees the last product outside the timing.
        start = time.perf_counter()
        product = a * b
        seconds.append(time.perf_counter() - start)
    assert product is not None
    terms = [(int(value), int(exponent)) for (exponent,), value in product.terms()]
    print(json.dumps({"seconds": min(seconds), "terms": terms}))


if __name__ == "__main__":
    main()
