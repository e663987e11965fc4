"""What is said in the course of a visit: offers, other people's figures, weighing, and asides."""

from dataclasses import replace

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import AcceptQuote, AskQuestion, SetPrice, SetSlot, only

LIVE = "做直播，3台设备，1080p"
CAMERAS = "仓库装8个摄像头，存30天"
OFFICE = "办公网络，30人，300平"
LEASED = "电信专线想换，要100M"


@pytest.fixture
def commands(talk, reader, pricer):
    """What the last message is read as."""

    def read(*said):
        state, _ = talk(*said[:-1])
        return reader.read(said[-1], state, pricer.catalogue, pricer.quote(state), pricer.today).commands

    return read


@pytest.mark.parametrize(
    "said",
    [
        (LEASED, "他拿出一家代理的报价，200M独享1500一个月送3个IP"),
        (LEASED, "移动给他报两年每月2100"),
        (LEASED, "专线20M要880，他嫌贵"),
        (LEASED, "想签一年按两年的价"),
        (OFFICE, "企业宽带500M跟商务专线50M，哪个合适"),
        (CAMERAS, "60天 90天 180天各是多少钱"),
        (CAMERAS, "那摄像头就先不换了"),
        (CAMERAS, "摄像头他自己买"),
    ],
)
def test_talk_leaves_the_deal_as_it_is(talk, said):
    assert talk(*said)[0].difference_from(talk(*said[:-1])[0]) == {}


@pytest.mark.parametrize(
    ("said", "quoted"),
    [
        ((LIVE, "换成专线"), {"商务专线 50M": 1}),
        ((LIVE, "就699那个吧"), {"直播宽带 100M": 1}),
        ((LIVE, "定了直播100M年付"), {"直播宽带 100M": 1}),
        ((LIVE, "50M、100M、200M各报一个方案", "就中间那个"), {"直播宽带 100M": 1}),
        ((LIVE, "必须是独享的线路"), {"商务专线 50M": 1}),
        ((OFFICE, "宽带要500M"), {"企业宽带 500M": 1, "办公AP 标准版": 3}),
        ((OFFICE, "换成企业宽带300M加两个AP"), {"企业宽带 300M": 1, "办公AP 标准版": 2}),
        ((OFFICE, "AP再加两个"), {"企业宽带 200M": 1, "办公AP 标准版": 5}),
        ((LEASED, "加一个专线固定IP包", "再来一个"), {"商务专线 100M": 1, "专线固定IP包": 2}),
        ((LEASED, "换小一档的"), {"商务专线 50M": 1}),
    ],
)
def test_a_decision_is_quoted(lines, said, quoted):
    assert lines(*said) == quoted


@pytest.mark.parametrize(
    ("message", "given"),
    [
        ("要装监控，录像得留60天，现在只能存一周", {"retention_days": 60}),
        ("要装监控，车间6个，前门和料场各1个", {"cameras": 8}),
        ("做直播，三个主播同时播", {"devices": 3}),
        ("做直播，有5个主播轮班", {}),
        ("要换专线，外地三个办事处要连回来", {}),
    ],
)
def test_only_what_is_needed_is_recorded(talk, message, given):
    assert list(talk(message)[0].needs.values()) == [given]


@pytest.mark.parametrize(
    ("said", "amount", "months"),
    [
        ((LIVE, "他问3600行不行"), 3600, 12),
        ((LEASED, "他说2500能做今天就签"), 2500, 1),
        ((LIVE, "零头给他抹了"), 390, 1),
    ],
)
def test_an_offer_is_fitted_to_the_quote_and_only_requested(commands, said, amount, months):
    [price] = only(commands(*said), SetPrice)
    assert (price.amount, price.months, price.requested or price.hypothetical) == (amount, months, True)


def test_a_sum_for_each_comes_off_every_unit(talk, pricer):
    assert pricer.quote(talk(CAMERAS, "每路给他便宜2块")[0]).monthly_total == 99 + 8 * 16


@pytest.mark.parametrize("message", ["见到老板了，他说晚上老断网", "他说再送两个摄像头，今天就签"])
def test_a_lead_in_or_a_condition_accepts_nothing(commands, message):
    assert not only(commands(CAMERAS, message), AcceptQuote)


@pytest.mark.parametrize(
    ("message", "count"),
    [
        ("能不能给访客单独开个WiFi，跟员工分开？", 1),
        ("帮我回他一句，别太生硬", 0),
        ("多久能装好？能开专票吗？", 2),
    ],
)
def test_each_question_is_reported_once(commands, message, count):
    assert len(only(commands(OFFICE, message), AskQuestion)) == count


def test_a_name_with_a_legal_form_is_the_customers(talk):
    assert talk("江州远大机械有限公司，想换一条100M专线")[0].customer == "江州远大机械有限公司"


@pytest.mark.parametrize(
    "message",
    ["他说网上的一百来块一个，插卡就能用，你们还月月收钱", "他说一批货值十几万，丢了你们赔不赔，我没接话"],
)
def test_a_sum_in_a_story_is_no_budget(talk, message):
    assert "budget" not in talk(CAMERAS, message)[0].needs["surveillance"]


def test_the_numbers_of_a_list_are_no_values(talk):
    state, _ = talk(LEASED, "他发来的：\n1. 固定IP至少4个\n2. 80端口要能用")
    assert state.needs["leased_line"]["static_ips"] == 4


def test_what_they_have_just_had_done_is_left_out(lines):
    assert lines(OFFICE, "无线是去年刚做的，不用动") == {"企业宽带 200M": 1}


@pytest.mark.parametrize("said", ["上午九十点钟最卡，系统都打不开", "交换机是六年前的，先不动"])
def test_an_hour_or_an_age_is_no_value(commands, said):
    assert not only(commands(LEASED, said), SetSlot)


@pytest.mark.parametrize(
    ("said", "slot", "value"),
    [
        (("仓库装12个摄像头", "卸货区漏了3个，是15个"), "cameras", 15),
        (("仓库装12个摄像头", "是15个，卸货区还有3个忘了"), "cameras", 15),
        (("要装监控", "一个场9路，另两个场各5路"), "cameras", 19),
        (("要装监控", "候诊区3个，药房1个，走廊2个", "药房那个不装了"), "cameras", 5),
        (("仓库装12个摄像头", "消防那边发了通知，写的是不少于60天，限期一周"), "retention_days", 60),
        (("想做直播", "平时3个直播间，旺季6个直播间"), "rooms", 6),
        (("想做直播", "直播间3个，后期5个"), "rooms", 3),
        (("想拉一条专线", "100M加两个IP"), "static_ips", 3),
        (("总部机房给50家门店跑收银系统，想把专线换掉",), "sites", None),
        (("想换宽带", "现在是联通的", "最后挑了500的"), "wanted_mbps", 500),
    ],
)
def test_a_figure_amid_its_story(talk, said, slot, value):
    state, _ = talk(*said)
    assert state.needs[state.focus].get(slot) == value


def test_devices_that_are_listed_before_their_line_are_the_whole_count(lines):
    assert lines(OFFICE, "5个标准版，加企业宽带300M，头一年多少") == {"企业宽带 300M": 1, "办公AP 标准版": 5}


def test_a_line_to_start_with_is_not_one_that_they_have(talk, pricer):
    assert pricer.quote(talk("两个直播间", "50M的先用着，不够再升")[0]).one_off_total == 200


def test_a_fee_that_is_counted_in_is_not_waived(talk):
    assert not talk(OFFICE, "一年五千超没超，安装费也算进去")[0].grants


def test_two_kinds_of_access_point_by_their_short_names(lines):
    assert {"办公AP 高密版": 4, "办公AP 标准版": 2}.items() <= lines(
        OFFICE, "大厅用高密4个，后面标准2个"
    ).items()


def test_a_smaller_line_is_not_too_small_for_the_speed_that_they_leave(talk, pricer):
    state, _ = talk("现在是电信100M专线，人少了想降下来", "就要商务专线50M")
    assert [(line.product, line.undersized) for line in pricer.quote(state).lines] == [
        ("商务专线 50M", False)
    ]


@pytest.mark.parametrize("said", ["监控那项撤了", "订单已经下了"])
def test_something_that_is_withdrawn_or_placed_is_no_goodbye(talk, said):
    assert talk(OFFICE, "还要装4个摄像头", said)[1].route != "end"


def test_a_choice_made_with_the_order_is_kept(lines):
    assert lines(LIVE, "就要直播宽带200M，帮我下单") == {"直播宽带 200M": 1}


def test_a_sum_that_ends_in_one_supposes_nothing(talk):
    assert talk(LEASED, "预算是一年三万一")[0].needs["leased_line"]["budget"] == pytest.approx(2583.33)


def test_a_new_line_stays_when_the_old_one_is_kept_for_others(lines):
    assert lines(LIVE, "就要直播宽带100M，员工继续用原来的宽带") == {"直播宽带 100M": 1}


def test_places_that_were_counted_keep_recordings_for_their_own_periods(lines):
    quoted = lines("金器店装监控，柜台5个，过道3个", "柜台存90天，过道存15天")
    assert {"云存储 90天": 5, "云存储 15天": 3}.items() <= quoted.items()


def test_values_given_just_before_the_scenario_count(talk):
    state, _ = talk("他们现在是联通的，一个月交2600", "想换专线")
    assert state.needs["leased_line"].items() >= {"carrier": "unicom", "current_fee": 2600}.items()


@pytest.mark.parametrize("said", ["着火了能不能直接打119", "老板嫌那200块贵"])
def test_a_figure_that_only_happens_to_fit_a_price_is_no_offer(talk, pricer, reader, said):
    state = talk("仓库装32个摄像头，存7天")[0]
    commands = reader.read(said, state, pricer.catalogue, pricer.quote(state), pricer.today).commands
    assert not [each for each in commands if each.act == "price"]


def test_a_sum_comes_off_the_price_that_is_named(talk, pricer):
    state = talk("要一条100M专线", "年付再给他少800")[0]
    assert pricer.quote(state).yearly_total == 27200


@pytest.mark.parametrize(
    ("said", "product"),
    [
        ((OFFICE, "线路选719那款"), "企业宽带 500M"),
        ((OFFICE, "AP就用48块的"), "办公AP 高密版"),
        ((OFFICE, "AP换成旗舰版", "AP就用标准的吧"), "办公AP 标准版"),
        ((LIVE, "就定6990的"), "直播宽带 100M"),
        (("仓库装8个摄像头", "存储选18块那种"), "云存储 30天"),
    ],
)
def test_a_product_is_chosen_by_its_price_or_by_one_word(lines, talk, said, product):
    assert product in lines(*said)
    assert not any("wanted_mbps" in given for given in talk(*said)[0].needs.values())


def test_a_count_goes_to_the_scenario_that_asks_for_it(talk):
    state, _ = talk("要一条专线，办公室的无线也一起做", "专线要50M，一共45个人")
    assert state.needs["office"]["users"] == 45


def test_a_measured_speed_is_not_the_one_that_they_have(talk):
    state, _ = talk("宽带想换", "现在是联通500M，实测只有90M")
    assert state.needs["broadband"]["current_mbps"] == 500


def test_a_bare_waiver_is_of_the_fee_that_was_just_talked_of(talk, pricer):
    assert pricer.quote(talk(LIVE, "他问安装费能不能少点", "行，给他免了")[0]).one_off_total == 0
    assert pricer.quote(talk(LIVE, "他问能不能送两个月", "行，给他免了")[0]).one_off_total == 200


@pytest.mark.parametrize("area", [720, 1080])
def test_an_area_is_no_resolution(talk, area):
    assert talk(f"办公网络，面积{area}㎡")[0].needs == {"office": {"area_m2": area}}


def test_the_line_that_is_given_up_is_no_second_need(talk):
    assert [*talk("货代公司想把宽带升级成专线")[0].needs] == ["leased_line"]


def test_signing_for_two_years_pays_nothing_ahead(talk):
    terms = talk(LEASED, "老板同意了，就签两年，周五去盖章")[0].terms
    assert (terms.contract_months, terms.payment) == (24, "monthly")


@pytest.mark.parametrize(
    ("said", "region"),
    [(("镇上的一家超市要装宽带",), "乡镇"), (("超市要装宽带，店在乡下", "要是装在市区多少钱"), "乡镇")],
)
def test_the_region_is_where_the_customer_is(talk, pricer, said, region):
    rows = tuple(Price(monthly=monthly, region=name) for name, monthly in (("市区", 120), ("乡镇", 90)))
    line = Product(name="小店宽带 300M", category="线路", attributes={"downlink_mbps": 300}, prices=rows)
    assert talk(*said, pricer=replace(pricer, catalogue=Catalogue([line])))[0].terms.region == region


def test_the_area_of_one_room_is_not_each_persons(talk):
    state, _ = talk("社区中心，15个人，一个大开间120来平，办公网老卡")
    assert state.needs["office"] == {"users": 15, "area_m2": 120}


def test_what_is_put_off_beside_the_only_thing_taken_is_left_out(lines):
    assert lines(OFFICE, "先只装企业宽带200M，AP以后再加") == {"企业宽带 200M": 1}


def test_a_payment_whose_rate_is_asked_for_is_not_chosen(talk):
    assert talk(LIVE, "她要按月交，但想按年付的价来")[0].terms.payment == "monthly"


def test_a_question_is_answered_before_the_order_that_waits_on_it(talk):
    _, plan = talk(LIVE, "他问停电了要不要重新设置，答完我就下单")
    assert plan.route != "action"
    assert plan.questions
