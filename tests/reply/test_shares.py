"""Amounts and recommendations that rest on a quote for several shops."""

from dataclasses import replace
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
        ("单店：每月{{q.m/3}}元；加上安装费，首年{{q.total/3}}元。", False, True),
        ("2条远帆宽带 300M加1个远帆云存 365天，每月共380元。", False, True),
        ("2条远帆宽带 300M加1个远帆云存 365天，每月共390元。", False, False),
        ("实测可能略低于90。", True, True),
        ("每月只要90。", True, False),
        ("拿{{q.once}}元换他今天签，划算。", True, True),
        ("打九折的话，总额{{q.m*0.9*12+q.once}}元。", True, True),
        ("打九折的话，总额{{q.m*0.9*12+q.once}}元。", False, False),
        ("远帆宽带还有更快的。按现在的300M算，签一年每月{{p2.m}}元，安装费{{p2.once}}元。", False, True),
        ("四家同配置每月共{{q.m*4}}元，一次性费用{{q.once*4}}元。", False, True),
        ("每月{{q.m*4}}元。", False, False),
        ("860户分摊，每户一年{{q.y/860}}元，一个月{{q.y/860/12}}元。", False, True),
        ("用四个月是{{q.m*4}}元，按天算是{{q.m/30}}元。", False, True),
        ("并行的半个月约{{q.m/2}}元。", False, True),
        ("远帆宽带 300M每月{{p2.m}}元，比原来那条的{{p1.m}}元贵不了多少。", False, True),
        ("年付折合{{q.y/12}}元。", False, True),
        ("年付{{q.y/12}}元。", False, False),
        ("年付每年省{{q.m*12-q.y}}元，一天不到2块。", False, True),
        ("年付每年省{{q.m*12-q.y}}元，一天不到5块。", False, False),
        ("远帆宽带 100M偏小，建议远帆宽带 300M，每月{{p2.m}}元。", False, True),
        ("远帆宽带 100M偏小，建议远帆宽带 300M，每月{{p1.m}}元。", False, False),
        ("远帆宽带 100M和远帆宽带 300M每月{{p2.m}}元。", False, False),
        ("远帆宽带 100M偏小，远帆宽带 300M每月{{p2.m}}元，不到它（{{p1.m}}元）的两倍。", False, True),
        ("不升档，全年月费少收{{(p2.m-p1.m)*3*12}}元。", True, True),
    ],
)
def test_a_share_or_a_term_total_passes_only_as_what_it_is(resources, evidence, reply, to_staff, passes):
    guard = Guard(resources, evidence, to_staff=to_staff)
    assert (not any(map(guard.check, sentences([reply])))) == passes


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("现在每月420元，一年5040元；新方案一年{{q.m*12}}元。", True),
        ("换过来每月420元。", False),
        ("连同电信的420元，每月共{{q.m+420}}元。", True),
        ("连同电信那条，每月共{{q.m+421}}元。", False),
        ("比联通多的钱合一天{{(q.m-250)/30}}元。", True),
        ("250元确实便宜，我们每月{{q.m}}元。", True),
        ("联通比我们便宜，3家店两年就是{{250*3*24}}元。", True),
        ("每月{{250-20}}元。", False),
        ("每月{{250*3}}元。", False),
        ("现在每月250元。", False),
        ("那就按250给您。", False),
        ("比刚才的560元每月少{{560-q.m}}元。", True),
        ("每月560元。", False),
    ],
)
def test_a_sum_from_the_conversation_is_stopped_only_as_our_price(resources, evidence, reply, passes):
    said, replied = ["现在电信一个月420", "联通报250一个月"], ["合计每月560元。"]
    guard = Guard(resources, replace(evidence, said=said, replied=replied))
    assert (not any(map(guard.check, sentences([reply])))) == passes


def test_removing_the_replaced_product_keeps_the_recommended_one(facts, evidence):
    proposal = proposal_in("改报 p2 -p1", facts, evidence.named)
    assert [line.product for line in proposal.quote.lines] == ["远帆宽带 300M"]
    assert len(proposal.alternative.commands) == 1
