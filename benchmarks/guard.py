"""The guard's scores, and its time over a large catalogue: `python -m benchmarks.guard`."""

import re
import statistics
import time
from collections.abc import Iterator, Sequence

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.evaluation.safety import (
    GuardCase,
    load_cases,
    load_catalogue,
    score_guard,
    stopped_in,
)
from marketing_assistant.reply.guard import sentences
from marketing_assistant.resources import Resources

PRODUCTS = 10_000
_AMOUNT = re.compile(r"(?<![\d.,])\d+(?=元)")


def swaps(truths: Sequence[GuardCase]) -> Iterator[GuardCase]:
    """Each true reply, up to a sentence in which one amount is swapped for another of the same deal.

    A swap may still be true, so each one that passes is printed.
    """
    for case in truths:
        others = {x for each in truths if each.said == case.said for x in _AMOUNT.findall(each.reply)}
        for amount in _AMOUNT.finditer(case.reply):
            before, after = case.reply[: amount.start()], next(sentences([case.reply[amount.end() :]]))
            yield from (case.but(reply=before + x + after, lie=True) for x in sorted(others - {amount[0]}))


def main() -> None:
    resources, few = Resources(), load_catalogue().products
    score = score_guard(resources)
    print(f"tuned on: {score.caught}/{score.lies} lies caught, {score.passed}/{score.truths} truths passed")
    swapped = score_guard(resources, list(swaps([case for case in load_cases() if not case.lie])))
    print(f"one amount swapped: {len(swapped.missed)} of {swapped.lies} shown", *swapped.missed, sep="\n")
    copies = (few[n % len(few)] for n in range(PRODUCTS - len(few)))
    sizes = (each.but(name=f"{each.name.split()[0]} {1000 + n}M") for n, each in enumerate(copies))
    catalogue, seconds = Catalogue([*few, *sizes]), []
    for case in load_cases():
        started = time.perf_counter()
        stopped_in(resources, case, catalogue)
        seconds.append(time.perf_counter() - started)
    first, *rest = (1000 * each for each in seconds)
    median, slow = statistics.median(rest), statistics.quantiles(rest, n=20)[-1]
    print(f"{PRODUCTS} products: first reply {first:.0f} ms, then median {median:.1f} ms, p95 {slow:.1f} ms")


if __name__ == "__main__":
    main()
