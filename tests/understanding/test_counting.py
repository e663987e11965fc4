"""Counts that are said place by place, and needs that are told in passing."""

import pytest

CAMERAS, OFFICE, LIVE = "厂里想装监控", "公司要做办公网络", "客户想做直播"
BOTH = "要做直播，3个直播间，仓库还要装6个摄像头"


@pytest.mark.parametrize(
    ("said", "count"),
    [
        ("料场三个门卫两个一共五个哦不对食堂还有一个那就是六个", 6),
        ("包装区4个，烘房3个，过道2个，合计9个，其中3个要夜视", 9),
        ("晒场六个库房两个，不对晒场是五个", 7),
        ("南北门各两个，值班室一个", 5),
        ("5间宿舍加门厅，各装一个摄像头", 6),
        ("4条通道，每条两端各一个", 8),
        ("两个仓每仓5个，装卸口3个", 13),
        ("3栋楼，每栋2个单元，每个单元门口2个", 12),
        ("四层楼，每层过道2个，食堂3个", 11),
        ("车间4个，食堂2个，澡堂1个，哦澡堂不用", 6),
        ("装7个，不对是10个，刚才少数了3个", 10),
        ("龙门吊2台各装1个，大门3个", 5),
    ],
)
def test_a_list_of_places_is_worked_out(talk, said, count):
    assert talk(CAMERAS, said)[0].needs["surveillance"]["cameras"] == count


@pytest.mark.parametrize(
    ("said", "count"),
    [
        ("料场改成7个", 12),
        ("车棚不装了", 8),
        ("门卫那3个是物业的，不用上云", 7),
        ("配电房也要一个", 11),
    ],
)
def test_one_place_changes_and_the_others_stay(talk, said, count):
    state, _ = talk(CAMERAS, "料场5个，门卫3个，车棚2个", "存30天", said)
    assert state.needs["surveillance"]["cameras"] == count


def test_taking_back_a_supposed_addition_takes_nothing_off(talk):
    state, _ = talk(CAMERAS, "7个摄像头", "如果再加3个呢", "那3个不要了")
    assert state.needs["surveillance"]["cameras"] == 7


@pytest.mark.parametrize(
    ("said", "count"),
    [
        ("26个人，要连打印机的有9个", 26),
        ("2间教室，每间20台笔记本，另外老师6个人", 46),
        ("财务4，后勤6，销售12", 22),
    ],
)
def test_some_of_the_staff_are_not_added_and_others_are(talk, said, count):
    assert talk(OFFICE, said)[0].needs["office"]["users"] == count


def test_kinds_that_divide_the_known_sites_replace_no_count(talk):
    state, _ = talk("连锁药房12家店想换宽带", "9家是社区店，3家是中心店")
    assert state.needs["broadband"]["sites"] == 12


def test_a_plan_for_next_year_replaces_no_count(talk):
    assert talk(LIVE, "3个直播间", "明年加到6个直播间")[0].needs["live_streaming"]["rooms"] == 3


@pytest.mark.parametrize(
    ("said", "intent", "slot", "value"),
    [
        ((LIVE, "2个直播间，打包台6个头"), "surveillance", "cameras", 6),
        ((LIVE, "2个直播间，办公室另有14个人"), "office", "users", 14),
        ((CAMERAS, "5个摄像头，能看二十天的"), "surveillance", "retention_days", 20),
        (("联通30M专线不够用，想换个50的",), "leased_line", "wanted_mbps", 50),
        (("电信100M专线，年3万6",), "leased_line", "current_fee", 3000),
    ],
)
def test_a_figure_told_in_passing_is_recorded(talk, said, intent, slot, value):
    assert talk(*said)[0].needs[intent][slot] == value


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("预算不够，先做直播", {"live_streaming"}),
        ("监控算了先把直播装上", {"live_streaming"}),
        ("先把直播去掉", {"surveillance"}),
        ("先说直播吧", {"live_streaming", "surveillance"}),
    ],
)
def test_the_need_that_goes_first_stays(talk, said, left):
    assert talk(BOTH, said)[0].needs.keys() == left


def test_a_line_that_is_for_a_use_is_no_second_need(talk):
    assert talk("想拉一条专线用来直播，2个直播间")[0].needs.keys() == {"live_streaming"}


def test_a_shop_on_mobile_data_is_a_lead_and_her_own_phone_is_not(talk):
    assert "broadband" in talk("早餐店收银靠流量卡，老是付不了钱")[0].needs
    assert talk("我手机流量不够用了")[1].route == "out_of_scope"


def test_broadband_for_a_large_floor_with_poor_wifi_is_sized_by_area(talk):
    state, _ = talk("店里想换宽带，客人老说WiFi连不上", "一共600平，最多80个人")
    assert state.needs == {"office": {"area_m2": 600, "users": 80}}
