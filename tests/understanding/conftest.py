from pathlib import Path

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.policy import settle_reply
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.understanding.reader import LocalReader
from tests.quoting.markets import TODAY


@pytest.fixture(scope="session")
def price_list():
    return Path(__file__).parents[1] / "quoting" / "products.csv"


@pytest.fixture(scope="session")
def catalogue(resources, price_list):
    return Catalogue(read_source(price_list.name, price_list.read_bytes(), resources).products)


@pytest.fixture(scope="session")
def pricer(scenarios, catalogue):
    return Pricer(scenarios, catalogue, TODAY)


@pytest.fixture(scope="session")
def reader(resources):
    return LocalReader(resources)


@pytest.fixture
def talk(reader, pricer):
    """Says each message in turn, and gives the state and the plan after the last."""

    def say(*messages, state=None, reader=reader, pricer=pricer):
        state, plan = state or State(), None
        for number, message in enumerate(messages):
            quote, earlier = pricer.quote(state), messages[:number]
            reading = reader.read(message, state, pricer.catalogue, quote, pricer.today, earlier)
            state, plan, _ = apply_commands(pricer, state, reading.commands, Limits())
            state, plan = settle_reply(state, plan, plan.asked, ())
        return state, plan

    return say


@pytest.fixture
def lines(talk, pricer):
    return lambda *said: {line.product: line.quantity for line in pricer.quote(talk(*said)[0]).lines}
