from decimal import Decimal

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.policy import step
from marketing_assistant.dialogue.state import State
from marketing_assistant.understanding import Understander

NAMES = {
    "线路": ["直播宽带 50M", "直播宽带 100M", "商务专线 100M", "企业宽带 300M"],
    "云存储": ["云存储 7天", "云存储 30天"],
    "无线覆盖": ["办公AP 标准版"],
}


@pytest.fixture(scope="session")
def catalogue():
    return Catalogue(
        Product(name=name, category=category, monthly=Decimal(100 + index))
        for category, names in NAMES.items()
        for index, name in enumerate(names)
    )


@pytest.fixture(scope="session")
def classifier_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("classifier")


@pytest.fixture(scope="session")
def understander(resources, classifier_cache):
    return Understander(resources, cache=classifier_cache)


@pytest.fixture
def talk(understander, scenarios, catalogue):
    """Says each message in turn, and gives the state and the plan after the last."""

    def say(*messages, state=None):
        state, plan = state or State(), None
        for message in messages:
            state, plan = step(scenarios, state, understander.read(message, state, catalogue).commands)
        return state, plan

    return say
