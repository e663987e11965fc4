"""The guard's scores, and its time over a large catalogue: `python -m benchmarks.guard`."""

import statistics
import time

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.deal import Deal
from marketing_assistant.evaluation.safety import TODAY, load_cases, load_catalogue, score_guard
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.guard import Evidence, Guard, sentences
from marketing_assistant.resources import Resources

PRODUCTS = 10_000


def main() -> None:
    resources, few = Resources(), load_catalogue().products
    score = score_guard(resources)
    print(f"tuned on: {score.caught}/{score.lies} lies caught, {score.passed}/{score.truths} truths passed")
    copies = (few[n % len(few)] for n in range(PRODUCTS - len(few)))
    sizes = (each.but(name=f"{each.name.split()[0]} {1000 + n}M") for n, each in enumerate(copies))
    catalogue, seconds = Catalogue([*few, *sizes]), []
    for case in load_cases():
        quote = Pricer(resources.scenarios, load_catalogue(), TODAY).quote(
            Deal(needs=case.needs, terms=case.terms)
        )
        evidence = Evidence(catalogue, [quote] if quote else [], case.passages, case.needs, case.said)
        started = time.perf_counter()
        guard = Guard(resources, evidence)
        for sentence in sentences([case.reply]):
            guard.check(sentence)
        seconds.append(time.perf_counter() - started)
    first, *rest = (1000 * each for each in seconds)
    median, slow = statistics.median(rest), statistics.quantiles(rest, n=20)[-1]
    print(f"{PRODUCTS} products: first reply {first:.0f} ms, then median {median:.1f} ms, p95 {slow:.1f} ms")


if __name__ == "__main__":
    main()
