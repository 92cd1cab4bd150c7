"""Print what hostile messages cost to read and to cut into words, at two sizes.

    python -m benchmarks.hostile [SHAPE...]

The larger size is ten times the smaller, so a cost that is linear grows tenfold at most, and one
that is bounded hardly at all. Times are CPU milliseconds, with caches that have not met the text.
"""

import sys
import time
from collections.abc import Callable

from kit.hostile import SHAPES
from spamd.message.canonical import canonical
from spamd.message.reader import parse
from spamd.text import Tokeniser

SIZES = (2_500_000, 25_000_000)


def milliseconds(work: Callable[[bytes], object], raw: bytes) -> float:
    start = time.process_time()
    work(raw)
    return (time.process_time() - start) * 1000


def main() -> None:
    tokeniser = Tokeniser()
    tokeniser.words("預先載入")  # loads the dictionary

    def read_words(raw: bytes) -> None:
        message = parse(raw)
        tokeniser.words(f"{message.subject}\n{message.text}")

    print(f"{'shape':26}{'2.5 MB':>8}{'25 MB':>8}{'lesson':>8}")
    for name in sys.argv[1:] or SHAPES:
        small, large = map(SHAPES[name], SIZES)
        costs = [milliseconds(read_words, small), milliseconds(read_words, large)]
        costs.append(milliseconds(canonical, large))
        print(f"{name:26}" + "".join(f"{cost:8.1f}" for cost in costs), flush=True)


if __name__ == "__main__":
    main()
