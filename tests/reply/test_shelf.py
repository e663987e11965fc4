"""Which products a model is shown, and what it is told of a customer's request."""

from datetime import date

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue import commands as c
from marketing_assistant.importing import read_source
from marketing_assistant.llm.tokens import estimate
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.prompt import PromptBuilder
from marketing_assistant.reply.llm.proposal import proposal_in
from marketing_assistant.reply.llm.research import Material
from tests.quoting.deals import LIVE, OFFICE, SHOP, Negotiation, need, on

TARIFF = """\
产品名称,适用场景,类别,月费,一次性费用,上行,下行,合约期,区域,底价,包含,所属产品,限购,\
产品优势,年费,标准价,税率,含税,固定IP
写字楼宽带 200M,办公场景,线路,300,200,40,200,12,市区,261,,,,商用故障优先,3000,380,,,
写字楼宽带 200M,办公场景,线路,270,200,40,200,12,乡镇,241,,,,商用故障优先,,,,,
写字楼宽带 200M,办公场景,线路,280,0,40,200,24,市区,251,,,,商用故障优先,,,,,
写字楼宽带 1000M,办公场景,线路,900,200,100,1000,12,市区,801,,,,商用故障优先,,,,,
写字楼宽带 1000M,办公场景,线路,850,0,100,1000,24,市区,771,,,,商用故障优先,,,,,
整装套餐 300M,办公场景,线路,330,200,50,300,12,,291,吸顶AP×2,,,,,,,,
客栈宽带 100M,异网宽带,线路,100,100,10,100,12,,,,,,住客多也不卡,,,,,
客栈宽带 300M,异网宽带,线路,200,100,50,300,12,,,,,,住客多也不卡,,,,,
客栈宽带 1000M,异网宽带,线路,400,100,80,1000,12,,,,,,住客多也不卡,4000,,9%,否,
主播宽带 50M,网络直播,线路,150,100,50,300,12,,,,,,,,,,,
多用宽带 500M,网络直播、办公场景,线路,600,100,200,500,12,,,,,,,,,,,
多用宽带 500M,网络直播、办公场景,线路,550,0,200,500,24,,,,,,,,,,,
吸顶AP,办公场景,无线覆盖,30,50,,,12,,26,,,,,,,,,
巡检服务,办公场景,增值服务,100,0,,,12,,88,,写字楼宽带 200M,1,,,,,,
交换机,办公场景,设备,,400,,,,,,,,,,,,,,
地址包,办公场景,增值服务,50,0,,,12,,,,写字楼宽带 200M,,,,,,,1
"""


@pytest.fixture(scope="module")
def pricer(resources):
    products = read_source("tariff.csv", TARIFF.encode(), resources).products
    return Pricer(resources.scenarios, Catalogue(products), date(2026, 1, 1))


@pytest.fixture
def office(pricer):
    return Negotiation(pricer, need(OFFICE, users=30, area_m2=200))


@pytest.fixture
def prompt(resources):
    def of(deal, budget=20_000):
        facts = Facts(resources, deal.pricer, "", (), deal.state, deal.plan, deal.offer)
        builder = PromptBuilder(facts, Material(), Briefing(facts, Material()), (), False, estimate)
        return [text for _, text in builder.within(budget).messages]

    return of


def test_the_system_message_is_the_same_on_any_terms(office, prompt):
    system, user = prompt(office)
    assert "写字楼宽带 200M/1000M|签12/24个月各有价；商用故障优先" in system
    assert "写字楼宽带 200M|300|" in user
    for terms, price in ((c.SetTerms(contract_months=24), 280), (c.SetTerms(region="乡镇"), 270)):
        then, user = prompt(office.do(terms))
        assert then == system
        assert f"写字楼宽带 200M|{price}|" in user


def test_a_line_of_a_kindred_scenario_is_priced_in_the_size_that_fits(office, prompt):
    system, user = prompt(office)
    assert "客栈宽带 100M/300M/1000M|属异网宽带场景；住客多也不卡" in system
    assert "客栈宽带 300M|200|" in user
    assert not any(name in user for name in ("客栈宽带 100M", "客栈宽带 1000M", "主播宽带"))


def test_a_scenario_that_is_sized_on_the_uplink_has_only_its_own_lines(pricer, prompt):
    system, user = prompt(Negotiation(pricer, need(LIVE, rooms=1)))
    assert "客栈宽带 300M" not in system + user


def test_a_line_that_is_asked_about_comes_with_others_as_fast(office, prompt):
    office.do(c.AskQuestion(topic="product", products=("写字楼宽带 1000M",)))
    assert "客栈宽带 1000M|400|" in prompt(office)[1]


def test_the_quoted_lines_other_sizes_are_priced_on_other_terms(office, prompt):
    assert "签24个月 m=850 once=0" in prompt(office)[1]


def test_an_add_on_is_shown_with_its_lines_and_its_cap(office, prompt):
    assert "限配写字楼宽带 200M；每条线限购1个" in prompt(office)[0]


def test_a_small_budget_keeps_only_the_products_in_play(office, prompt):
    whole = "".join(prompt(office, budget=1000))
    assert "写字楼宽带 200M|300|" in whole
    assert "客栈宽带" not in whole


def test_a_package_that_costs_less_in_all_is_offered_beside_the_cheapest_line(office):
    assert office.bought == {"写字楼宽带 200M": 1, "吸顶AP": 2}
    (cheaper,) = (each for each in office.offer.alternatives if each.kind == "cheaper")
    assert (cheaper.products, cheaper.monthly, office.quote.monthly_total) == (("整装套餐 300M",), 330, 360)


@pytest.mark.parametrize(
    ("share", "target", "told"),
    [("0.95", on(), "不用审批"), ("0.7", on(), "要审批"), ("0.7", on("设备"), "先问主管")],
)
def test_the_model_is_told_whose_concession_it_is_but_no_floor(office, prompt, share, target, told):
    office.do(c.AddLine(product="交换机"))
    whole = "".join(prompt(office.do(c.GrantDiscount(share=share, target=target, requested=True))))
    assert [each for each in ("不用审批", "要审批", "先问主管") if each in whole] == [told]
    assert "261" not in whole


def test_a_bid_is_not_spread_over_a_gift_that_comes_with_it(office):
    gift = c.AskQuestion(topic="product", products=("巡检服务",))
    request = office.do(c.SetPrice(amount=340, requested=True), gift).offer.request
    assert [line.product for line in request.quote.lines] == list(office.bought)
    assert (request.quote.monthly_total, request.authority) == (340, "own")


def test_going_back_to_the_recommendation_to_save_money_keeps_what_was_added(office):
    office.do(c.ChooseProduct(product="写字楼宽带 1000M"), c.AddLine(product="交换机"))
    offered = office.do(c.AskQuestion(topic="too_dear")).offer.alternatives
    (back,) = (each for each in offered if c.only(each.commands, c.RestoreRecommendation))
    assert office.do(*back.commands).bought == {"写字楼宽带 200M": 1, "交换机": 1, "吸顶AP": 2}


def test_the_standard_price_and_the_amounts_with_vat_are_given(office, prompt):
    assert "std=440" in prompt(office)[1]
    user = prompt(office.do(c.ChooseProduct(product="客栈宽带 1000M")))[1]
    assert "不含税；税率9%" in user
    assert "m=400 y=4000 once=100 m_tax=436 y_tax=4360 once_tax=109" in user
    assert "y_tax=5080" in user


def test_a_concession_that_breaks_the_floor_on_another_payment_is_marked(office, prompt):
    office.do(c.GrantDiscount(share="0.95"))
    assert (office.quote.approval, office.quote.payments_to_approve) == (None, ["yearly"])
    assert "改成年付就要审批" in prompt(office)[1]
    office.do(c.SetTerms(payment="yearly"))
    assert (office.quote.approval, office.quote.payments_to_approve) == ("needed", [])


def test_the_packs_that_a_pinned_line_lacks_are_priced_and_can_be_proposed(resources, office):
    office.do(c.ChooseProduct(product="写字楼宽带 200M")).do(need(OFFICE, static_ips=3))
    facts = Facts(resources, office.pricer, "", (), office.state, office.plan, office.offer)
    briefing = Briefing(facts, Material())
    (trial,) = (each for each in briefing.quotes if "地址包" in each.kind)
    proposal = proposal_in(f"改报 {trial.name}", facts, briefing.evidence.named)
    assert proposal.alternative.commands == (c.AddLine(product="地址包", quantity=3),)
    assert proposal.quote == trial.quote
    assert not any(line.undersized for line in proposal.quote.lines)


@pytest.mark.parametrize(
    ("command", "assumed"),
    [([], True), (need(SHOP, users=200), False), (c.ChooseProduct(product="客栈宽带 100M"), False)],
)
def test_an_assumed_speed_is_named_only_where_it_picks_the_line(pricer, prompt, command, assumed):
    user = prompt(Negotiation(pricer, need(SHOP), command))[1]
    assert ("300 Mbps" in user, "暂按带宽" in user) == (assumed, assumed)


def test_a_question_about_terms_brings_the_other_lines_prices_on_them(office, prompt):
    assert "签24个月 m=550" not in prompt(office)[1]
    assert "签24个月 m=550" in prompt(office.do(c.SetTerms(contract_months=24, hypothetical=True)))[1]


@pytest.mark.parametrize(("devices", "line"), [(1, "主播宽带 50M"), (4, "多用宽带 500M")])
def test_another_scenarios_line_is_shared_only_if_it_is_big_enough(office, devices, line):
    office.do(need(LIVE, devices=devices), c.ChooseProduct(product="主播宽带 50M"))
    assert office.do(c.ShareLine(shared=True)).bought == {line: 1, "吸顶AP": 2}
