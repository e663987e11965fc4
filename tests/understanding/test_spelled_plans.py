"""Plans that are spelled out, products that are described, and what must not settle the quote."""

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import AddLine, Concession, RemoveLine, SetTerms, Target, only
from marketing_assistant.dialogue.state import Limits
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.resources import SAMPLES
from tests.quoting.markets import TODAY

OFFICE = "办公网络，30人，300平"
CAMERAS = "仓库装8个摄像头，存30天"
LEASED = "电信专线想换，要100M"
LIVE = "做直播，4台手机，1080p"
LINE, AP, DENSE, FINEST = "企业宽带 200M", "办公AP 标准版", "办公AP 高密版", "办公AP 旗舰版"
RECORDING = {"监控宽带 20M": 1, "云存储 30天": 8}
FIXED, TURNING = "高清摄像头 枪机", "高清摄像头 球机"


@pytest.fixture(scope="module")
def pricer(resources, scenarios):
    """The sample list has devices, and a line with two routes."""
    price_list = SAMPLES / "products.csv"
    products = read_source(price_list.name, price_list.read_bytes(), resources).products
    return Pricer(scenarios, Catalogue(products), TODAY)


@pytest.fixture
def wishes(reader, talk, pricer):
    """The terms that a message sets in the sale of a leased line."""
    state, _ = talk(LEASED)
    return lambda said: only(
        reader.read(said, state, pricer.catalogue, pricer.quote(state)).commands, SetTerms
    )


@pytest.mark.parametrize(
    ("said", "quoted"),
    [
        ((OFFICE, "就按企业500M加五个普通的AP算"), {"企业宽带 500M": 1, AP: 5}),
        ((OFFICE, "企业300M，会议室装个高密的，前台装个普通的"), {"企业宽带 300M": 1, DENSE: 1, AP: 1}),
        ((OFFICE, "大厅2个高密，别处2个标准", "就企业500M加4个旗舰"), {"企业宽带 500M": 1, FINEST: 4}),
        ((OFFICE, "AP就用最好的，2台"), {LINE: 1, FINEST: 2}),
        (("办公网络，120人，900平", "按企业500M加6个高密报"), {"企业宽带 500M": 1, DENSE: 6}),
        ((OFFICE, "就定全光的，再加2个AP"), {"全光办公套餐 500M": 1, AP: 4}),
        ((LEASED, "就商务专线50M补到3个IP"), {"商务专线 50M": 1, "专线固定IP包": 2}),
        ((CAMERAS, "就监控50M加8个枪机"), {"监控宽带 50M": 1, FIXED: 8, "云存储 30天": 8}),
        ((CAMERAS, "改成球机2台枪机6台"), RECORDING | {TURNING: 2, FIXED: 6}),
    ],
)
def test_a_plan_that_is_spelled_out_is_what_the_quote_holds(lines, said, quoted):
    assert lines(*said) == quoted


@pytest.mark.parametrize(
    ("said", "quoted"),
    [
        ((LEASED, "他们必须要双路由"), {"精品专线 100M": 1}),
        ((LEASED, "双路由是什么意思"), {"商务专线 100M": 1}),
        (("电信专线想换，要500M", "他们必须要双路由"), {"商务专线 500M": 1}),
        ((LEASED, "精品专线多少钱", "在市区，签三年"), {"精品专线 100M": 1}),
        ((OFFICE, "工位都走网线"), {LINE: 1}),
        ((OFFICE, "AP一台也不要"), {LINE: 1}),
        ((CAMERAS, "录像不用上云"), {"监控宽带 20M": 1}),
        ((OFFICE, "工位都走网线，无线只给会议室"), {LINE: 1, AP: 3}),
        ((CAMERAS, "东西都用我们的"), RECORDING | {FIXED: 8}),
        ((CAMERAS, "探头还没买"), RECORDING | {FIXED: 8}),
        ((CAMERAS, "探头还没买，他打算自己买"), RECORDING),
        ((LEASED, "另外仓库要装4个球机，存30天", "监控先不做了"), {"商务专线 100M": 1}),
        (("仓库装12个摄像头", "交换机也算上"), {"监控宽带 50M": 1, "云存储 7天": 12, "PoE交换机 8口": 2}),
    ],
)
def test_requirements_settle_their_part_of_the_quote(lines, said, quoted):
    assert lines(*said) == quoted


@pytest.mark.parametrize(
    ("opening", "said"),
    [
        (LIVE, "老板要100兆的，老板娘要30兆的，两个人争起来了，听谁的"),
        (OFFICE, "我打算推企业宽带1000M，会不会不合适"),
        (OFFICE, "到那时候估计要扩到100人"),
    ],
)
def test_a_quarrel_a_doubt_or_a_hope_changes_nothing(lines, opening, said):
    assert lines(opening, said) == lines(opening)


@pytest.mark.parametrize(
    "said",
    [
        "对方要求送两个月，安装费全免",
        "厂长开口就要八折",
        "一个月2500，初装费免掉，做不做",
        "给到2400他明天就签",
    ],
)
def test_a_demand_is_not_granted(talk, pricer, said):
    quote = pricer.quote(talk(LEASED, said)[0])
    assert (quote.monthly_total, quote.one_off_total) == (2800, 1000)


@pytest.mark.parametrize(
    ("said", "asked"), [("他问能不能便宜两百", [(200, 12)]), ("399能不能给到350", [(350, 1)])]
)
def test_a_counter_offer_has_its_sum_and_period(reader, talk, pricer, said, asked):
    state, _ = talk(LIVE)
    reading = reader.read(said, state, pricer.catalogue, pricer.quote(state))
    assert [(each.amount, each.months) for each in only(reading.commands, Concession)] == asked


def test_a_plan_that_the_quote_bears_out_is_not_queried(talk):
    assert not talk(OFFICE, "设计部放2个WiFi7，别的地方3个普通的，宽带要千兆，一年多少")[1].unread


def test_storage_that_a_plan_names_with_no_count_follows_the_cameras(lines):
    assert lines(CAMERAS, "就监控50M加云存储", "摄像头改成10个")["云存储 30天"] == 10


def test_a_new_count_for_storage_that_is_divided_is_queried(talk):
    assert talk(CAMERAS, "库房3个存90天，其余存15天", "摄像头改成12个")[1].unread


def test_an_add_on_for_any_line_stays_beside_the_customers_own(talk, pricer, scenarios):
    service = pricer.catalogue.get("宽带固定IP包").but(name="访问加速", parents=(), attributes={})
    wider = Pricer(scenarios, Catalogue((*pricer.catalogue.products, service)), TODAY)
    edits = [AddLine(product=service.name), RemoveLine(target=Target(category="线路"), existing=True)]
    state = apply_commands(wider, talk(LIVE)[0], edits, Limits()).state
    assert [line.product for line in wider.quote(state).lines] == [service.name]


@pytest.mark.parametrize(
    ("said", "months"),
    [
        ("他想先交半年的钱", None),
        ("他要一个月一个月交", None),
        ("签一年、两年、三年都是什么价", None),
        ("他只肯签半年", 6),
    ],
)
def test_only_a_period_that_is_signed_for_is_a_commitment(wishes, said, months):
    assert next((x.contract_months for x in wishes(said) if not x.hypothetical), None) == months


@pytest.mark.parametrize("said", ["厂子在下边镇上", "精品专线乡镇是什么价"])
def test_the_region_is_read_for_a_line_that_is_priced_by_it(wishes, said):
    assert [each.region for each in wishes(said)] == ["乡镇"]


@pytest.mark.parametrize("said", ["他说货款收回来了就签", "行，我先自己试试，不行再找你"])
def test_an_order_that_waits_on_something_is_not_confirmed(talk, said):
    assert not talk(LEASED, said)[0].agreed
