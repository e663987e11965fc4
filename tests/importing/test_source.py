import io
import zipfile

import pytest

from marketing_assistant.importing import MAX_FILE_BYTES, Refused
from marketing_assistant.importing.readers.rows import MAX_ROWS, MAX_UNPACKED_BYTES

HEAD = ["产品名称", "适用场景", "类别", "月费"]
ROW = ["甲", "直播", "线路", 99]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_encodings_and_delimiters_give_the_same_product(read, encoding, delimiter):
    content = "产品名称,月费\r\n商务宽带,99\r\n".replace(",", delimiter).encode(encoding)
    assert [(p.name, p.price.monthly) for p in read(content).products] == [("商务宽带", 99)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pptx", "x", "不支持"),
        ("a.txt", " \n", "空的"),
        ("a.csv", "产品名称,月费\n", "没有可导入"),
        ("a.csv", "产品名称,月费\n,99\n", "第2行：没有产品名称"),
        ("a.csv", "产品名称,上行\n甲,50\n", "价格列"),
        ("a.csv", "适用场景,类别,月费,下行\n直播,线路,99,100\n", "产品名称列"),
        ("a.csv", "产品名称,月费\n甲,1,299\n", "第2行有 3 格"),
        ("a.csv", '产品名称,月费,上行,下行\n"甲,99,5,9\n乙,88,5,9\n', "第2行.*引号"),
        ("a.csv", b"\x89PNG\r\n\x1a\n\0\0\0\xff", "UTF-8"),
        ("a.docx", "not a document", "打不开"),
        ("a.pdf", "%PDF-1.4 cut short", "打不开"),
        ("a.xls", "not a workbook", "打不开"),
    ],
)
def test_a_refusal_names_the_cause(read, name, content, cause):
    with pytest.raises(Refused, match=cause):
        read(content, name)


def test_a_scanned_pdf_is_refused(read):
    from PIL import Image

    data = io.BytesIO()
    Image.new("RGB", (20, 20)).save(data, "PDF")
    with pytest.raises(Refused, match="扫描件"):
        read(data.getvalue(), "a.pdf")


def test_files_past_the_limits_are_refused(read, workbook):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("filler", bytes(MAX_UNPACKED_BYTES + 1))
    stray = workbook([HEAD, ROW], lambda sheet: sheet.cell(1_000_000, 16_000, "x"))
    for name, content, cause in [
        ("a.csv", bytes(MAX_FILE_BYTES + 1), "文件超过 20 MB"),
        ("a.csv", "a,1\n" * (MAX_ROWS + 1), f"{MAX_ROWS} 行"),
        ("a.xlsx", packed.getvalue(), "解压后"),
        ("a.docx", packed.getvalue(), "解压后"),
        ("a.csv", "产品,月费\n甲," + "1" * 501, "500 个字"),
        ("a.xlsx", stray, "WQJ1000000"),
    ]:
        with pytest.raises(Refused, match=cause):
            read(content, name)


@pytest.mark.parametrize("cell", ["=90+9", "#DIV/0!"])
def test_a_formula_without_a_result_is_not_an_empty_price(read, workbook, cell):
    with pytest.raises(Refused, match=r"第2行.*公式"):
        read(workbook([HEAD, [*ROW[:3], cell]]), "a.xlsx")


def test_a_formula_gives_its_saved_result(read, workbook):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook([HEAD, [*ROW[:3], "=90+9"]]))) as old,
        zipfile.ZipFile(saved, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(
                name,
                old.read(name)
                .replace(b"<v></v>", b"<v/>")
                .replace(b"<v />", b"<v/>")
                .replace(b"<v/>", b"<v>99</v>"),
            )
    assert read(saved.getvalue(), "a.xlsx").products[0].price.monthly == 99


def test_hidden_sheets_and_rows_are_skipped_and_listed(read, workbook):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True
        old = sheet.parent.copy_worksheet(sheet)
        old["D2"], old.sheet_state = 88, "hidden"

    draft = read(workbook([HEAD, ROW, ["乙", *ROW[1:]]], hide), "a.xlsx")
    assert [product.price.monthly for product in draft.products] == [99]
    assert "隐藏的工作表" in draft.skipped[1].reason.zh
    assert "隐藏的行" in draft.skipped[0].reason.zh
