"""Replies without a model, on a tariff whose prices depend on the commitment and the quantity."""

from datetime import date

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.notes import staff_notes
from marketing_assistant.reply.templates.routes import script_for

TARIFF = """产品名称,类别,月费,年费,两年费,一次性费用,上行,下行,合约期,起订数量,赠送月数,标准价,包含
远帆专线 100M,线路,2000,22000,,1000,100,100,12,,,2500,
远帆专线 100M,线路,1800,,39600,500,100,100,24,,1,2500,
远帆专线 100M,线路,1600,,,0,100,100,36,,2,2500,
近岸宽带 100M,线路,300,3300,,100,30,100,12,,,,远帆半球×1
近岸宽带 100M,线路,280,,,50,30,100,24,,,,远帆半球×1
长风专线 20M,线路,500,,,0,20,20,12,,,,
长风专线 50M,线路,900,,,0,50,50,12,,,,
长风专线 100M,线路,1500,,,0,100,100,12,,,,
长风专线 200M,线路,2600,,,0,200,200,12,,,,
远帆半球,设备,,,,200,,,,,,,
远帆半球,设备,,,,180,,,,10,,,
远帆录像机,设备,,,,900,,,,,,,
远帆录像机,设备,,,,800,,,,10,,,
"""
LEASED, SHARED = c.ChooseProduct(product="远帆专线 100M"), c.ChooseProduct(product="近岸宽带 100M")
PRICE = c.AskQuestion(topic="quote")


@pytest.fixture(scope="module")
def answer(resources):
    """The reply and the note for a message and its commands, after the commands that made the deal."""
    products = read_source("tariff.csv", TARIFF.encode(), resources).products
    pricer = Pricer(resources.scenarios, Catalogue(products), date(2026, 1, 1))

    def turn(deal, text, *commands):
        state = apply_commands(pricer, State(), deal, Limits()).state
        facts = Facts(resources, pricer, text, (), *apply_commands(pricer, state, commands, Limits()))
        return script_for(facts).text, "\n".join(staff_notes(facts))

    return turn


def test_commitments_that_are_weighed_are_each_priced_and_none_is_called_unsold(answer):
    wishes = (c.SetTerms(contract_months=months) for months in (12, 24))
    reply, note = answer([LEASED], "签一年、两年、三年都什么价", *wishes)
    assert all(words in reply for words in ("25000元", "41900元", "两年付39600元", "54400元", "送2个月"))
    assert "没有" not in reply + note


def test_a_commitment_beyond_the_listed_ones_has_the_longest_ones_rate(answer):
    table, _ = answer([SHARED], "两年和三年一个价吗")
    total, _ = answer([SHARED], "三年一共多少", c.AskQuestion(topic="quote", months=(36,)))
    assert "签三年：每月280元" in table and "10130元" in table and "10130元" in total


def test_free_months_are_given_for_the_commitment_that_is_meant(answer):
    reply, _ = answer([LEASED], "三年的送几个月")
    assert "送2个月" in reply and "合约期里面" in reply and "签两年" not in reply


def test_a_commitment_with_no_free_months_is_priced_and_said_to_have_none(answer):
    reply, _ = answer([SHARED], "签两年送几个月")
    assert "每月280元" in reply and "没有现成的赠送月份" in reply


def test_paying_ahead_is_set_against_that_commitment_with_its_free_month(answer):
    reply, _ = answer([LEASED], "两年一付比按月交省多少", c.AskQuestion(topic="quote", months=(24,)))
    assert "省1800元" in reply and "41400元" in reply


def test_a_commitment_that_is_turned_down_gets_no_total(answer):
    supposed = c.SetTerms(contract_months=12, hypothetical=True)
    reply, _ = answer([LEASED, c.SetTerms(contract_months=24)], "两年太久，签一年什么价", supposed)
    assert "每月2000元" in reply and "两年" not in reply


def test_a_first_payment_is_not_taken_for_the_commitments_total(answer):
    reply, _ = answer([LEASED], "按两年算，首笔多少", c.SetTerms(contract_months=24), PRICE)
    assert "一共2300元" in reply and "39600" not in reply


@pytest.mark.parametrize(("count", "words"), [(8, "还不到10个"), (12, "已经按数量优惠")])
def test_only_the_tiers_of_what_is_in_play_are_given(answer, count, words):
    reply, _ = answer([LEASED, c.AddLine(product="远帆半球", quantity=count)], "有批量价吗")
    assert "满10个每个180元" in reply and words in reply and "录像机" not in reply


def test_the_standard_price_is_given_as_a_discount(answer):
    reply, _ = answer([LEASED], "标准价多少", PRICE)
    assert "2500元" in reply and "8折" in reply


def test_a_waiver_is_of_the_fee_and_not_of_what_is_bought(answer):
    deal = [LEASED, c.AddLine(product="远帆录像机")]
    assert "这1000元" in answer(deal, "安装费免了吧", c.WaiveFee(requested=True))[0]


def test_another_family_is_weighed_by_its_member_of_the_quoted_speed(answer):
    family = tuple(f"长风专线 {speed}M" for speed in (20, 50, 100, 200))
    reply, _ = answer([LEASED], "长风专线为啥便宜", c.AskQuestion(topic="product", products=family))
    assert "差500元" in reply and "50M" not in reply


def test_what_comes_with_the_line_is_said_to_be_free(answer):
    text = "带的半球另收钱吗"
    reply, _ = answer([SHARED, c.AddLine(product="远帆半球")], text, c.AskQuestion(topic="quote", words=text))
    assert "随线路送1个" in reply


def test_a_closing_that_names_an_unquoted_product_is_queried(answer):
    _, note = answer([LEASED], "写个确认，带上远帆录像机", c.AskForHelp(kind="confirmation"))
    assert "远帆录像机不在报价里" in note


def test_the_second_year_has_no_one_off_fee(answer):
    assert "第二年没有一次性费用，按现在的资费年付是22000元" in answer([LEASED], "第二年多少", PRICE)[0]
