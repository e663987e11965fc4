"""An amount must be for the products that its words are heard to mean."""

from dataclasses import replace
from datetime import date

import pytest

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.dialogue.commands import ChooseProduct
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.guard import Guard, sentences
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.research import Material

TARIFF = """产品名称,类别,月费,年费,一次性费用,上行,下行,合约期
远帆宽带 100M,线路,100,1000,50,30,100,12
远帆云存 30天,云存储,18,180,10,,,12
远帆地址IP包,附加,70,700,0,,,12
宽带固定IP,附加,90,900,0,,,12
"""


@pytest.fixture(scope="module")
def evidence(resources):
    """The quote's lines are q1, the IP pack q2, and four of q3."""
    products = read_source("tariff.csv", TARIFF.encode(), resources).products
    pricer = Pricer(resources.scenarios, Catalogue(products), date(2026, 1, 1))
    commands = [ChooseProduct(product=x.name, quantity=n) for x, n in zip(products, (1, 4, 1), strict=False)]
    facts = Facts(resources, pricer, "", (), *apply_commands(pricer, State(), commands, Limits()))
    return Briefing(facts, Material()).evidence


@pytest.mark.parametrize(
    ("reply", "right", "wrong"),
    [
        ("每月#元。", "q.m", "q1.m"),
        ("每月{{q.m}}元，或年付#元。", "q.y", "q3.y"),
        ("合计每月{{q.m}}元，另有一次性费用#元。", "q.once", "q1.once"),
        ("远帆宽带 100M每月{{q1.m}}元，年付#元。", "q1.y", "q.y"),
        ("建议远帆宽带 100M，录像用远帆云存 30天，每月#元。", "q1.m+q3.m", "q3.m"),
        ("远帆云存 30天×4路，每月#元。", "q3.m", "q3.m/4"),
        ("远帆云存 30天×4路：每月共#元。", "q3.m", "q.m"),
        ("远帆宽带 100M每月#元。", "q1.m", "q1.m*4"),
        ("年付首年共#元。", "q.y+q.once", "q1.y+q.once"),
        ("年付首年共#元。", "q.y+q.once", "q.once"),
        ("首年总共#元。", "q.total", "q.m*12"),
        ("整套每月#元。", "q.m", "q.m+q1.m"),
        ("一次性费用共#元。", "q.once", "q.once+q.once"),
        ("再加一条同样的线，整套每月#元。", "q.m+q1.m", "q1.m"),
        ("远帆宽带 100M，加远帆地址IP包补足2个固定IP，每月#元。", "q1.m+q2.m", "q3.m"),
        ("给远帆宽带加远帆云存 30天即可，每月#元。", "q3.m", "q1.m"),
        ("远帆云存 30天每路每月18元，全部上云是每月#元。", "q3.m", "q3.y"),
        ("按12个月的月费算是#元。", "q.m*12", "q.m"),
        ("4路云存每月#元。", "q3.m", "q.m"),
        ("远帆云存 30天，装在4个点位：每月#元。", "q3.m", "q1.m"),
        ("每月{{q.m}}元，其中宽带每月#元。", "q1.m", "q.m"),
        ("存储这块每路每月#元。", "p2.m", "q.m"),
        ("都签一年的话，合计每月#元。", "q.m", "q3.m"),
        ("先交一次性费用#元，含宽带和云存的安装。", "q.once", "q3.once"),
        ("年付{{q.y}}元，一年省{{q.m*12-q.y}}元，月付是每月#元。", "q.m", "q2.m"),
        ("年付{{q.y}}元，一次性费用{{q.once}}元，首年共#元。", "q.y+q.once", "q.y"),
        ("年付头一年总共#元。", "q.y+q.once", "q.y+q.y"),
        ("年付一年能省#元。", "q.m*12-q.y", "q.m*12-q.once"),
        ("年付一年能省#元。", "q.m*12-q.y", "q.m*12-q1.y"),
        ("年付头一年总共#元。", "q.y+q.once", "q.y+q1.once"),
        ("一次性费用共#元。", "q.once", "q.y+q.once"),
        ("年付{{q.y}}元，比月付省#元。", "q.m*12-q.y", "q.once"),
        ("每月{{q.m}}元，年付比月付一年少#元。", "q.m*12-q.y", "q.y"),
        ("不要远帆云存 30天的话，每月少#元。", "q3.m", "q1.m"),
        ("年付{{q.y}}元，加安装费{{q.once}}元，共#元。", "q.y+q.once", "q.total"),
        ("年付#元，另加一次性费用。", "q.y", "q.y+q.once"),
        ("云存每路每月{{p2.m}}元，4路共#元。", "q3.m", "q.m"),
        ("费用如下：\n远帆宽带 100M：每月#元", "q1.m", "q.m"),
        ("宽带和云存整套每月#元。", "q.m", "q1.m"),
        ("用两年，都算上安装费：\n按月付：共#元", "q.m*24+q.once", "q.y*2+q.once"),
    ],
)
def test_only_the_figure_that_the_words_mean_passes(resources, evidence, reply, right, wrong):
    def passes(expression):
        written = reply.replace("#", "{{" + expression + "}}")
        return not any(map(Guard(resources, evidence).check, sentences([written])))

    assert passes(right)
    assert not passes(wrong)


@pytest.mark.parametrize(
    ("reply", "right", "wrong"),
    [
        ("每月{{q.m}}元，比您现在#{{300-q.m}}元。", "少", "多"),
        ("每月{{q.m}}元，比您现在#58元。", "便宜", "贵"),
        ("年付比月付一年#{{q.m*12-q.y}}元。", "省", "多花"),
        ("宽带固定IP比远帆地址IP包每月#{{p4.m-p3.m}}元。", "贵", "便宜"),
        ("您现在每月#元。", "300", "{{q.m}}"),
        ("换过来每月#元。", "{{q.m}}", "300"),
        ("并行三个月，首年比现在省{{300*12-q.y-#}}元。", "300*3", "500"),
    ],
)
def test_a_comparison_has_its_sides_and_its_direction(resources, evidence, reply, right, wrong):
    def passes(words):
        guard = Guard(resources, replace(evidence, said=["现在电信一个月300元"]))
        return guard.check(reply.replace("#", words)) is None

    assert passes(right)
    assert not passes(wrong)


def test_a_model_that_repeats_a_word_is_still_answered(resources, evidence):
    assert Guard(resources, evidence).check("另加一年" * 60 + "呢{{q.m}}元。").kind == "period"
