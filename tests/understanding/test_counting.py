"""Counts that are said place by place, and needs that are told in passing."""

import pytest

CAMERAS, OFFICE, LIVE = "厂里想装监控", "公司要做办公网络", "客户想做直播"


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
        ("两层楼，每层过道6个，库房和食堂各3个，门口3个", 21),
        ("四间宿舍一个门厅，各一个", 5),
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


def test_a_plan_for_next_year_replaces_no_count(talk):
    assert talk(LIVE, "3个直播间", "明年加到6个直播间")[0].needs["live_streaming"]["rooms"] == 3


@pytest.mark.parametrize(
    ("said", "intent", "slot", "value"),
    [
        ((LIVE, "2个直播间，打包台6个头"), "surveillance", "cameras", 6),
        ((CAMERAS, "5个摄像头，能看二十天的"), "surveillance", "retention_days", 20),
        (("联通30M专线不够用，想换个50的",), "leased_line", "wanted_mbps", 50),
        (("电信100M专线，年3万6",), "leased_line", "current_fee", 3000),
    ],
)
def test_a_figure_told_in_passing_is_recorded(talk, said, intent, slot, value):
    assert talk(*said)[0].needs[intent][slot] == value


def test_a_shop_on_mobile_data_is_a_lead_and_her_own_phone_is_not(talk):
    assert "broadband" in talk("早餐店收银靠流量卡，老是付不了钱")[0].needs
    assert talk("我手机流量不够用了")[1].route == "out_of_scope"


@pytest.mark.parametrize(
    ("said", "slot", "value"),
    [
        ((OFFICE, "从60人裁到18个人"), "users", 18),
        ((OFFICE, "2间教室，每间30人，教务办公室还有6个人"), "users", 66),
        ((OFFICE, "30个人", "后面车间40个工人也想用"), "users", 70),
        ((OFFICE, "办公9人80平，仓库400平"), "area_m2", 480),
        (("公司两层，要做办公网络", "35人，每层200平"), "area_m2", 400),
        ((OFFICE, "文员5个，都在一个90平的大间"), "area_m2", 90),
        ((CAMERAS, "12个摄像头", "改成9个点"), "cameras", 9),
        ((CAMERAS, "12个摄像头", "旧的4个换成你们的"), "cameras", 12),
        (("客户想换专线", "100M，要2个固定IP", "IP补到5个"), "static_ips", 5),
        (("店里想换宽带", "8台电脑，一份图纸两三百兆"), "wanted_mbps", None),
    ],
)
def test_a_figure_is_added_or_multiplied_only_where_that_is_meant(talk, said, slot, value):
    (given,) = talk(*said)[0].needs.values()
    assert given.get(slot) == value


@pytest.mark.parametrize(("said", "count"), [("7间教室2个每间", 14), ("5个棚每棚都装，一个棚3个", 15)])
def test_a_count_for_each_may_come_before_its_place(talk, said, count):
    assert talk(CAMERAS, said)[0].needs["surveillance"]["cameras"] == count
