"""A data folder of each released format opens whole. Its names, numbers and passwords are invented."""

from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path
from zipfile import ZipFile

import pytest

from marketing_assistant.dialogue.state import State
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.services.customers import Filter
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.store.customers import FollowUp
from tests.support.talk import replying, talk_with

pytestmark = pytest.mark.slow
STORED = Path(__file__).parent / "stored"


@pytest.fixture(params=sorted(STORED.glob("format-*.zip")), ids=lambda path: path.stem)
def opened(request, settings):
    with ZipFile(request.param) as folder:
        folder.extractall(settings.home)
    with closing(Workspace(settings)) as workspace:
        yield workspace


def signed_in(workspace, name, password):
    return workspace.accounts.visitor(workspace.accounts.sign_in(name, password), on_this_machine=False)


def test_conversations_and_leads(opened, request):
    user = signed_in(opened, "sales", "battery staple horse")
    conversations = opened.conversations(user)
    ids = {heading.title or heading.state.customer: heading.id for heading in conversations.headings()}
    turns = conversations.turns(ids["示例服饰"])
    assert (len(turns), turns[0].rating) == (10, 0)
    assert turns[0].record.offer.quote.monthly_total == Decimal("333.30")
    assert turns[3].record.offer.what_if.parts["live_streaming"].requirement.least("uplink_mbps") == 120

    ((lead, customer),) = ListService(opened, user).opportunities(Filter()).rows
    stage = "closed" if request.node.callspec.id == "format-1" else "won"  # format 1 had no wins or losses
    assert (lead.stage, lead.follow_ups[0].words) == (stage, "已签约")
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
    assert [each.question.rstrip("？") for each in knowledge.unanswered()] == ["你们的线路能抗多少级地震"]
    knowledge.base.check()
    for _ in range(2):
        knowledge.roll_back()
    assert knowledge.catalogue().get("城南直播线") is None

    assert opened.assistant().settings.fusion == "rules_first"
    assert opened.resources().files["prompts/reply/1-role.md"].strip() == "你是城南营业厅的客户经理。"


@pytest.mark.parametrize("opened", [STORED / "format-2.zip"], ids=["format-2"], indirect=True)
def test_customers_deals_and_conditional_prices(opened):
    user = signed_in(opened, "li", "staple horse correct")
    ((opportunity, customer),) = ListService(opened, user).opportunities(Filter()).rows
    assert (customer.name, customer.contacts) == ("示例传媒", ("13900000000",))
    assert opportunity.follow_ups == (FollowUp(words="给财务回电", due=date(2026, 12, 26)),)
    assert opened.accounts.profile("li").phone == "13700000000"

    (version,) = CustomerService(opened, user).file(customer.id).versions
    state, quote = version.visit.state, version.visit.quote
    assert (version.version, version.salesperson) == (1, "示例小李")
    assert state.sites == {"总部": {"live_streaming": {"devices": 6}}}
    assert [(grant.kind, grant.amount) for grant in state.grants] == [("discount", Decimal("0.8"))]
    approval = state.approval
    assert (approval.reason, approval.by, approval.comment) == ("对手更低", "lead", "仅此一单")

    pricer = opened.assistant().pricer()
    prices = pricer.catalogue.get("城南直播线").prices
    assert {price.contract_months: price.floor for price in prices} == {None: 300, 24: 280}
    for each in (quote, pricer.quote(state)):
        assert (each.monthly_total, each.contract_months, each.approval) == (248, 24, "approved")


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


def test_a_team_that_edited_the_files_of_format_2_still_quotes(settings, scripted):
    with ZipFile(STORED / "edited-files-2.zip") as files:
        files.extractall(settings.home)
    with closing(Workspace(settings)) as workspace:
        assert "put_off" in " ".join(workspace.configuration(LOCAL).partly_read())
        assistant = workspace.assistant()
        state = assistant.turn(State(), "想做直播，平时3个直播间，旺季6个直播间").state
        assert state.needs["live_streaming"]["rooms"] == 6
        assert assistant.turn(state, "他觉得有点贵，你重新算一下").reply
        scripted.script = replying("【回复】建议用直播宽带 100M，每月{{q.m}}元。")
        record = talk_with(workspace, scripted, fusion="model_first")("客户有3个直播间，6台设备，1080P")
        assert record.by_model and "每月699元" in record.reply
        assert not workspace.configuration(LOCAL).without_effect()
