import io
import json
from decimal import Decimal

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from marketing_assistant.cli import app
from marketing_assistant.importing import read_source
from marketing_assistant.services import LOCAL
from marketing_assistant.services.knowledge import Edit, Publication, faq_template
from marketing_assistant.services.knowledge.table import TableChanges, edits_of, table_of
from tests.support.knowledge import faq, prices
from tests.support.team import refused

pytestmark = pytest.mark.slow
TERMS = "产品名称,类别,月费,年费,合约期,下行,颜色\n甲,线路,100,1000,12,50,红\n甲,线路,90,900,24,50,红\n"
NO_PERIOD = "产品名称,类别,价格\n青禾宽带,线路,{}\n远山宽带,线路,2400\n"


@pytest.fixture
def knowledge(workspace):
    knowledge = workspace.knowledge(LOCAL)
    knowledge.save([Edit("a.csv", None, p.but(source="a.csv")) for p in prices("", 青=100, 乙=200).products])
    return knowledge


def repriced(product, monthly):
    return Edit(product.source, product, product.but(prices=(product.price.but(monthly=Decimal(monthly)),)))


def test_an_edit_of_a_stale_copy_keeps_other_rows_and_refuses_a_changed_one(knowledge):
    first, second = knowledge.contents("a.csv").products
    knowledge.save([repriced(first, 110)])
    knowledge.save([repriced(second, 220)])
    sample = knowledge.contents("products.csv").products[0]
    with refused("library.stale"):
        knowledge.save([repriced(sample, 1), repriced(first, 120)])
    assert [each.price.monthly for each in knowledge.contents("a.csv").products] == [110, 220]
    assert knowledge.catalogue().get(sample.name) == sample


def test_a_new_name_must_be_free_and_the_last_row_takes_its_source_along(knowledge):
    first, second = knowledge.contents("a.csv").products
    for name in ("乙", "直播宽带50m"):
        with refused("library.products.name_taken"):
            knowledge.save([Edit("a.csv", first, first.but(name=name))])
    knowledge.save([Edit("a.csv", first, None), Edit("a.csv", second, None)])
    assert "a.csv" not in [source.name for source in knowledge.sources()]


def test_a_replacement_by_another_name_is_one_change(knowledge):
    before = knowledge.sources()
    knowledge.publish_all([Publication(prices("b.csv", 丙=1), "a.csv")], without_samples=True)
    assert [source.name for source in knowledge.sources()] == ["b.csv"]
    assert "a.csv" in knowledge.roll_back().removed
    assert knowledge.sources() == before


def test_undoing_stops_at_a_change_that_the_user_has_not_seen(knowledge):
    seen = knowledge.history()
    knowledge.add_faq("问", "答")
    with refused("library.history.stale"):
        knowledge.roll_back(seen)
    assert len(knowledge.history()) == 2


def test_the_comparison_lists_conditions_attributes_and_entries(knowledge, resources):
    def draft(text, answer):
        read = read_source("t.csv", text.encode(), resources)
        return read.but(passages=faq("t.csv", "问", answer).passages)

    knowledge.publish(draft(TERMS, "旧"))
    assert not any(knowledge.diff(draft(TERMS, "旧")))
    assert len(knowledge.diff(draft(TERMS.replace(",24,", ",36,"), "旧")).repriced) == 1
    diff = knowledge.diff(draft(TERMS.replace(",50,", ",40,"), "新").but(name="u.csv"), replaces="t.csv")
    assert [each.after.amount("downlink_mbps") for each in diff.changed] == [40]
    assert [(old.text, new.text) for old, new in diff.changed_faq] == [("旧", "新")]
    assert diff.repriced == diff.overrides == []


def test_samples_that_go_with_a_publication_are_not_compared_with_it(knowledge):
    draft = prices("own.csv", **{"直播宽带 100M": 555})
    assert len(knowledge.diff(draft).repriced) == 1
    diff = knowledge.diff(draft, without_samples=True)
    assert ([each.name for each in diff.new], diff.size) == (["直播宽带 100M"], 1)


def test_the_faq_template_has_no_invented_answer_and_imports_what_is_filled_in(
    workspace, knowledge, resources
):
    sheet = load_workbook(io.BytesIO(faq_template(resources))).active
    questions = list(sheet.iter_rows(min_row=2, values_only=True))
    assert len(questions) > 20
    assert not any(answer for _, answer, *_ in questions)
    sheet["B2"] = "十个工作日。"
    sheet.parent.save(filled := io.BytesIO())
    knowledge.publish(read_source("问答.xlsx", filled.getvalue(), resources))
    assert [each.text for each in knowledge.contents("问答.xlsx").passages] == ["十个工作日。"]
    assert knowledge.answer(questions[0][0].splitlines()[-1]).faq.text == "十个工作日。"
    assert workspace.configuration(LOCAL).first_steps()["faq"]


@pytest.fixture(scope="module")
def retype(resources):
    table = table_of(read_source("t.csv", TERMS.encode(), resources).products, resources.scenarios)
    return lambda **changes: edits_of(table, TableChanges(**changes), resources, "new.csv")


def test_a_price_cell_changes_its_row_and_any_other_cell_the_product(retype):
    [(_, before, after)] = retype(edited={1: {"monthly": 88.5, "颜色": "蓝"}})
    rows = (before.prices[0], before.prices[1].but(monthly=Decimal("88.5")))
    assert after == before.but(prices=rows, attributes=before.attributes | {"颜色": "蓝"})


def test_rows_are_added_to_a_product_or_as_one_and_deleted(retype):
    added = [{"name": "甲", "monthly": 80, "contract_months": 36}, {"name": "乙", "monthly": 5}, {}]
    old, new = retype(added=added, deleted=[1])
    assert [(row.monthly, row.contract_months) for row in old.after.prices] == [(100, 12), (80, 36)]
    assert (new.source, new.before, new.after.name) == ("new.csv", None, "乙")
    assert retype(deleted=[0, 1])[0].after is None


def test_an_edit_gets_the_checks_of_an_import(retype):
    assert "odd_yearly" in [doubt.kind for doubt in retype(edited={0: {"yearly": 100}})[0].after.doubts]
    for cells, why in (({"monthly": -1}, "edited_cell"), ({"contract_months": 24}, "edited_twice")):
        with refused(f"importing.refused.{why}"):
            retype(edited={0: cells})


def test_the_table_holds_every_sample_product_whole(samples, resources):
    table = table_of(samples.knowledge(LOCAL).catalogue().products, resources.scenarios)
    edits = edits_of(table, TableChanges({at: {} for at in range(len(table))}), resources, "")
    assert [edit.after for edit in edits] == [edit.before for edit in edits] != []


@pytest.fixture
def kb(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path / "home"))

    def run(*arguments):
        return CliRunner().invoke(app, ["kb", *map(str, arguments)])

    run("remove", "--all")
    return run


def listed(kb, *fields):
    rows = map(json.loads, kb("products", "--json").stdout.splitlines())
    return [tuple(row[field] for field in fields) for row in rows]


def written(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_a_doubtful_price_is_named_confirmed_and_its_guess_remembered(kb, tmp_path):
    result = kb("import", written(tmp_path / "一月.csv", NO_PERIOD.format(1200)))
    assert result.exit_code == 0
    assert all(words in result.stderr for words in ("暂不报价", "青禾宽带", "--answer", "kb confirm"))
    assert kb("confirm", "没有").exit_code == 1
    kb("confirm", "青禾宽带")
    assert listed(kb, "confirmed") == [(True,), (False,)]
    kb("confirm", "一月.csv")
    assert "沿用" in kb("import", written(tmp_path / "二月.csv", NO_PERIOD.format(1300))).stderr
    assert listed(kb, "confirmed", "source") == [(True, "二月.csv")] * 2


def test_an_answer_on_the_command_line_settles_the_column(kb, tmp_path, resources):
    file = written(tmp_path / "一月.csv", NO_PERIOD.format(1200))
    [question] = read_source(file.name, file.read_bytes(), resources).questions
    assert kb("import", file, "--answer", f"{question.key}=weekly").exit_code == 1
    kb("import", file, "--answer", f"{question.key}=yearly")
    assert listed(kb, "yearly", "confirmed") == [(1200, True), (2400, True)]


def test_namesakes_stand_side_by_side_and_a_new_version_replaces(kb, tmp_path):
    def sheet(folder, name, price):
        return written(tmp_path / folder / "资费.csv", f"产品名称,月费\n{name},{price}\n")

    kb("import", sheet("专线", "青松", 1))
    kb("import", sheet("宽带", "翠柏", 2))
    kb("import", sheet("宽带", "白杨", 3))
    kb("import", sheet("下载", "青松", 4))
    assert listed(kb, "name", "monthly", "source") == [("白杨", 3, "宽带/资费.csv"), ("青松", 4, "资费.csv")]
