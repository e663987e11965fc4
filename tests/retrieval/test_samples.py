import re

import pytest

from marketing_assistant.catalog.product import LINE
from marketing_assistant.importing import read_source
from marketing_assistant.resources import SAMPLES

AMOUNT = re.compile(r"\d\s*(元|块|yuan)|[¥￥]")


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.suffix)
def test_a_sample_says_that_it_is_invented_and_reads_cleanly(path, resources):
    assert "虚构" in path.read_text(encoding="utf-8").splitlines()[0]
    assert read_source(path.name, path.read_bytes(), resources).warnings == ()


def test_products_are_complete(samples):
    catalogue = samples.catalogue()
    assert len(catalogue.products) >= 36
    for product in catalogue.products:
        assert all((product.category, product.advantages, product.confirmed)), product.name
        assert all(catalogue.get(parent) for parent in product.parents)
        if product.category == LINE:
            assert {"uplink_mbps", "downlink_mbps", "static_ips"} <= product.attributes.keys(), product.name


def test_every_scenario_has_tiers_and_advice_without_prices(samples, scenarios):
    for intent in scenarios.by_intent:
        assert len(samples.catalogue().shelf(intent, LINE)) >= 5
        advice = [p for p in samples.base.background(intent, [], "") if p.kind in ("strategy", "example")]
        assert {passage.kind for passage in advice} == {"strategy", "example"}
        assert not any(AMOUNT.search(passage.text) for passage in advice)
        assert samples.base.tips(intent, "zh") != samples.base.tips(intent, "en")


def test_the_faq_names_no_price(samples):
    entries = [passage for passage in samples.contents("faq.csv").passages if passage.kind == "faq"]
    assert len(entries) >= 60
    assert not any(AMOUNT.search(entry.text) for entry in entries)
