from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from pydantic import TypeAdapter

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.pricing import Pricer
from tests.quoting.deals import Negotiation
from tests.quoting.markets import TODAY

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))
COMMANDS = TypeAdapter(list[Command])
SAMPLES = Path(__file__).parents[2] / "knowledge_base" / "samples" / "products.csv"


@pytest.fixture(scope="module")
def samples(resources):
    products = read_source(SAMPLES.name, SAMPLES.read_bytes(), resources).products
    assert all(product.confirmed for product in products)
    return Pricer(resources.scenarios, Catalogue(products), TODAY)


@pytest.mark.parametrize("price_list", ["listed", "samples"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_commands_alone_reach_the_labelled_quote(request, price_list, case):
    deal = Negotiation(request.getfixturevalue(price_list))
    for turn in case["turns"]:
        deal.do(COMMANDS.validate_python(turn["commands"]))
        assert (deal.bought, deal.refused) == (turn["lines"], []), turn["say"]
        if turn["lines"]:
            totals = [Decimal(str(each)) for each in turn["totals"]]
            assert [deal.quote.monthly_total, deal.quote.one_off_total] == totals, turn["say"]
