import re

import pytest

from marketing_assistant.importing import read_source
from marketing_assistant.resources import SHIPPED, Resources
from marketing_assistant.services import LOCAL
from marketing_assistant.settings import Settings
from tests.support.talk import Talk

PAGES = [SHIPPED / "README.md", *sorted((SHIPPED / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_documented():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    names = [
        field.validation_alias or f"ASSISTANT_{name}".upper() for name, field in Settings.model_fields.items()
    ]
    assert [name for name in names if name not in text] == []


@pytest.mark.slow
def test_the_example_scenario_goes_from_a_price_list_to_a_quote(workspace):
    example = re.search(
        r"(?s)```yaml\n(.*?)```", (SHIPPED / "docs/scenarios.md").read_text(encoding="utf-8")
    )[1]
    resources = Resources(edits={"knowledge_base/scenarios/hotel.yaml": example})
    sheet = """产品名称,适用场景,类别,月费,下行
旅居300,客房网络,线路,300,300
旅居500,客房网络,线路,450,500
面板AP,客房网络,无线覆盖,10,"""
    workspace.knowledge(LOCAL).publish(read_source("hotel.csv", sheet.encode(), resources))
    record = Talk(workspace.assistant_with(workspace.settings, resources))(
        resources.scenarios["hotel"].opener.zh
    )
    assert [(line.product, line.quantity) for line in record.offer.quote.lines] == [
        ("旅居500", 1),
        ("面板AP", 20),
    ]
    assert record.offer.quote.parts["hotel"].requirement.least("downlink_mbps") == 320
    assert "每月650元" in record.reply
