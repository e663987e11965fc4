"""Readings that every later quote of a visit depends on, with the sample price list, which sells cameras."""

from pathlib import Path

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.pricing import Pricer
from tests.quoting.markets import TODAY

BULLET, DOME = "高清摄像头 枪机", "高清摄像头 球机"
KINDS = "仓库要装6个枪机2个球机，存30天"
NEW = "仓库8个摄像头，存30天，全部新装"
OFFICE = "办公网络，30人，300平"
BOTH = ("做直播，3台设备，1080p", "另外办公也要上网，20个人")


@pytest.fixture(scope="module")
def samples(scenarios, resources):
    path = Path(__file__).parents[2] / "knowledge_base" / "samples" / "products.csv"
    return Pricer(scenarios, Catalogue(read_source(path.name, path.read_bytes(), resources).products), TODAY)


@pytest.fixture
def deal(talk, samples):
    return lambda *said: talk(*said, pricer=samples)[0]


@pytest.fixture
def lines(deal, samples):
    return lambda *said: {line.product: line.quantity for line in samples.quote(deal(*said)).lines}


@pytest.mark.parametrize(
    ("said", "cameras", "bullets", "domes"),
    [
        ((KINDS,), 8, 6, 2),
        ((KINDS, "枪机改成10个"), 12, 10, 2),
        ((KINDS, "再加1个球机"), 9, 6, 3),
        ((KINDS, "球机不要了"), 6, 6, 0),
        (("监控，一共12个，10个枪机，2个球机",), 12, 10, 2),
        (("装监控，院里1个球机，前后门一共4个枪机",), 5, 4, 1),
        ((NEW,), 8, 8, 0),
        ((NEW, "不对，是12个"), 12, 12, 0),
        (("4家店装监控，每家3个枪机", "先按一家出单"), 3, 3, 0),
        (("仓库装8个摄像头，存30天",), 8, 0, 0),
        (("厂里现有10个枪机，2个球机，想上云存30天",), 12, 0, 0),
    ],
)
def test_cameras_to_be_bought_are_quoted_and_counted(deal, lines, said, cameras, bullets, domes):
    assert deal(*said).needs["surveillance"]["cameras"] == cameras
    assert (lines(*said).get(BULLET, 0), lines(*said).get(DOME, 0)) == (bullets, domes)


def test_a_new_total_of_several_kinds_is_owned_up_to(talk, samples):
    assert talk(KINDS, "改成14个", pricer=samples)[1].unread


def test_a_place_that_is_called_off_takes_its_count_away(deal, talk):
    counted = ("想装监控", "大厅3个，后厨2个，前台1个")
    assert deal(*counted, "后厨的不装了").needs["surveillance"]["cameras"] == 4
    assert talk(*counted, "车库的不装了")[1].unread


def test_parts_of_a_total_are_no_prices(talk):
    state, plan = talk("仓库装监控，存60天", "数过了：东库15，西库5，门口3，一共23个")
    assert state.needs["surveillance"]["cameras"] == 23
    assert (state.grants, plan.what_if) == ((), ())


@pytest.mark.parametrize(
    ("said", "chosen"),
    [("就全光的", True), ("全光的签两年", True), ("全光的贵不贵", False), ("不要全光的", False)],
)
def test_a_family_is_chosen_by_its_short_name(lines, said, chosen):
    assert ("全光办公套餐 500M" in lines(OFFICE, said)) == chosen


def test_an_option_is_chosen_by_how_it_is_wired(deal):
    asked = (*BOTH, "分开走还是合用一条？两个都报一下")
    assert len(deal(*asked).options) == 2
    assert [wish.shared for wish in deal(*asked, "就要分开的那个").sharing] == [False]


@pytest.mark.parametrize("said", ["工地装6个摄像头，工期还剩8个月", "店里装6个摄像头，房子租期还剩8个月"])
def test_works_and_leases_are_no_contract(deal, said):
    assert "contract_months_left" not in deal(said).needs["surveillance"]


def test_cameras_replace_a_guess_but_not_a_need_that_was_named(deal, talk):
    named = deal("想做直播")
    guessed = named.but(guessed="live_streaming")
    assert list(talk("要6个摄像头，录像留15天", state=guessed)[0].needs) == ["surveillance"]
    assert "live_streaming" in talk("要6个摄像头，录像留15天", state=named)[0].needs


def test_an_add_on_goes_on_the_line_that_they_have_from_us(deal, samples):
    quote = samples.quote(deal("老客户，办的咱们直播宽带100M", "加一个提速包"))
    assert {line.product for line in quote.lines} == {"直播宽带 100M", "上行提速包 20M"}
    assert not any(line.one_off for line in quote.lines)


@pytest.mark.parametrize("mark", "／|")
def test_a_form_on_one_line(deal, mark):
    form = mark.join(("需求：监控", "摄像头：12个", "存储：30天", "预算：800元/月"))
    assert deal(form).needs == {"surveillance": {"cameras": 12, "retention_days": 30, "budget": 800}}
