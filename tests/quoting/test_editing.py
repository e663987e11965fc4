from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.sizing_rules import LineRule
from marketing_assistant.frozen import Text
from marketing_assistant.quoting.arithmetic import arithmetic_of
from marketing_assistant.visit import visit_of
from tests.quoting.brute_force import ADD_ON, LINE, WIFI
from tests.quoting.deals import CAMERAS, LEASED, LIVE, OFFICE, SHOP, Negotiation, need, on


@pytest.fixture
def live(listed):
    return Negotiation(listed, need(LIVE, rooms=3, devices=6, resolution="1080p"))


def any_move(random, deal):
    pick, number = random.choice, random.randint
    target = pick(
        [on(), on(LINE), on(WIFI), on(ADD_ON), *(e.target for e in (deal.quote.lines if deal.quote else ()))]
    )
    site, product = pick([None, None, "总店", "仓库"]), pick(deal.pricer.catalogue.products).name
    return pick(
        [
            need(OFFICE, site, users=number(5, 90)),
            need(CAMERAS, site, cameras=number(1, 20)),
            need(pick([LIVE, SHOP, LEASED]), site, static_ips=number(0, 3), sites=number(1, 3)),
            c.DropNeed(intent=pick([OFFICE, CAMERAS]), site=site),
            c.RemoveSite(site="仓库"),
            c.ChooseProduct(product=product),
            c.ChooseProduct(step=pick([1, -1]), target=target),
            c.AddLine(product=product, quantity=number(1, 3), site=site),
            c.AddLine(product="布线", monthly=pick([None, 10]), one_off=500),
            c.RemoveLine(target=target),
            c.SetQuantity(target=target, quantity=number(0, 7)),
            c.RestoreRecommendation(target=target),
            c.ShareLine(shared=pick([True, False])),
            c.SetBackup(wanted=pick([True, False]), target=target),
            c.SetTerms(payment=pick(["monthly", "yearly", "two_year"]), contract_months=pick([None, 24, 36])),
            c.GrantDiscount(share=pick(["0.95", "0.7"]), target=target, requested=pick([False, True])),
            c.SetPrice(amount=Decimal(number(2000, 90000)) / 100, target=target),
            c.TakeOff(amount=number(1, 99), target=target, further=pick([False, True])),
            c.WaiveFee(target=target),
            c.CompareOptions(),
            c.ChooseOption(number=number(0, 2)),
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_sequence_of_edits_keeps_the_quote_true(listed, seed):
    random, deal = Random(seed), Negotiation(listed, need(OFFICE, users=30))
    for _ in range(15):
        before, move = deal.quote, any_move(random, deal)
        quote = deal.do(move).quote
        assert quote == listed.quote(deal.state)
        if deal.refused or getattr(move, "requested", False):
            assert (quote and quote.lines) == (before and before.lines), move
        for line in quote.lines if quote else ():
            assert (
                line.monthly == line.list_price * line.charged
                or deal.state.grants
                or quote.terms.discount < 1
            )
            floor = listed.floor_of(line, quote.terms)
            if floor and quote.terms.payment == "monthly" and line.monthly < floor * line.charged:
                assert (line.below_floor, quote.approval) == (True, "needed")
        if quote:
            assert quote.monthly_total == sum(line.monthly for line in quote.lines)
            assert len({line.target for line in quote.lines}) == len(quote.lines), move
        if deal.offer.change and random.random() < 0.3:
            assert deal.do(c.Undo()).quote == before, move


@pytest.mark.parametrize("amount", ["500.01", "555.55", "668.99"])
def test_a_total_or_an_amount_off_is_exact(listed, amount):
    deal, amount = Negotiation(listed, need(OFFICE, users=45, area_m2=700)), Decimal(amount)
    assert deal.do(c.SetPrice(amount=amount)).quote.monthly_total == amount
    assert deal.do(c.TakeOff(amount="33.33", further=True)).quote.monthly_total == amount - Decimal("33.33")
    assert deal.do(c.TakeOff(amount=10)).quote.monthly_total == 659


def test_a_request_is_priced_and_changes_nothing(live):
    request = live.do(c.TakeOff(amount=100, further=True, requested=True)).offer.request
    assert (live.quote.monthly_total, request.quote.monthly_total) == (699, 599)
    assert live.do(*request.grant).quote.monthly_total == 599


@pytest.mark.parametrize(("share", "price"), [("1", "699"), ("0.875", "611.63"), ("9", "699")])
def test_a_discount_is_a_share_of_at_most_one(live, share, price):
    assert live.do(c.GrantDiscount(share=share)).quote.monthly_total == Decimal(price)


def test_a_set_price_lapses_with_its_product(live):
    live.do(c.SetPrice(amount=650)).do(c.SetSlot(intent=LIVE, slot="devices", value=-2, operation="add"))
    assert (live.quote.monthly_total, live.offer.change.lapsed) == (399, ("直播宽带 100M",))
    assert live.plan.recorded[0].value == 4


def test_approval_is_asked_again_only_for_the_worse(scenarios, live):
    assert live.do(c.SetPrice(amount=550)).quote.approval == "needed"
    assert visit_of(scenarios, live.state, live.quote).next_step == "get_approval"
    assert live.do(c.RequestApproval()).quote.approval == "requested"
    assert live.do(c.DecideApproval(approved=True, by="lead")).quote.approval == "approved"
    assert live.do(c.SetPrice(amount=560)).quote.approval == "approved"
    assert live.do(c.SetPrice(amount=540)).quote.approval == "needed"


def test_a_waiver_needs_approval_where_the_team_says_so(listed, live):
    assert live.do(c.WaiveFee()).quote.approval is None
    assert replace(listed, waiver_needs_approval=True).quote(live.state).approval == "needed"


def test_a_guessed_jump_waits_for_a_yes(live):
    live.do(c.SetSlot(intent=LIVE, slot="devices", value=40), guessed=True)
    assert (live.plan.route, live.quote.monthly_total, live.offer.what_if.monthly_total) == (
        "clarify",
        699,
        2899,
    )
    assert live.do(c.SayYes()).quote.monthly_total == 2899


def test_dropping_a_need_reports_the_new_total(live):
    both = live.do(need(CAMERAS, cameras=8)).quote.monthly_total
    live.do(c.DropNeed(intent=CAMERAS))
    assert (live.offer.change.monthly_before, live.quote.monthly_total) == (both, 699)


def test_a_named_site_is_one_of_those_counted(listed):
    deal = Negotiation(listed, need(SHOP, sites=3, wanted_mbps=100)).do(need(SHOP, "总店", wanted_mbps=500))
    assert deal.bought == {"商铺宽带 100M": 2, "商铺宽带 500M": 1}
    deal.do(
        c.RaiseNeed(intent=CAMERAS),
        c.SetSlot(intent=CAMERAS, slot="cameras", value=4, operation="per_unit", per_slot="sites"),
    )
    assert deal.state.needs == {SHOP: {"sites": 3, "wanted_mbps": 500}, CAMERAS: {"sites": 3, "cameras": 12}}


def test_options_of_two_scenarios_are_never_added_up(listed):
    deal = Negotiation(listed, c.CompareOptions(options=[need(SHOP), need(LEASED)])).do(
        c.GrantDiscount(share="0.9")
    )
    assert [each.monthly_total for each in deal.offer.options] == [Decimal("152.1"), 2520]
    assert deal.do(c.ChooseOption(number=2)).bought == {"商务专线 100M": 1}


def test_a_chosen_product_serves_a_later_need_and_ends_the_questions(listed):
    deal = Negotiation(listed, c.ChooseProduct(product="企业宽带 500M")).do(need(OFFICE, users=10))
    assert (deal.bought, deal.plan.asked) == ({"企业宽带 500M": 1, "办公AP 标准版": 1}, ())


def test_an_alternative_costs_what_it_showed(live):
    offered = live.do(c.AskQuestion(topic="too_dear")).offer.alternatives
    assert {each.kind for each in offered} == {"cheaper", "payment"}
    for each in offered:
        assert live.do(*each.commands).quote.paid_monthly == each.monthly
        live.do(c.Undo())


@pytest.mark.parametrize(
    ("command", "route"),
    [
        (c.ReportUnread(words="?"), "clarify"),
        (c.AskForHelp(kind="floor"), "assist"),
        (c.RememberFact(kind="complaint"), "knowledge"),
    ],
)
def test_talk_changes_no_price(live, command, route):
    assert (live.do(command).plan.route, live.offer.change, live.plan.asked) == (route, None, ())


@pytest.mark.parametrize(("shown", "said"), [(Text(zh="{devices}台 × 1.5"), "3台 × 2"), (None, "3 × 2")])
def test_the_shown_arithmetic_follows_the_formula(shown, said):
    assert arithmetic_of("devices * 2", shown, {"devices": 3}).zh == said


def test_a_formula_may_not_divide_by_zero():
    with pytest.raises(ValueError, match="divides by zero"):
        LineRule(of="uplink_mbps", formula="devices / (1 - 1)")


def test_what_the_customer_already_has_has_no_one_off_fee(live):
    line = next(each for each in live.quote.lines if each.category == LINE)
    assert line.one_off > 0
    live.do(c.ChooseProduct(product=line.product, existing=True))
    kept = next(each for each in live.quote.lines if each.product == line.product)
    assert (kept.installed, kept.one_off, kept.monthly) == (1, 0, line.monthly)
    live.do(c.SetQuantity(target=kept.target, quantity=2))
    assert next(each for each in live.quote.lines if each.product == line.product).one_off == line.one_off


@pytest.mark.parametrize("removal", [[], [c.RemoveLine(target=on(product="宽带固定IP包"))]])
def test_a_pack_leaves_quietly_with_the_line_that_took_it(listed, removal):
    deal = Negotiation(listed, need(SHOP), c.ChooseProduct(product="企业宽带 300M"))
    deal.do(c.AddLine(product="宽带固定IP包")).do(c.ChooseProduct(product="商务专线 20M"), removal)
    assert deal.bought == {"商务专线 20M": 1}
    assert not deal.refused
    assert not deal.quote.unavailable


def test_a_pack_that_the_line_cannot_take_is_refused_for_that_reason(listed):
    deal = Negotiation(listed, need(LIVE, devices=1))
    assert deal.do(c.AddLine(product="上行提速包 20M", hypothetical=True)).refused == ["wrong_line"]


@pytest.mark.parametrize(("faster", "undersized"), [(4, False), (3, True)])
def test_lines_of_two_speeds_together_cover_the_sites(listed, faster, undersized):
    deal = Negotiation(listed, need(SHOP, sites=21))
    deal.do(
        c.ChooseProduct(product="商铺宽带 100M", quantity=17),
        c.AddLine(product="商铺宽带 300M", quantity=faster),
    )
    assert any(line.undersized for line in deal.quote.lines) == undersized
