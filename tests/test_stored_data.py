"""A data folder of each released format opens whole. Its names, numbers and passwords are invented."""

from contextlib import closing
from decimal import Decimal
from pathlib import Path
from zipfile import ZipFile

import pytest

from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.services.customers import Filter
from marketing_assistant.services.customers.lists import ListService
from tests.support.talk import replying, talk_with


STORED = Path(__file__).parent / "stored"


@pytest.fixture(params=sorted(STORED.glob("format-*.zip")), ids=lambda path: path.stem)
def opened(request, settings):
    with ZipFile(request.param) as folder:
        folder.extractall(settings.home)
    with closing(Workspace(settings)) as workspace:
        yield workspace


def signed_in(workspace, name, password):
    return workspace.accounts.visitor(workspace.accounts.sign_in(name, password), on_this_machine=False)


def test_conversations_and_leads(opened):
    user = signed_in(opened, "sales", "battery staple horse")
    conversations = opened.conversations(user)
    ids = {heading.title or heading.state.customer: heading.id for heading in conversations.headings()}
    turns = conversations.turns(ids["示例服饰"])
    assert (len(turns), turns[0].rating) == (10, 0)
    assert turns[0].record.offer.quote.monthly_total == Decimal("333.30")
    assert turns[3].record.offer.what_if.parts["live_streaming"].requirement.least("uplink_mbps") == 120

    ((lead, customer),) = ListService(opened, user).opportunities(Filter()).rows
    assert (lead.stage, lead.follow_ups[0].words) == ("closed", "已签约")
    assert (customer.name, customer.contacts) == ("示例服饰", ("13800000000",))
    assert lead.monthly == lead.quote.monthly_total == Decimal("299.97")

    job = conversations.continue_from(ids["示例仓储"])
    job.done.wait()
    needs = {"surveillance": {"cameras": 8}, "office": {"users": 40, "budget": 200}}
    assert conversations.turns(job.conversation)[0].record.state.needs == needs


def test_knowledge_and_settings(opened):
    admin = signed_in(opened, "lead", "correct horse battery")
    knowledge = opened.knowledge(admin)
    assert knowledge.catalogue().get("城南直播线").price.floor == 300
    assert knowledge.answer("城南营业厅有停车位吗").faq.text == "有，地下一层可以免费停两小时。"
    assert [each.question for each in knowledge.unanswered()] == ["你们的线路能抗多少级地震"]
    knowledge.base.check()
    for _ in range(2):
        knowledge.roll_back()
    assert knowledge.catalogue().get("城南直播线") is None

    assert opened.assistant().settings.fusion == "rules_first"
    assert opened.resources().files["prompts/reply/1-role.md"].strip() == "你是城南营业厅的客户经理。"


@pytest.mark.slow
def test_a_team_that_edited_every_file_of_format_1_still_quotes(settings, scripted):
    with ZipFile(STORED / "edited-files-1.zip") as files:
        files.extractall(settings.home)
    scripted.script = replying("【回复】建议用直播宽带 100M，每月{{q.m}}元。")
    with closing(Workspace(settings)) as workspace:
        record = talk_with(workspace, scripted, fusion="model_first")("客户有3个直播间，6台设备，1080P")
        assert (record.by_model, record.offer.quote.monthly_total) == (True, 699)
        assert "每月699元" in record.reply
        configuration = workspace.configuration(LOCAL)
        assert configuration.without_effect() == [
            "knowledge_base/language/guard.yaml",
            "prompts/understand/2-examples.md",
        ]
        assert "knowledge_base/language/cues.yaml" in configuration.partly_read()
        configuration.save("prompts/reply/1-role.md", "你是客户经理。", 0)
