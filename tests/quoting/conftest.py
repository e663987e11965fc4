from pathlib import Path

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.pricing import Pricer
from tests.quoting.markets import TODAY


@pytest.fixture(scope="session")
def listed(resources):
    """A pricer on the price list that `cases.yaml` assumes."""
    draft = read_source("products.csv", Path(__file__).with_name("products.csv").read_bytes(), resources)
    return Pricer(resources.scenarios, Catalogue(draft.products), TODAY)
