import json

import pytest

from marketing_assistant.importing import Refused
from marketing_assistant.importing.proposal import propose_structure, without_amounts
from marketing_assistant.importing.structure.given import FileStructure
from marketing_assistant.llm.client import Model
from marketing_assistant.settings import Settings
from tests.support.scripted import prompt_of

SHEET = "云杉专线资费\n口子,短,长,老板数\n10M,1357,1246,987\n20M,2468,2135,1593\n注：每兆不得低于七十三元。\n"
DOWN = [
    {"cells": "A3:A4", "field": "speed"},
    {"cells": "B3:B4", "field": "price", "period": "monthly", "commitment": 12},
    {"cells": "C3:C4", "field": "price", "period": "monthly", "commitment": 24},
    {"cells": "D3:D4", "field": "floor"},
]


def structure(ranges):
    return FileStructure.model_validate({"tables": [{"name": "A1", "ranges": ranges}]})


def test_a_model_sees_no_amount_and_a_person_confirms_its_structure(read, resources, scripted):
    scripted.script = lambda request: json.dumps({"tables": [{"name": "A1", "ranges": DOWN}]})
    turn = Model(Settings(base_url=scripted.url, api_key="key")).turn()
    proposed = propose_structure("a.csv", SHEET.encode(), turn, resources)
    prompt = prompt_of(scripted.requests[0])
    assert "A3=10m" in prompt
    assert not any(amount in prompt for amount in ("1357", "987", "1593", "七十三"))
    draft = read(SHEET, structure=proposed)
    assert [
        (p.name, [row.monthly for row in p.prices], p.price.floor, p.confirmed) for p in draft.products
    ] == [
        ("云杉专线 10M", [1357, 1246], 987, False),
        ("云杉专线 20M", [2468, 2135], 1593, False),
    ]
    (question,) = draft.questions
    assert all(p.confirmed for p in read(SHEET, structure=proposed, answers={question.key: "right"}).products)


def test_a_structure_may_run_across(read):
    ranges = [
        {"cells": "B2:C2", "field": "speed"},
        {"cells": "B3:C3", "field": "price", "period": "yearly", "region": "A3"},
    ]
    draft = read("云杉专线\n口子,10M,20M\n河西,900,1700\n", structure=structure(ranges))
    assert [(p.price.yearly, p.price.region) for p in draft.products] == [(900, "河西"), (1700, "河西")]


def test_a_column_headed_as_a_floor_is_no_offer_whatever_is_proposed(read):
    ranges = [*DOWN[:2], {"cells": "D3:D4", "field": "price", "period": "monthly", "commitment": 36}]
    product = read(SHEET.replace("老板数", "底价"), structure=structure(ranges)).products[0]
    assert [row.monthly for row in product.prices] == [1357]


@pytest.mark.parametrize("cells", ["B3:B99", "B3:C4", "B3"])
def test_a_structure_that_does_not_fit_is_refused(read, cells):
    with pytest.raises(Refused, match="对不上"):
        read(SHEET, structure=structure([DOWN[0], {"cells": cells, "field": "monthly"}]))


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("签约两年 100M：1,800元/月", "签约两年 100m:#元/月"),
        ("最低八折，底价一千五", "最低#折，底价#"),
        ("一次性费用２６０", "一次性费用#"),
        ("13每兆", "#每兆"),
    ],
)
def test_amounts_are_masked_and_terms_are_not(text, sent):
    assert without_amounts(text) == sent
