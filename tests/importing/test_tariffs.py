"""Tariffs as carriers lay them out. Every name and price is invented."""

import pytest

from marketing_assistant.importing.structure.questions import MAX_QUESTIONS

TITLE = "云杉专线资费\n"


def summary(draft):
    """Each product's rows as text: the amounts that it has, then its conditions."""
    return {
        product.name.removeprefix("云杉专线").strip(): [
            " ".join(f"{key}={value}" for key, value in row.model_dump(exclude_defaults=True).items())
            for row in product.prices
        ]
        for product in draft.products
    }


PLAIN = {
    "unit beside the section": (
        "一、月使用费,,,单位：元/月\n速率,资费,速率,资费\n2M,800,50M,5000\n",
        {"2M": ["monthly=800"], "50M": ["monthly=5000"]},
    ),
    "sums for a term": ("带宽,1年,2年,3年\n10M,1000,1800,2500\n", {"10M": ["yearly=1000 two_year=1800"]}),
    "payments under 月租费": (
        "速率,月租费,,\n,月付,年付,两年付\n10M,100,1000,1800\n",
        {"10M": ["monthly=100 yearly=1000 two_year=1800"]},
    ),
    "a price per month, paid yearly": (
        "速率,月付（元/月）,年付（元/月）\n10M,100,90\n",
        {"10M": ["monthly=100", "monthly=90 payment=yearly"]},
    ),
    "two payments in a cell": ("速率,月付/年付（元）\n10M,100/1000\n", {"10M": ["monthly=100 yearly=1000"]}),
    "terms in a cell": (
        "速率,资费\n10M,199元/月（签约两年169元/月）\n20M,原价399元/月，现价299元/月\n",
        {"10M": ["monthly=199", "monthly=169 contract_months=24"], "20M": ["monthly=299"]},
    ),
    "commitments down": (
        "速率,协议期,月租,初装费\n10M,1年,1000,500\n,2年,900,0\n",
        {"10M": ["monthly=1000 one_off=500 contract_months=12", "monthly=900 one_off=0 contract_months=24"]},
    ),
    "a commitment in a remark": (
        "速率,月租,说明\n10M,1000,\n10M,800,须签约两年\n",
        {"10M": ["monthly=1000", "monthly=800 contract_months=24"]},
    ),
    "a commitment in a note": (
        "速率,月租\n10M,1000\n注：协议期12个月。\n",
        {"10M": ["monthly=1000 contract_months=12"]},
    ),
    "prepaid beside commitments": (
        "速率,合约12个月（元/月）,一次付清两年（元）\n10M,259,4990\n",
        {"10M": ["monthly=259 two_year=4990 contract_months=12"]},
    ),
    "speeds across": (
        "版本,付费方式,10M,20M\n静态,月付,1000,1800\n静态,年付,10000,\nBGP,月付,2000,\n",
        {
            "静态 10M": ["monthly=1000 yearly=10000"],
            "静态 20M": ["monthly=1800"],
            "BGP 10M": ["monthly=2000"],
        },
    ),
    "editions by section": (
        "一、静态路由\n带宽,月租\n10M,1000\n二、BGP路由\n带宽,月租\n10M,2500\n",
        {"静态路由 10M": ["monthly=1000"], "BGP路由 10M": ["monthly=2500"]},
    ),
    "editions by kind": (
        "类型,速率,月租费\n普通,10M,100\n精品,10M,200\n",
        {"普通 10M": ["monthly=100"], "精品 10M": ["monthly=200"]},
    ),
    "regions across": (
        "单位：元/月\n速率,浦江区,临湖县\n10M,100,90\n",
        {"10M": ["monthly=100 region=浦江区", "monthly=90 region=临湖县"]},
    ),
    "quantities across": (
        "速率,1-2条,3条以上\n10M,1000元/月,900元/月\n",
        {"10M": ["monthly=1000", "monthly=900 min_quantity=3"]},
    ),
    "before and after a change": (
        "一、调整前\n速率,月租\n5M,700\n10M,1200\n二、调整后\n速率,月租\n10M,1000\n",
        {"10M": ["monthly=1000"]},
    ),
    "list and offer, each with a fee": (
        "带宽,标准资费,,优惠资费,\n,一次性费用,月租费,一次性费用,月租费\n10M,2000,3000,1000,1500\n",
        {"10M": ["monthly=1500 one_off=1000 list_price=3000"]},
    ),
    "discounts across": ("速率,标准月租,9折,8折\n10M,1000,900,800\n", {"10M": ["monthly=1000"]}),
    "a rate beside its total": (
        "签约速率,折合单价（元/M/月）,月租合计（元）,结算底价（元/M/月）\n10M,96,960,57\n",
        {"10M": ["monthly=960 floor=570"]},
    ),
    "with and without tax": (
        "速率,不含税价（元/月）,含税价（元/月）\n10M,1000,1090\n",
        {"10M": ["monthly=1090"]},
    ),
    "a first year's sum": (
        "速率,月租,初装费,首年合计\n10M,1000,500,12500\n",
        {"10M": ["monthly=1000 one_off=500"]},
    ),
    "fees under their own header": (
        "一、一次性费用\n一次性费用,月付\n接入费,1000元/次\n二、月租费\n速率,资费\n10M,500\n",
        {"10M": ["monthly=500 one_off=1000"]},
    ),
    "an average beside a yearly price": (
        "速率,年付(元),年付均价(元/月)\n10M,1200,100\n",
        {"10M": ["yearly=1200"]},
    ),
    "a step and a rebate": (
        "速率,月租,签约两年减免（元/月）\n20M,1000,500\n每增加10M,300,\n",
        {"20M": ["monthly=1000"]},
    ),
    "a unit at the foot": (
        "一、年租\n速率,价格\n10M,1.2\n二、联系方式\n区域,电话\n城东,10000\n注：本表单位为万元。\n",
        {"10M": ["yearly=12000"]},
    ),
    "fees by speed": (
        "1、一次性费用\n带宽,初装费\n100M及以下,1000\n100M以上,3000\n2、月租费\n带宽（M）,价格\n100,5000\n200,9000\n",
        {"100M": ["monthly=5000 one_off=1000"], "200M": ["monthly=9000 one_off=3000"]},
    ),
    "a fee that awaits a survey": (
        "一、一次性费用\n项目,金额\n工程费,1500-4000\n调测费,900\n二、月租\n带宽,价格\n10M,500\n",
        {"10M": ["monthly=500"]},
    ),
    "a waiver for some customers": (
        "速率,月租,初装费,备注\n10M,500,200,异网转入免初装费\n",
        {"10M": ["monthly=500 one_off=200"]},
    ),
}
GUESSED = {
    "period": (
        "带宽,一年,两年\n10M,1000,900\n",
        "yearly",
        {"10M": ["yearly=1000", "yearly=900 contract_months=24"]},
    ),
    "offer": ("速率,新装价（元/月）,会员价（元/月）\n10M,99,89\n", "会员价(元/月)", {"10M": ["monthly=89"]}),
    "a year that is no period": ("速率,2026年资费\n10M,99\n", "monthly", {"10M": ["monthly=99"]}),
    "rates": (
        "速率,单价（元/月）\n100M,35\n200M,30\n",
        "per_mbps",
        {"100M": ["monthly=3500"], "200M": ["monthly=6000"]},
    ),
    "parts": ("速率,端口费（元/月）,线路费（元/月）\n10M,600,400\n", "sum", {"10M": ["monthly=1000"]}),
    "two lists": (
        "一、2025年资费\n速率,月租\n10M,1200\n二、2026年资费\n速率,月租\n10M,1000\n",
        "last",
        {"10M": ["monthly=1000"]},
    ),
    "expired": ("速率,月费\n10M,99\n注：以上价格有效期至2020年6月30日。\n", "valid", {"10M": ["monthly=99"]}),
    "checks": ("速率,月费,年费\n10M,2800,2800\n", "right", {"10M": ["monthly=2800 yearly=2800"]}),
}


@pytest.mark.parametrize(("content", "expected"), PLAIN.values(), ids=PLAIN)
def test_a_price_that_is_stated_plainly_has_no_doubt(read, content, expected):
    draft = read(TITLE + content)
    assert summary(draft) == expected
    assert all(product.confirmed and product.category == "线路" for product in draft.products)
    assert [question.key[:6] for question in draft.questions] == ["spread"] * ("3年" in content)


@pytest.mark.parametrize(("content", "answer", "expected"), GUESSED.values(), ids=GUESSED)
def test_a_guess_is_doubtful_until_its_question_is_answered(read, content, answer, expected):
    guessed = read(TITLE + content)
    (question,) = guessed.questions
    assert question.products == tuple(product.name for product in guessed.products)
    assert not any(product.confirmed for product in guessed.products)
    answered = read(TITLE + content, answers={question.key: answer})
    assert summary(answered) == expected
    assert all(product.confirmed and not product.valid_until for product in answered.products)
    assert answered.questions[0].answer == answer


def test_an_answer_holds_for_the_next_file_of_that_layout_and_a_check_does_not(read):
    answers = {read(TITLE + "带宽,资费\n10M,1000\n").questions[0].key: "yearly"}
    (product,) = read("红枫专线\n带宽,资费\n50M,9000\n", answers=answers).products
    assert (product.price.yearly, product.confirmed) == (9000, True)
    answers = {read(TITLE + GUESSED["checks"][0]).questions[0].key: "right"}
    assert not read(TITLE + "速率,月费,年费\n10M,900,900\n", answers=answers).products[0].confirmed


@pytest.mark.parametrize(
    "content",
    [
        "速率,月租,安全审计（元/月）\n10M,1000,100\n",
        "单位：元/月\n项目,10M,20M\n基础线路,1000,\n安全审计,100,\n",
        "一、月租\n速率,价格\n10M,1000\n二、A级保障\n速率,月租\n10M,100\n",
    ],
)
def test_a_surcharge_by_speed_is_not_quoted_as_a_line(read, content):
    line, extra = read(TITLE + content).products
    assert (line.price.monthly, line.confirmed) == (1000, True)
    assert (extra.category, extra.parents, extra.confirmed) == ("增值服务", (line.name,), False)


@pytest.mark.parametrize("row", ["10M（限老用户）,80,", "10M,80,仅限续约客户"])
def test_a_price_for_some_customers_only_is_doubtful(read, row):
    limited, open_to_all = read(f"{TITLE}速率,月租,备注\n{row}\n2000M,900,老客户送路由器\n").products
    assert (limited.confirmed, open_to_all.confirmed) == (False, True)


def test_rows_with_no_header_do_not_join_a_table_about_something_else(read):
    fees = read(TITLE + "一、月租\n速率,月租\n10M,1000\n二、一次性费用\n20M,500\n")
    assert list(summary(fees)) == ["10M"]
    extras = "三、增值\n抗攻击,5G防护600元/月；20G防护1800元/月\n备线,120元/月/条，限一条\n"
    draft = read(TITLE + "速率,月租\n10M,1000\n二、开通费用\n缴费周期,施工费\n按月,900\n" + extras)
    assert [(p.category, p.price.monthly, p.confirmed) for p in draft.products] == [
        ("线路", 1000, True),
        *(("增值服务", price, True) for price in (600, 1800, 120)),
    ]


def test_options_in_prose_take_the_words_before_them(read):
    content = "二、可选包\n名称,资费说明\n上行提速,上行提升至150M，50元/月；提升至200M，90元/月。\n"
    packs = read(TITLE + "速率,月租\n10M,1000\n" + content).products[1:]
    assert [(pack.raises_uplink_to, pack.price.monthly) for pack in packs] == [(150, 50), (200, 90)]


def test_many_guesses_make_few_questions(read):
    content = "".join(f"{name}云专线\n带宽,{name}资费\n10M,100\n" for name in "甲乙丙丁戊己庚辛")
    draft = read(content)
    assert (len(draft.products), len(draft.questions)) == (8, MAX_QUESTIONS)
    answers = {question.key: "monthly" for question in draft.questions} | {draft.questions[-1].key: "right"}
    assert all(product.confirmed for product in read(content, answers=answers).products)


def test_a_faulty_table_does_not_refuse_the_others(read):
    draft = read(TITLE + "速率,月租\n10M,1000\n二、加装\n名称,月费\n云杉电视,-20\n")
    assert summary(draft) == {"10M": ["monthly=1000"]}
    assert "负数" in draft.skipped[0].reason.zh


@pytest.mark.parametrize("row", ["20M,3000,#REF!", "20M,3000,-5", "20M,3000,1,299", "20M,3000," + "9" * 600])
def test_a_faulty_row_is_skipped_and_listed_and_its_list_price_is_not_quoted(read, row):
    draft = read(f"{TITLE}速率,标准月租,优惠月租\n10M,2000,1000\n{row}\n")
    assert list(summary(draft)) == ["10M"]
    assert [each.place.zh for each in draft.skipped] == ["第4行"]


@pytest.mark.parametrize(
    ("title", "category"),
    [
        ("点到点电路资费（不接入互联网）", "专项业务"),
        ("云杉专线（不提供上网功能）", "专项业务"),
        ("云杉国际互联网专线", "线路"),
        ("云杉宽带（无公网IP）", "线路"),
    ],
)
def test_a_line_with_no_internet_is_a_circuit(read, title, category):
    assert read(f"{title}\n速率,月租\n10M,1000\n").products[0].category == category


def test_fees_stay_with_their_own_line(read):
    draft = read(
        "一、甲乙宽带\n速率,月租\n100M,99\n装机费300元。\n二、丙丁专线\n速率,月租\n10M,900\n接入费1000元。\n"
    )
    assert [product.price.one_off for product in draft.products] == [300, 1000]


def test_a_sheet_with_no_title_is_named_after_its_folder(read):
    (product,) = read("速率,月租\n10M,1000\n", "资费.csv", folder="云杉专线").products
    assert (product.name, product.amount("uplink_mbps"), product.intents) == ("云杉专线 10M", 10, ())


def test_charges_in_a_policy_are_passages(read):
    for table in ("|移机|260元|\n|过户|50元|", "|上门检修|80元|"):
        draft = read(f"# 服务收费\n|项目|收费标准|\n|-|-|\n{table}", "a.md")
        assert (draft.products, "收费标准：" in draft.passages[0].text) == ((), True)


def test_any_file_can_be_imported_as_a_document(read):
    draft = read("产品,月费\n甲,99\n\n产品,底价\n甲,70\n", as_document=True)
    assert draft.products == ()
    assert [(each.text, each.suspect) for each in draft.passages] == [
        ("产品：甲，月费：99", False),
        ("产品：甲，底价：70", True),
    ]
