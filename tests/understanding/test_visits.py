"""What is said in the course of a visit: offers, other people's figures, weighing, and asides."""

import pytest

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
