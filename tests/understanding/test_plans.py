"""Messages that settle what is in the plan: parts that add up, bundles, kept lines and agreed prices."""

import pytest

from marketing_assistant.dialogue.commands import ChooseProduct, only

LIVE = "做直播，3台设备，1080p"
CAMERAS = "仓库装8个摄像头，存30天"
OFFICE = "办公网络，30人，300平"
LEASED = "电信专线想换，要100M"
LINE, AP = "企业宽带 200M", "办公AP 标准版"


@pytest.mark.parametrize(
    ("said", "cameras"),
    [
        (("要装监控", "大堂5个走廊3个前台2个"), 10),
        (("要装监控", "院子6个点，楼道3个"), 9),
        (("要装监控", "一共20个摄像头，其中室外6个"), 20),
        (("装监控，12个包间，一间一个摄像头",), 12),
        (("自习室装监控，6张桌每桌一个摄像头",), 6),
        (("6家店装监控，每家3个摄像头", "只做4家"), 12),
        (("装监控，鸡场5栋鸡舍", "每栋3个摄像头"), 15),
        ((CAMERAS, "店员12个"), 8),
    ],
)
def test_counts_by_place_add_up_and_others_stay_out(talk, said, cameras):
    assert talk(*said)[0].needs["surveillance"]["cameras"] == cameras


def test_some_of_the_staff_do_not_replace_them_all(talk):
    assert talk(OFFICE, "一般同时七八个人在开视频会")[0].needs["office"]["users"] == 30


@pytest.mark.parametrize(
    ("said", "quoted"),
    [
        ((OFFICE, "他们的宽带不想动"), {AP: 3}),
        ((CAMERAS, "仓库有网，不想再拉一条"), {"云存储 30天": 8}),
        ((OFFICE, "大厅放2个高密版，别处3个标准版"), {LINE: 1, "办公AP 高密版": 2, AP: 3}),
        (("三层小楼做办公网络，30人，300平", "每层两个AP"), {LINE: 1, AP: 6}),
        ((OFFICE, "宽带也一块儿换了"), {LINE: 1, AP: 3}),
        ((CAMERAS, "库房3个存90天，其余存15天"), {"监控宽带 20M": 1, "云存储 90天": 3, "云存储 15天": 5}),
        ((OFFICE, "就企业宽带1000M", "宽带降到500M"), {"企业宽带 500M": 1, AP: 3}),
        ((OFFICE, "上网走企业500M，服务器另拉20M专线"), {"企业宽带 500M": 1, "商务专线 20M": 1, AP: 3}),
        ((OFFICE, "换成5个高密版", "签两年", "就按4个出"), {LINE: 1, "办公AP 高密版": 4}),
        ((CAMERAS, "加上监控宽带50M"), {"监控宽带 50M": 1, "云存储 30天": 8}),
        ((CAMERAS, "再加上云存储"), {"监控宽带 20M": 1, "云存储 30天": 8}),
        (("3家店换宽带，就企业宽带200M", "再配上固定IP包"), {LINE: 3, "宽带固定IP包": 3}),
        ((LIVE, "另外装4个摄像头", "想了想，只做直播"), {"直播宽带 50M": 1}),
    ],
)
def test_the_quote_follows_the_plan(lines, said, quoted):
    assert lines(*said) == quoted


def test_two_editions_together_are_enough(talk, pricer):
    quote = pricer.quote(talk(OFFICE, "大厅放1个高密版，别处2个标准版")[0])
    assert len(quote.lines) == 3 and not any(line.undersized for line in quote.lines)


def test_bundles_that_are_weighed_become_options(talk):
    state, _ = talk(OFFICE, "企业200M配个IP包，和企业500M比差多少钱")
    assert [[each.product for each in option] for option in state.options] == [
        [LINE, "宽带固定IP包"],
        ["企业宽带 500M"],
    ]


def test_a_bundle_that_is_asked_about_changes_nothing(talk, lines):
    asked = "企业宽带300M再加两个高密版是什么价"
    assert only(talk(OFFICE, asked)[1].what_if, ChooseProduct) and lines(OFFICE, asked) == lines(OFFICE)


@pytest.mark.parametrize(
    ("said", "monthly"),
    [
        ((LIVE, "直播宽带100M我按660给他"), 660),
        ((LEASED, "2600成交"), 2600),
        ((LEASED, "他说2600"), 2800),
        ((LEASED, "物业那边进场得交2500"), 2800),
    ],
)
def test_only_her_own_price_is_applied(talk, pricer, said, monthly):
    assert pricer.quote(talk(*said)[0]).monthly_total == monthly


def test_what_cannot_be_put_in_the_plan_is_kept_as_unread(talk):
    assert talk(OFFICE, "每层配两个AP")[0].unread == "每层配两个AP"


def test_dictation_is_cut_where_it_pauses(reader, talk, pricer):
    state, _ = talk(CAMERAS)
    said = "老板说录像改成存六十天他还问断电了录像会不会丢"
    message, _ = reader.scored(said, state, pricer.catalogue)
    assert len(message.parse.clauses) > 1
    assert talk(CAMERAS, said)[0].needs["surveillance"]["retention_days"] == 60
