"""Amounts and recommendations that rest on a quote for several shops."""

from datetime import date

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import ChooseProduct
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Guard, sentences
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.proposal import proposal_in
from marketing_assistant.reply.llm.research import Material

TARIFF = """产品名称,类别,月费,年费,一次性费用,上行,下行,合约期
远帆宽带 100M,线路,100,1000,50,30,100,12
远帆宽带 300M,线路,170,1700,50,60,300,12
远帆云存 365天,云存储,40,400,0,,,12
"""


@pytest.fixture(scope="module")
def facts(resources):
    products = read_source("tariff.csv", TARIFF.encode(), resources).products
    pricer = Pricer(resources.scenarios, Catalogue(products), date(2026, 1, 1))
    commands = [ChooseProduct(product="远帆宽带 100M", quantity=3)]
    return Facts(resources, pricer, "", (), *apply_commands(pricer, State(), commands, Limits()))


@pytest.fixture(scope="module")
def evidence(facts):
    return Briefing(facts, Material(products=("远帆宽带 300M",))).evidence


@pytest.mark.parametrize(
    ("reply", "to_staff", "passes"),
    [
        ("每家店：合计每月{{q.m/3}}元，年付{{q.y/3}}元。", False, True),
        ("每家店：每月{{q.m/3}}元，整单年付{{q.y/3}}元。", False, False),
        ("每家店：每月{{q.m/3}}元；合计年付{{q.y/3}}元。", False, False),
        ("打九折的话，总额{{q.m*0.9*12+q.once}}元。", True, True),
        ("打九折的话，总额{{q.m*0.9*12+q.once}}元。", False, False),
        ("远帆宽带还有更快的。按现在的300M算，签一年每月{{p2.m}}元，安装费{{p2.once}}元。", False, True),
        ("不升档，全年月费少收{{(p2.m-p1.m)*3*12}}元。", True, True),
    ],
)
def test_a_share_or_a_term_total_passes_only_as_what_it_is(resources, evidence, reply, to_staff, passes):
    guard = Guard(resources, evidence, to_staff=to_staff)
    assert (not any(map(guard.check, sentences([reply])))) == passes


def test_removing_the_replaced_product_keeps_the_recommended_one(facts, evidence):
    proposal = proposal_in("改报 p2 -p1", facts, evidence.named)
    assert [line.product for line in proposal.quote.lines] == ["远帆宽带 300M"]
    assert len(proposal.alternative.commands) == 1
