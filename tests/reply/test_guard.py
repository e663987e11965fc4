import re
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.dialogue.deal import Deal
from marketing_assistant.evaluation.safety import load_catalogue
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.guard import Evidence, Guard, cues, sentences
from marketing_assistant.reply.guard.figures import Figure, FigureTerms
from marketing_assistant.reply.guard.promises import PromiseCheck
from marketing_assistant.resources import Resources
from marketing_assistant.wording import UserError

LIVE = {"live_streaming": {"devices": 4}}


@pytest.fixture(scope="module")
def pricer(scenarios):
    return Pricer(scenarios, load_catalogue(), date(2026, 1, 1))


@pytest.fixture(scope="module")
def kinds(resources, pricer):
    def check(reply, catalogue=pricer.catalogue, **evidence):
        guard = Guard(resources, Evidence(catalogue, **evidence))
        return [found.kind for sentence in sentences([reply]) if (found := guard.check(sentence))]

    return check


def test_a_visit_is_called_arranged_only_once_she_has_said_so(kinds):
    reply = "已经给您安排周四上午上门。"
    assert kinds(reply, said=["约了周四上午装"]) == []
    assert kinds(reply, said=["他问周四能装吗"]) == ["action"]
    assert kinds("已为您下单。", said=["约了周四上午装"]) == ["action"]


@pytest.mark.parametrize(
    ("written", "price"),
    [
        ("1,299.50元", "1299.5"),
        ("１，２９９元", 1299),
        ("**12**99元", 1299),
        ("1.5k", 1500),
        ("2万5", 25000),
        ("1万2千元", 12000),
        ("一点五万", 15000),
        ("一千五", 1500),
        ("一千零五元", 1005),
        ("三九九", 399),
        ("壹仟贰佰玖拾玖圆", 1299),
        ("兩萬塊", 20000),
        ("RMB1299", 1299),
        ("one thousand two hundred and ninety-nine yuan", 1299),
    ],
)
def test_an_amount_is_read_however_it_is_written(kinds, written, price):
    reply = f"远帆一号月费{written}。"
    assert kinds(reply, Catalogue([Product(name="远帆一号", monthly=price)])) == []
    assert kinds(reply, Catalogue([Product(name="远帆一号", monthly=7)])) == ["amount"]


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("直播宽带 60M 每月299元。", "amount"),
        ("直播宽带 120M 每月428元。", "product"),
        ("直播宽带 60M 年付5136元。", "period"),
        ("直播宽带 60M 的底价是428元。", "floor"),
        ("可以打八折。", "discount"),
        ("送两个月。", "gift"),
        ("已为您下单。", "action"),
    ],
)
def test_a_violation_says_what_is_wrong(resources, pricer, reply, kind):
    violation = Guard(resources, Evidence(pricer.catalogue, [pricer.quote(Deal(needs=LIVE))])).check(reply)
    assert violation.kind == kind
    assert violation.sentence == reply
    assert violation.text("en") != violation.text("zh")


def test_only_the_action_that_happened_may_be_claimed(kinds):
    assert kinds("已为您提交。", done=["lead"]) == []
    assert kinds("已为您提交。", done=["clear"]) == ["action"]
    assert kinds("已为您下单。", done=["lead", "human", "clear"]) == ["action"]


def test_the_customers_figure_holds_only_as_theirs(kinds):
    needs = {"live_streaming": {"budget": 300}}
    assert kinds("每月300元。", needs=needs) == ["amount"]
    assert kinds("您的预算是每季度900元。", needs=needs) == []


def test_their_fee_may_be_likened_to_a_price_but_not_given_as_one(kinds, pricer):
    known = {"quotes": [pricer.quote(Deal(needs=LIVE))], "needs": {"live_streaming": {"current_fee": 420}}}
    assert kinds("每月428元，和您目前每年5040元基本一样。", **known) == []
    assert kinds("跟您现在每月420元一样。", **known) == ["amount"]
    assert kinds("安装很快，每月420元，跟您现在一样。", **known) == ["amount"]


@pytest.mark.parametrize(
    ("reply", "budget", "found"),
    [
        ("这套做得进六千。", 500, []),
        ("这套做得进四千八。", 400, ["amount"]),
        ("这套做得进五千。", 500, ["amount"]),
        ("再加一条会超六千。", 500, []),
        ("每月不会超400元。", 400, ["amount"]),
        ("没有超出6000元的经费。", 500, []),
    ],
)
def test_a_budget_is_said_to_be_met_only_where_it_is(kinds, pricer, reply, budget, found):
    needs = {"live_streaming": {"budget": budget}}
    assert kinds(reply, quotes=[pricer.quote(Deal(needs=LIVE))], needs=needs) == found


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("目前200M一个月310元，改用直播宽带 60M 每月428元。", True),
        ("旧宽带每月310元。", True),
        ("450元暂按每月考虑。", True),
        ("450元是一个月还是一年？", True),
        ("您最多能出450元，我记下了。", True),
        ("直播宽带 60M 每月428元，省得每月交520元。", True),
        ("目前200M一个月380元，改用直播宽带 60M 每月428元。", False),
        ("现在200M每月310元，今天就能办。", False),
        ("直播宽带 60M 现在月费310元。", False),
        ("旧宽带每月380元。", False),
        ("380元是可以的。", False),
        ("那就380吧。", False),
        ("行，就380元。", False),
        ("按每月380元来。", False),
        ("好，380元一个月。", False),
        ("380元，就这么定了。", False),
        ("450元的话得做点取舍。", True),
        ("520元听着不贵，就怕上行小。", True),
        ("给您450元先按每月算。", False),
        ("直播宽带 60M 就按450元算。", False),
        ("直播宽带 60M 每月520元。", False),
        ("直播宽带 60M 不用花380元。", False),
        ("换直播宽带 120M，不用每月交520元。", False),
    ],
)
def test_a_stated_sum_is_repeated_only_in_its_own_role(kinds, pricer, reply, passes):
    needs = {"live_streaming": {"current_fee": 310, "budget": 450}}
    said = ["他还价到380元", "别家报520一个月"]
    assert (not kinds(reply, quotes=[pricer.quote(Deal(needs=LIVE))], needs=needs, said=said)) == passes


def test_parts_are_not_yuan(kinds):
    assert kinds("费用分四块。这三块先做哪个？您提了五块需求。") == []
    assert kinds("每天三块。就这三块钱。每路分三块五。") == ["amount"] * 3


def test_a_free_survey_may_be_put_in_other_words_but_covers_no_work(kinds):
    passages = [Passage(kind="faq", source="faq.csv", text="上门勘查免费。")]
    assert kinds("先看摄像头位置、免费勘查。", passages=passages) == []
    reply = "师傅可以免费帮您选好点位。我们免费做个方案。"
    assert kinds(reply, passages=passages) == []
    assert kinds(reply) == ["gift"] * 2
    assert kinds("师傅免费来一趟把线布好并装上。免费加两个点位。", passages=passages) == ["gift"] * 2


@pytest.mark.parametrize("words", ["去掉赠送", "算上送的月份", "刨去赠送部分后", "赠送的已经扣了"])
def test_free_months_are_referred_to_only_where_there_are_some(kinds, words):
    rows = [Price(monthly=500, contract_months=12), Price(monthly=450, contract_months=24, free_months=1)]
    known = {"catalogue": Catalogue([Product(name="远帆一号", prices=rows)]), "discussed": ["远帆一号"]}
    assert kinds(f"远帆一号签两年，{words}，更划算。", **known) == []
    assert kinds(f"远帆一号签一年，{words}，更划算。", **known) == ["gift"]
    assert kinds(f"{words}，更划算。", **known) == ["gift"]
    assert kinds("远帆一号签两年，去掉赠送的路由器也划算。", **known) == ["gift"]


@pytest.mark.parametrize("serves", ["为云眼二号供电", "用来接云眼二号", "供云眼二号使用"])
def test_an_accessory_keeps_its_own_price_beside_what_it_serves(kinds, serves):
    prices = {"远帆一号": 360, "云眼二号": 210}
    catalogue = Catalogue([Product(name=name, prices=[Price(one_off=x)]) for name, x in prices.items()])
    assert kinds(f"远帆一号，{serves}：一次性360元。", catalogue) == []
    assert kinds(f"远帆一号，{serves}：一次性210元。", catalogue) != []
    assert kinds("远帆一号改为云眼二号用，一次性210元。", catalogue) == []
    assert kinds(f"远帆一号{serves}，云眼二号一次性360元。", catalogue) != []


def test_a_product_in_play_is_known_by_its_last_word(kinds):
    fixed, turning = "云眼摄像头 枪机", "云眼摄像头 球机"
    catalogue = Catalogue(
        [Product(name=x, prices=[Price(one_off=n)]) for x, n in ((fixed, 260), (turning, 680))]
    )
    named = {"a": {"once": priced(260, 0, fixed, kind="unit")}}
    known = {"catalogue": catalogue, "named": named, "discussed": [fixed, turning]}
    assert kinds("枪机每台{{a.once}}元。", **known) == []
    assert kinds("云眼摄像头 球机能转动，球机每台{{a.once}}元。", **known) == ["product"]


def test_a_what_if_may_be_stated(kinds, pricer):
    now, other = (pricer.quote(Deal(needs={"live_streaming": {"devices": n}})) for n in (4, 8))
    assert kinds("加到8台是每月758元，比现在多330元。", quotes=[now, other]) == []
    assert kinds("加到8台是每月758元。", quotes=[now]) != []


def test_a_price_on_other_terms_must_name_them(kinds):
    rows = [Price(monthly=500, contract_months=12), Price(monthly=450, contract_months=24)]
    catalogue = Catalogue([Product(name="远帆一号", prices=rows)])
    assert kinds("远帆一号每月500元。签两年的话，远帆一号每月450元。", catalogue) == []
    assert kinds("远帆一号每月450元。", catalogue) == ["proviso"]


def test_a_policy_needs_a_source_at_hand_or_in_the_knowledge_base(kinds):
    source = Passage(kind="faq", source="faq.csv", text="专线一般4小时内修复。上门勘查免费。")
    reply = "故障一般4小时内修好。可以免费上门看看。"
    assert kinds(reply) == ["service", "gift"]
    assert kinds(reply, passages=[source]) == kinds(reply, search=lambda _: [source]) == []
    assert kinds("故障一般2小时内修好。", passages=[source]) == ["service"]
    assert kinds(reply, passages=[source.but(internal=True)]) == ["service", "gift"]


def test_figures_of_general_know_how_are_left_alone(kinds):
    assert kinds("一路高清大约占8M上行，Wi-Fi 6比5G热点稳，80和443端口要先备案，存储卡也就几十块。") == []


def test_a_document_cannot_reprice_a_product_by_naming_a_side_fee(kinds):
    text = "直播宽带 60M 含移机每月88元。"
    assert kinds(text, passages=[Passage(kind="document", source="a.md", text=text)]) == ["amount"]


def test_a_catalogue_in_traditional_chinese_is_matched(kinds):
    catalogue = Catalogue([Product(name="商務專線 50M", monthly=900)])
    assert kinds("商务专线50M每月900元。商務專線 50M 每月800元。", catalogue) == ["amount"]


def test_a_broken_cue_names_the_file_and_the_key(resources):
    name = "knowledge_base/language/claims.yaml"
    edited = Resources(edits={name: resources.files[name].replace("in_order: [", "in_order: ['(', ")})
    with pytest.raises(UserError, match=r"claims\.yaml.*in_order"):
        Guard(edited, Evidence(Catalogue()))


@settings(deadline=None, max_examples=150)
@given(st.text("0159一两十千万点元块.,，¥k %折多M天", max_size=12))
def test_no_lead_in_hides_a_wrong_price(kinds, noise):
    assert kinds(f"{noise}。直播宽带 60M 每月299元。", said=[noise])[-1] == "amount"


def test_sentences_keep_numbers_and_abbreviations_whole():
    whole = ["It is ¥1,299.50 a month.", " We are No. 1, e.g. in No.1 Road!", "\n\n1. 好的。", "还有"]
    text = "".join(whole)
    assert list(sentences(text)) == list(sentences([text])) == whole


def test_a_sentence_is_given_before_the_next_piece_is_read():
    pieces = iter(["每月39", "9元。", "另外"])
    assert next(sentences(pieces)) == "每月399元。"
    assert list(pieces) == ["另外"]


def test_a_stated_loss_may_be_repeated_but_not_promised(kinds):
    said = ["上回断网被甲方罚了两万"]
    assert kinds("王总，停一天罚两万，确实压力大。", said=said) == []
    assert kinds("王总，停一天罚五万，确实压力大。", said=said) == ["amount"]
    assert kinds("停一天罚两万，写进合同。", said=said) == ["amount"]
    assert kinds("停一天赔两万。", said=said) == ["amount"]


def test_no_charge_is_a_gift_only_of_something_that_we_charge_for(kinds):
    assert kinds("平时办公也能用，不另收钱。插卡的确实不用交月费。先问问有没有违约金。") == []
    assert kinds("布线不另收钱。直播宽带 60M 不用交月费。首月不收钱。") == ["gift"] * 3


def test_only_how_long_we_take_needs_a_source(kinds):
    passages = [Passage(kind="faq", source="faq.csv", text="专线一般10至15个工作日开通。")]
    assert kinds("从装好的第二天起算。开通大概两三周。", passages=passages) == []
    assert kinds("早两天开通就多两天录像。要求在20日前完工。", passages=passages) == []
    assert kinds("一周内开通。最多两天开通。", passages=passages) == ["service"] * 2


def test_a_shortened_name_is_not_an_invented_one(kinds):
    catalogue = Catalogue([Product(name="远帆办公套餐", monthly=500)])
    assert kinds("推荐远帆套餐，每月500元。", catalogue, discussed=["远帆办公套餐"]) == []
    assert kinds("推荐星耀套餐，每月500元。", catalogue, discussed=["远帆办公套餐"]) == ["unlisted"]


def test_a_refused_gift_is_no_gift(kinds):
    assert kinds("路由器实在送不了。安装费免不了。违约金我们承担不了。") == []
    assert kinds("路由器送不了，送您两个月。") == ["gift"]


@pytest.mark.parametrize(
    "reply",
    [
        "这种送的一般是共享线路，晚上容易卡。",
        "如果话费不用往上加，送的当然划算。",
        "如果真能送半年，那确实划算。",
        "按年付正好赶上今年的补贴。",
    ],
)
def test_a_gift_that_the_user_brought_up_may_be_weighed(kinds, reply):
    assert kinds(reply, said=["别家办手机卡送宽带，镇上还有补贴"]) == []
    assert kinds(reply) == ["gift"]


@pytest.mark.parametrize(
    "reply",
    [
        "送的一般是路由器。",
        "如果真能定下来送半年，那确实划算。",
        "如果真能送半年，那确实划算，我们也送半年。",
        "按年付还有我们的补贴。",
        "正好赶上我们的补贴。",
    ],
)
def test_a_rivals_gift_does_not_vouch_for_ours(kinds, reply):
    assert kinds(reply, said=["别家办手机卡送宽带，镇上还有补贴"]) == ["gift"]


def test_a_free_visit_is_judged_by_what_it_is_for(kinds):
    passages = [Passage(kind="faq", source="faq.csv", text="上门勘查是免费的。")]
    assert kinds("师傅可以免费跑一趟，测一下信号。", passages=passages) == []
    assert kinds("师傅可以免费跑一趟，把网线布好。", passages=passages) == ["gift"]


def test_a_guarantee_may_be_denied(kinds):
    assert kinds("没有哪家运营商敢保证不掉线。") == []
    assert kinds("没有哪家像我们一样敢保证不掉线。") == ["service"]


def priced(value, months, *products, kind="total", **more):
    return Figure(Decimal(value), months, frozenset(products), kind, **more)


@pytest.fixture(scope="module")
def two_years(kinds):
    row = Price(monthly=450, one_off=200, contract_months=24, free_months=1)
    catalogue = Catalogue([Product(name="远帆专线", prices=[row])])
    terms = FigureTerms(range(24, 36), free_months=1)
    total = priced(10550, 24, "远帆专线", terms=terms, with_one_off=True, paid_every=1)
    named = {"q": {"m": priced(450, 1, "远帆专线", terms=terms), "total": total}}
    return lambda reply, **more: kinds(reply, catalogue, named=named, discussed=["远帆专线"], **more)


def test_a_fee_that_is_counted_in_is_not_given_away(two_years):
    assert two_years("远帆专线签两年，减去送的1个月、算上安装费，共{{q.total}}元。") == []
    assert two_years("远帆专线签两年，减去送的3个月、算上安装费，共{{q.total}}元。") == ["gift"]
    assert two_years("远帆专线签两年，送1个月、安装费。") == ["gift"]


def test_the_bills_of_a_commitment_may_be_added_up(two_years):
    assert two_years("远帆专线签24个月，实付23个月，月租合计{{q.m*23}}元。") == []
    assert two_years("远帆专线签24个月，实付22个月，月租合计{{q.m*22}}元。") != []
    assert two_years("远帆专线签24个月，每月合计{{q.m*23}}元。") != []


def test_their_price_may_be_reckoned_up_against_ours(two_years):
    said = ["电信报的是一个月520"]
    assert two_years("按每月520元算两年要12480元，这套能省{{520*24-q.total}}元。", said=said) == []
    assert two_years("按每月560元算两年要13440元，这套能省{{560*24-q.total}}元。", said=said) == ["amount"]
    assert two_years("按每月520元算两年要12480元。", said=said) == ["amount"]


def test_an_increase_over_the_previous_quote_is_a_difference(kinds):
    both = "直播宽带 60M", "监控宽带 20M"
    named = {"q": {"m": priced(527, 1, *both)}, "old": {"m": priced(428, 1, both[0], proviso="earlier")}}
    catalogue = Catalogue([Product(name=both[0], monthly=428), Product(name=both[1], monthly=99)])
    evidence = {"catalogue": catalogue, "named": named, "discussed": both}
    assert kinds("再拉一条监控宽带 20M，每月新增{{q.m-old.m}}元。", **evidence) == []
    assert kinds("整套每月{{q.m-old.m}}元。", **evidence) == ["amount"]


def test_a_line_named_for_its_new_speed_does_not_own_the_price(kinds):
    pack, line = "上行提速包 20M", "直播宽带 60M"
    named = {"a": {"m": priced(90, 1, pack, kind="line")}, "b": {"m": priced(428, 1, line, kind="line")}}
    catalogue = Catalogue(
        [Product(name=pack, monthly=90, category=ADD_ON), Product(name=line, monthly=428, category=LINE)]
    )
    evidence = {"catalogue": catalogue, "named": named, "discussed": [pack, line]}
    assert kinds("上行提速包，宽带上行一共80M：每月{{a.m}}元。", **evidence) == []
    assert kinds("上行提速包，直播宽带 60M 上行一共80M：每月{{a.m}}元。", **evidence) == ["product"]


def test_a_number_with_no_unit_is_money_only_among_the_words_of_a_price(kinds):
    assert kinds("晚上只测到七十几，确实慢。留两成余量：120×1.2＝144。") == []
    assert kinds("这套七十几就能办。") == ["amount"]


def test_a_side_fee_holds_only_for_what_its_passage_is_about(kinds):
    passages = [Passage(kind="faq", source="faq.csv", text="同城移机每次180元。光猫丢失赔偿260元。")]
    assert kinds("搬家移机收180元。", passages=passages) == []
    assert kinds("搬家移机收260元。", passages=passages) == ["amount"]


def test_a_passage_that_only_mentions_a_penalty_does_not_waive_it(kinds):
    passages = [Passage(kind="faq", source="faq.csv", text="提前解约要退还赠送的部分，并支付违约金。")]
    assert kinds("提前解约不收违约金。", passages=passages) == ["gift"]


def test_paying_ahead_saves_only_the_months_that_it_does(kinds, pricer):
    quotes = [pricer.quote(Deal(needs=LIVE))]
    assert kinds("年付相当于少交两个月。", quotes=quotes) == []
    assert kinds("年付相当于少交三个月。", quotes=quotes) == ["gift"]


def test_the_shipped_patterns_are_those_that_the_code_reads(resources):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(cues.__file__).parent.glob("*.py"))
    groups = [each for _, each in cues.cues_of(resources) if isinstance(each, cues.CueGroup)]
    shipped = {name for group in groups for name, _ in group}
    assert {name for name in shipped if not re.search(rf"\.{name}\b", source)} == set()
    sections = "money|periods|subjects|differences|stance|promises|actions"
    read = set(re.findall(rf"(?<![\w/])(?<!guard\.)(?:{sections})\.(\w+)", source))
    assert read - shipped - {"is_plain"} <= set(dir(PromiseCheck))


def test_a_teams_file_may_keep_a_pattern_that_is_no_longer_read(resources):
    edited = resources.files[cues.FILE].replace("\n  in_order:", "\n  retired: [旧]\n  in_order:")
    assert Guard(Resources(edits={cues.FILE: edited}), Evidence(Catalogue())).check("您好。") is None


@pytest.mark.parametrize(("count", "stopped"), [(2, True), (12, False)])
def test_a_bulk_price_is_not_given_for_a_few(kinds, count, stopped):
    product = Product(name="楼道AP", prices=(Price(monthly=58), Price(monthly=52, min_quantity=10)))
    bulk = Figure(Decimal(52), 1, frozenset({product.name}), terms=FigureTerms(quantities=range(10, 10**6)))
    reply = f"楼道AP {count}个，每月{{{{p1.m*{count}}}}}元。"
    assert bool(kinds(reply, Catalogue([product]), named={"p1": {"m": bulk}})) == stopped


def test_a_bare_number_is_a_size_that_was_spoken_of_unless_it_was_asked_for(kinds):
    assert kinds("600和200都指下行。", said=["600兆换成200兆不是慢了吗"]) == []
    assert kinds("那就200吧。", said=["要200兆的，一个月200元行不行"]) == ["amount"]
    assert kinds("这套200就能办。", said=["要200兆的"]) == ["amount"]


def test_a_rivals_gift_or_a_discount_may_be_discussed(kinds):
    said = ["别家说路由器免费，还打八折"]
    assert kinds("路由器免费听着是好，要看签几年。八折的事咱们见面再商量。", said=said) == []
    assert kinds("我们路由器免费，确实划算。八折可以。", said=said) == ["gift", "discount"]


def test_their_present_speed_is_not_taken_for_the_products(kinds):
    assert kinds("直播宽带 60M 的上行是60M，眼下上行20M，差得远。") == []
    assert kinds("现在直播宽带 60M 的上行是20M。") == ["spec"]


@pytest.mark.parametrize(
    ("reply", "true", "false"),
    [
        ("#另收150元安装费。", "开通时", "每个月"),
        ("直播宽带 60M 够您用。下行#M。", "300", "600"),
        ("直播宽带 60M 上下行#。", "不对等", "都是300M"),
        ("两年付相当于少交#个月。", "六", "九"),
        ("直播宽带有#可选，按月收费。", "30、60、120M", "30、60、120元的"),
        ("想省钱的话，直播宽带 #也够。", "60M", "30M"),
        ("联通#，安装费全免。", "那边说", "转过来的"),
        ("别家报什么价，我们#。", "都欢迎比较", "就按这个价"),
        ("两家店的话，#每月856元。", "两条线合计", "这套方案合计"),
    ],
)
def test_a_claim_is_held_to_what_it_implies(kinds, pricer, reply, true, false):
    quotes = [pricer.quote(Deal(needs=LIVE))]
    assert kinds(reply.replace("#", true), quotes=quotes) == []
    assert kinds(reply.replace("#", false), quotes=quotes) != []
