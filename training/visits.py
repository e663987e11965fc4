"""Whole visits, each message labelled with what it changes in the deal."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Payment
from marketing_assistant.catalog.product import ADD_ON
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.frozen import Frozen
from marketing_assistant.yaml_files import parse_yaml

FOLDER = Path(__file__).parent / "visits"


class LabelledTurn(Frozen):
    """A message, with only what it changes."""

    say: str
    needs: Needs = {}
    drop: tuple[str, ...] = ()
    picks: dict[str, int | Literal["any"]] = {}
    """Products that are settled on, with their quantities. A category at 0 is left out."""
    about: tuple[str, ...] = ()
    """The product that the message treats as the offer on the table, without settling on it."""
    term: int | None = None
    pay: Payment | None = None
    granted: bool = False
    request: bool = False
    accept: bool = False

    def after(self, earlier: "LabelledTurn", catalogue: Catalogue) -> "LabelledTurn":
        """The same, with the needs, picks and terms that earlier messages settled."""

        def category(name: str) -> str | None:
            product = catalogue.get(name)
            return product.category if product else name

        needs = {intent: given for intent, given in earlier.needs.items() if intent not in self.drop}
        needs |= {intent: needs.get(intent, {}) | given for intent, given in self.needs.items()}
        replaced = {category(name) for name in self.picks} - {ADD_ON}
        picks = {name: count for name, count in earlier.picks.items() if category(name) not in replaced}
        term, pay = self.term or earlier.term, self.pay or earlier.pay
        return self.but(needs=needs, picks=picks | self.picks, term=term, pay=pay)


Visit = tuple[LabelledTurn, ...]


def visits_in(path: Path) -> tuple[Visit, ...]:
    return parse_yaml(path.name, path.read_text(encoding="utf-8"), tuple[Visit, ...])


def standings(visit: Visit, catalogue: Catalogue) -> Iterator[LabelledTurn]:
    """How the deal stands after each message."""
    deal = LabelledTurn(say="")
    for turn in visit:
        deal = turn.after(deal, catalogue)
        yield deal
