"""How understanding fares with no model: false raises, number forms, cross-validation and speed.

python -m benchmarks.understanding --unrelated crosswoz-openings.txt --numbers NumberModel.json
"""

import argparse
import json
import re
import statistics
import time
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

import yaml

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import Command, RaiseNeed, SetSlot, only
from marketing_assistant.dialogue.state import State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import SAMPLES, SHIPPED, Resources
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import numerals
from marketing_assistant.understanding.caution import cautious, changes_in
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.reducer import commands_of
from marketing_assistant.understanding.scoring.corpus import ExampleCorpus
from marketing_assistant.understanding.scoring.scorer import Scorer, train
from marketing_assistant.understanding.spans.parser import parse
from marketing_assistant.understanding.spans.vocabulary import Vocabulary

IN_A_SALE = State(needs={"surveillance": {"cameras": 8}}, recent=("surveillance",))
REPEATED = {
    "notes": "客户有3个直播间，每间2台设备，预算每月2000元。",
    "dictation": "要装八个摄像头存十五天宽带也想换成五百兆的",
    "digits": "1",
    "numerals": "一",
    "cues": "直播专线监控",
    "clauses": "3，",
    "english": "we need 3 cameras and a leased line ",
}


def false_raises(reader: LocalReader, path: Path) -> None:
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    raised = [line for line in lines if only(reader.read(line, State(), Catalogue()).commands, RaiseNeed)]
    print(f"{path.name}: {len(raised)} of {len(lines)} raise a scenario")
    for line in raised:
        print(f"  {line}")


def number_forms(path: Path) -> None:
    """Recognizers-Text's whole and decimal numbers. Fractions, powers, dozens, signs and 兆 are left out."""
    right = total = 0
    for spec in json.loads(path.read_text(encoding="utf-8-sig")):
        for result in spec["Results"]:
            resolution = result["Resolution"]
            value, text = float(resolution["value"].replace(",", "")), folded(result["Text"])
            if value >= 0 and not re.search(r"[/^e兆打对双]|分之|又|半", text):
                total += 1
                right += [numeral.value for numeral in numerals(text)] == [value]
    print(f"{path.name}: {right} of {total} numbers read exactly")


def milliseconds(reader: LocalReader, text: str, catalogue: Catalogue) -> float:
    started = time.process_time()
    reader.read(text, IN_A_SALE, catalogue)
    return 1000 * (time.process_time() - started)


def speed(reader: LocalReader) -> None:
    files = sorted((SHIPPED / "tests" / "conversations").glob("*.yaml"))
    cases = [case for path in files for case in yaml.safe_load(path.read_text(encoding="utf-8"))]
    messages = [turn["say"] for case in cases for turn in case["turns"]]
    for size in (0, 10_000):
        catalogue = Catalogue(Product(name=f"系列{n // 20}宽带 {n % 20 + 1}0M") for n in range(size))
        for message in messages:  # Patterns compile on first use.
            milliseconds(reader, message, catalogue)
        cuts = statistics.quantiles([milliseconds(reader, m, catalogue) for m in messages], n=20)
        print(f"{size} products: median {cuts[9]:.1f} ms, p95 {cuts[18]:.1f} ms of CPU a message")
    for name, piece in REPEATED.items():
        times = [milliseconds(reader, (piece * n)[:n], catalogue) for n in (1000, 2000, 4000)]
        print(f"{name} at 1000, 2000 and 4000 characters:", ", ".join(f"{ms:.0f} ms" for ms in times))


def cross_validate(resources: Resources, folds: int) -> None:
    """Reads each freely written example with a scorer that was trained without it.

    A reading is right if it gives the commands that the example's own labels give. Each situation has a quote
    but no values, so a wrong first value counts as wrong but is never held back.
    """
    words, scenarios = Vocabulary(resources), resources.scenarios
    corpus, prices = ExampleCorpus(resources, words), SAMPLES / "products.csv"
    products = read_source(prices.name, prices.read_bytes(), resources).products
    pricer = Pricer(scenarios, Catalogue(products), date.today())
    free = {line for name in corpus.files if "/free-" in name for line in corpus.lines(name)}
    samples, counts = list(corpus.all()), Counter[str]()
    for fold in range(folds):
        held_back = {line for line in free if zlib.crc32(line.encode()) % folds == fold}
        scorer = Scorer(train((each for each in samples if each.source not in held_back), words), words)
        for sample in (each for each in samples if each.source in held_back):
            raised = sample.situation.raised[::-1]
            state = State(needs={intent: {} for intent in raised}, recent=raised)
            parsed = parse(sample.parse.source.typed, words, names_of(pricer.catalogue), pricer.today)
            if [span.start for span in parsed.spans] != [span.start for span in sample.parse.spans]:
                continue
            scores = scorer.score(parsed, sample.situation)
            known = (
                sample.situation,
                state,
                pricer.quote(state),
                pricer.catalogue,
                scenarios,
                words,
                pricer.today,
            )
            message = LabelledMessage(parsed, scores.best(), *known)
            subject = sample.labels.subject or message.labels.subject
            meant = commands_of(replace(message, labels=sample.labels._replace(subject=subject)))
            reading = cautious(message, scores)
            same = {each.but(words="") for each in reading.commands} == {each.but(words="") for each in meant}
            changed, wanted = (_effects(message, commands) for commands in (reading.commands, meant))
            counts.update(read=1, same_commands=same, same_deal=changed == wanted, sure=reading.sure)
            counts.update(
                unmeant_change=bool(changed - wanted), sure_but_other_deal=reading.sure and changed != wanted
            )
            counts.update(sure_but_other_commands=reading.sure and not same)
    print(f"{folds} folds:", dict(counts))


def _effects(message: LabelledMessage, commands: Sequence[Command]) -> set[Command]:
    values = (each.but(words="") for each in only(commands, SetSlot) if not each.hypothetical)
    raised = (
        each.but(words="") for each in only(commands, RaiseNeed) if each.intent not in message.state.needs
    )
    return {*changes_in(message, commands), *values, *raised}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unrelated", type=Path, nargs="*", default=[], help="messages, one a line")
    parser.add_argument("--numbers", type=Path, help="Recognizers-Text's Chinese NumberModel.json")
    parser.add_argument("--folds", type=int, help="cross-validate, which trains this many times")
    arguments = parser.parse_args()
    reader = LocalReader(Resources())
    for path in arguments.unrelated:
        false_raises(reader, path)
    if arguments.numbers:
        number_forms(arguments.numbers)
    if arguments.folds:
        cross_validate(Resources(), arguments.folds)
    speed(reader)


if __name__ == "__main__":
    main()
