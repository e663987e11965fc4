import io

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from marketing_assistant.importing import Refused
from marketing_assistant.importing.readers.appearance import shown


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (1299.5, '"¥"#,##0.00;[Red]-0', "¥1299.5"),
        (1299, '_ * #,##0.00_ ;_ * "-"??_ ', "1299"),
        (12000, '0!.0,"万"', "1.2万"),
        (12500, '0\\.0000"万元"', "1.25万元"),
        (100, 'General"M"', "100M"),
        (0.09, "0%", "9%"),
        (-5, "0;(0)", None),
    ],
)
def test_a_number_is_read_as_its_format_shows_it(value, number_format, text):
    assert shown(value, number_format) == text


def test_a_struck_price_is_left_out_and_its_row_is_kept(read, workbook):
    def strike(sheet):
        sheet["C2"].font = Font(strike=True)
        sheet["B3"] = CellRichText(TextBlock(InlineFont(strike=True), "399"), " 299")

    draft = read(workbook([["产品", "月费", "年费"], ["甲", 99, 990], ["乙", 0, 2990]], strike), "a.xlsx")
    assert [(p.price.monthly, p.price.yearly) for p in draft.products] == [(99, None), (299, 2990)]


def test_an_html_table_keeps_its_merged_cells(read):
    table = (
        "<table><tr><th rowspan=2>产品</th><th colspan=2>资费</th></tr><tr><th>月付</th><th>年付</th></tr>"
        "<tr><td><b>甲</b></td><td>99</td><td>990</td></tr></table>"
    )
    assert [(p.name, p.price.monthly, p.price.yearly) for p in read(table, "a.md").products] == [
        ("甲", 99, 990)
    ]


@pytest.mark.parametrize("height", [800, 300])
def test_a_scan_with_only_a_watermark_is_refused(read, height):
    content = b"q 600 0 0 %d 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q " % height
    content += b"BT /F 9 Tf 9 9 Td (Scanned with an app) Tj ET"
    data = io.BytesIO()
    data.write(
        b"%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n"
        b"2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n"
        b"3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
        b"/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>\nendobj\n"
    )
    data.write(b"4 0 obj\n<</Length %d>>stream\n%b\nendstream\nendobj\n" % (len(content), content))
    data.write(b"trailer\n<</Size 5/Root 1 0 R>>\n")
    with pytest.raises(Refused, match="扫描件"):
        read(data.getvalue(), "a.pdf")
