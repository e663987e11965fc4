"""What a model is shown, and may say, of prices that depend on a commitment, a region or a quantity."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import (
    AddLine,
    AskQuestion,
    ChooseProduct,
    SetTerms,
    Target,
    WaiveFee,
)
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Guard, sentences
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.proposal import proposal_in
from marketing_assistant.reply.llm.research import Material
from marketing_assistant.reply.llm.tools import Toolbox
from marketing_assistant.reply.notes import staff_notes

TARIFF = """产品名称,类别,月费,年费,两年费,一次性费用,上行,下行,合约期,区域,起订数量,赠送月数,产品优势
远帆专线 100M,线路,2000,22000,,1000,100,100,12,市区,,,双路由接入，4小时修复
远帆专线 100M,线路,1800,,39600,500,100,100,24,市区,,1,双路由接入，4小时修复
远帆专线 100M,线路,1600,,,0,100,100,36,市区,,2,双路由接入，4小时修复
远帆专线 100M,线路,1700,18700,,1000,100,100,12,乡镇,,,双路由接入，4小时修复
远帆维保,增值服务,150,1650,,0,,,12,,,,
远帆半球,设备,,,,200,,,,,,,
远帆半球,设备,,,,180,,,,,10,,
远帆录像机,设备,,,,900,,,,,,,
远帆录像机,设备,,,,800,,,,,10,,
远帆备份 直播版,增值服务,90,,,0,,,12,,,,
近岸宽带 100M,线路,300,,,100,30,100,24,乡镇,,,
长风专线 100M,线路,2500,,,300,100,100,24,,,,
"""


@pytest.fixture(scope="module")
def facts(resources):
    products = read_source("tariff.csv", TARIFF.encode(), resources).products
    pricer = Pricer(resources.scenarios, Catalogue(products), date(2026, 1, 1))
    commands = [
        ChooseProduct(product="远帆专线 100M"),
        AddLine(product="远帆维保"),
        AddLine(product="远帆半球", quantity=12),
        SetTerms(region="市区"),
    ]
    commands.append(AskQuestion(topic="product", products=("长风专线 100M", "近岸宽带 100M")))
    return Facts(resources, pricer, "", (), *apply_commands(pricer, State(), commands, Limits()))


@pytest.fixture(scope="module")
def briefing(facts):
    return Briefing(facts, Material(products=("远帆录像机",)))


@pytest.fixture(scope="module")
def stopped(resources, briefing):
    def check(reply):
        guard = Guard(resources, replace(briefing.evidence, passages=()))
        return [found.kind for sentence in sentences([reply]) if (found := guard.check(sentence))]

    return check


def test_each_other_price_is_shown_whole_with_its_terms(briefing):
    assert briefing.other_terms[1:4] == [
        "p1a 签24个月、合约内送1个月 m=1800 y2=39600 once=500 total=41900 total_y=38450",
        "p1b 签36个月、合约内送2个月 m=1600 once=0 total=54400",
        "p1c 乡镇、签12个月 m=1700 y=18700 once=1000",
    ]
    assert "y2" not in briefing.quotes[0].totals


def test_a_line_that_is_asked_about_is_priced_as_a_whole_quote_or_said_not_to_be_sold(briefing):
    assert (briefing.quotes[1].kind, briefing.quotes[1].quote.monthly_total) == ("选长风专线 100M", 2650)
    assert briefing.not_on_sale == ["近岸宽带 100M"]


def test_a_whole_quote_can_be_marked_as_the_recommendation(facts, briefing):
    proposal = proposal_in("改报 t1", facts, briefing.evidence.named)
    assert proposal.alternative.commands == (ChooseProduct(product="长风专线 100M"),)


def test_a_cut_in_a_device_with_no_floor_is_not_called_hers_to_give(resources, facts):
    cut = WaiveFee(target=Target(product="远帆半球"), share=Decimal("0.6"), requested=True)
    asked = Facts(
        resources, facts.pricer, "", (), *apply_commands(facts.pricer, facts.state, [cut], Limits())
    )
    (note,) = staff_notes(asked)
    assert "没有登记底价" in note and "自己定" not in note


def test_another_device_does_not_get_the_bulk_price_of_the_quoted_one(briefing):
    assert briefing.evidence.named["p4"]["once"].value == 900


@pytest.mark.parametrize(
    "reply",
    [
        "远帆专线 100M签两年每月{{p1a.m}}元，送1个月。",
        "签三年每月能从{{q.m}}元降到{{t3.m}}元，专线的安装费也免了。",
        "三年合约：\n每月{{t3.m}}元\n送2个月",
        "远帆专线 100M在乡镇每月{{p1c.m}}元。",
        "远帆录像机满10台每台{{p4a.once}}元。",
        "都含维保和远帆半球。\n远帆专线 100M：每月{{q.m}}元。",
        "一次性费用如下\n小计{{q.once}}元",
        "远帆专线 100M断了4小时内修复。",
        "年付相当于送一个月。",
        "80和443都能开。",
        "远帆专线 100M每月{{p1.m}}元+维保{{p2.m}}元={{p1.m+p2.m}}元/月。",
        "一年的月费一共{{q.m*12}}元。",
        "远帆专线 100M签两年送1个月，摊下来每月{{p1a.m*23/24}}元。",
        "签三年免安装费、送2个月。",
        "都按两年算：\n远帆专线 100M每月{{p1a.m}}元。",
        "远帆专线 100M年付{{p1.y}}元，不是最贵的，长风的一年是{{p7.m*12}}元。",
        "换成长风专线 100M，整套每月{{t1.m}}元。",
        "远帆专线 100M每月{{p1.m}}元，签12个月；长风专线 100M每月{{p7.m}}元，签24个月。",
        "远帆专线 100M两端共每月{{p1.m*2}}元，一次性费用{{p1.once*2}}元。",
        "签三年，减去赠送月份，合计{{t3.total}}元。",
        "签三年，含安装费、扣掉赠送月，合计{{t3.total}}元。",
        "按月付{{q.total}}元（每月{{q.m}}元，加一次性{{q.once}}元）。",
        "两年总费用：\n按月付：共{{t2.total}}元",
        "两年总费用：\n选年付：合计{{q.y*2+q.once}}元",
        "一年{{q.m}}、两年{{t2.m}}、三年{{t3.m}}，签得越久月租越低。",
        "签两年，不算一次性费用，平均每月{{(p1a.total-p1a.once)/24}}元。",
        "远帆专线 100M安装费{{p1.once}}元，签三年可以免掉。",
        "远帆半球×12：一次性{{p3.once*12}}元",
        "远帆专线 100M先两年付、再年付一次，三年合计{{p1a.y2+p1.y}}元。",
        "签两年每月{{t2.m}}元，每月只比一年的少{{q.m-t2.m}}元。",
        "签一年无赠送月份，签三年免装机费。",
        "加上远帆录像机，一次性共{{q.once+p4a.once*10}}元。",
        "您要免安装费，我个人说了不算，得去申请。",
        "早开通就能早攒够90天。",
        "补贴还未确定，没有算在内。",
        "打游戏时延飙到一百二，谁都受不了。",
        "远帆专线 100M的价格如下。三年：月费{{p1b.m}}元。",
        "远帆专线 100M首年含安装费共{{p1.y+p1.once}}元，第二年付{{p1.y}}元。",
        "签两年送1个月，按抵月费算两年共{{t2.total}}元。",
        "营业执照已经办好了吧？",
        "总部报销一半的话，每月您出{{q.m/2}}元。",
        "政府有没有补贴，可以问问园区。",
        "远帆专线 100M带得动，三台一起直播每月{{p1.m}}元。",
    ],
)
def test_a_price_or_a_gift_passes_with_its_terms(stopped, reply):
    assert stopped(reply) == []


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("远帆专线 100M每月{{p1b.m}}元。", "proviso"),
        ("远帆专线 100M签一年每月{{p1a.m}}元。", "proviso"),
        ("远帆专线 100M每月{{p1c.m}}元。", "proviso"),
        ("每月{{t3.m}}元。", "proviso"),
        ("远帆录像机一台{{p4a.once}}元。", "proviso"),
        ("整套每月{{t1.m}}元。", "proviso"),
        ("每月150元。", "product"),
        ("给您便宜一半，每月{{q.m/2}}元。", "quantity"),
        ("签一年送2个月。", "gift"),
        ("签两年送3个月。", "gift"),
        ("签两年免安装费。", "gift"),
        ("签一年，扣除赠送月后更划算。", "gift"),
        ("月付{{q.y/12}}元。", "period"),
        ("两年总费用：\n按月付：共{{q.y*2+q.once}}元", "period"),
        ("两年总费用：\n按年付：共{{t2.total}}元", "period"),
        ("远帆半球×12：一次性{{q.once}}元", "product"),
        ("远帆专线 100M，每月{{q.m}}元。", "product"),
        ("合计每月{{p1.m}}元。", "product"),
        ("合计每月{{q.m}}元，另有一次性费用{{p1.once}}元。", "product"),
        ("延迟低，每月只要120。", "amount"),
        ("远帆专线 100M断了2小时内修复。", "service"),
    ],
)
def test_it_is_stopped_without_them(stopped, reply, kind):
    assert stopped(reply) == [kind]


def test_the_agent_can_price_another_region_or_commitment(facts):
    toolbox, line = Toolbox(lambda _: (), facts.pricer, facts.state), {"远帆专线 100M": 1}
    found = [
        toolbox.price_what_if(products=line, region="乡镇")[1],
        toolbox.price_what_if(products=line, contract_months=36)[1],
    ]
    assert [each.quotes[0][1].monthly_total for each in found] == [1850, 1750]
