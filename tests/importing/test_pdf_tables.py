"""PDF tables that have few rules or none, or that a page break cuts. Every price is invented."""

import pytest

from tests.importing.test_tariffs import summary

WIDTH, HEIGHT = 80, 24


def page(*lines, rules=()):
    """Each line is its row and its texts, each centred on a column. Either may lie between two."""
    return lines, rules


def across(row, *texts):
    return row, {column: text for column, text in enumerate(texts) if text}


def at(column, row, shift=0):
    return f"{(column + 1) * WIDTH + shift} {700 - row * HEIGHT}"


def pdf_of(*pages):
    font = "/Type/Font/BaseFont/STSong-Light"
    glyphs = f"{font}/Subtype/CIDFontType0/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)>>"
    fonts = f"/Font<</F<<{font}/Subtype/Type0/Encoding/UniGB-UCS2-H/DescendantFonts[<<{glyphs}>>]>>>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Resources<<{fonts}>>>>"]
    for lines, rules in pages:
        drawn = [f"{at(*rule[:2])} m {at(*rule[2:])} l S" for rule in rules] + [
            f"BT /F 10 Tf {at(column + 0.5, row + 0.7, -5 * len(text))} Td "
            f"<{text.encode('utf-16-be').hex()}> Tj ET"
            for row, texts in lines
            for column, text in texts.items()
        ]
        content = " ".join(drawn)
        objects.append(f"<</Type/Page/MediaBox[0 0 600 800]/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(content)}>>stream\n{content}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n".encode()


def grid(rows, columns, width):
    return [(0, row, width, row) for row in rows] + [(column, 0, column, max(rows)) for column in columns]


TITLE = across(-2, "云杉专线资费")
HEAD = across(0, "速率", "月租", "年费", "初装费")
ROWS = across(1, "50M", "600", "6000", "0"), across(2, "100M", "900", "9000", "0")
TIERS = {"50M": ["monthly=600 yearly=6000 one_off=0"], "100M": ["monthly=900 yearly=9000 one_off=0"]}
CASES = {
    "no rules at the sides": ([page(TITLE, HEAD, *ROWS, rules=grid(range(4), (1, 2, 3), 4))], TIERS),
    "rules only around each row": ([page(TITLE, HEAD, *ROWS, rules=grid(range(4), (0, 4), 4))], TIERS),
    "wrapped headers": (
        [
            page(
                TITLE,
                across(-0.25, "", "月租", "年费", "初装费"),
                across(0, "速率"),
                across(0.25, "", "（元/月）", "（元/年）", "（元）"),
                *ROWS,
            )
        ],
        TIERS,
    ),
    "headers over groups of columns": (
        [
            page(
                TITLE,
                (0, {1.5: "月租", 3.5: "年费"}),
                across(0.5, "速率"),
                across(1, "", "市区", "县城", "市区", "县城"),
                across(2, "50M", "600", "500", "6000", "5000"),
            )
        ],
        {"50M": ["monthly=600 yearly=6000 region=市区", "monthly=500 yearly=5000 region=县城"]},
    ),
    "an empty column on the next page": (
        [page(TITLE, HEAD, ROWS[0]), page(across(0, "100M", "", "9000", "0"))],
        {"50M": TIERS["50M"], "100M": ["yearly=9000 one_off=0"]},
    ),
    "a running head and foot": (
        [
            page(across(-3, "江州营业部"), TITLE, HEAD, ROWS[0], across(20, "欢迎惠顾")),
            page(across(-3, "江州营业部"), ROWS[1], across(20, "欢迎惠顾"), across(21, "公示", "", "第2页")),
        ],
        TIERS,
    ),
    "wrapped names": (
        [
            page(
                across(0, "产品名称", "速率", "月租", "备注"),
                across(0.75, "云杉专线", "", "", "当天"),
                across(1, "", "50M", "600"),
                across(1.25, "基础版", "", "", "开通"),
            )
        ],
        {"基础版": ["monthly=600"]},
    ),
    "names centred beside their rows": (
        [
            page(
                across(0, "产品名称", "速率", "月租"),
                across(1, "", "50M", "600"),
                across(1.5, "云杉专线"),
                across(2, "", "100M", "900"),
                across(3, "", "200M", "90"),
                across(4, "青禾宽带", "300M", "120"),
                across(5, "", "500M", "150"),
            )
        ],
        {"50M": ["monthly=600"], "100M": ["monthly=900"], "青禾宽带 200M": ["monthly=90"]}
        | {"青禾宽带 300M": ["monthly=120"], "青禾宽带 500M": ["monthly=150"]},
    ),
    "a merged name over a page break": (
        [
            page(
                across(0, "产品名称", "速率", "月租"),
                across(1, "云杉专线", "20M", "300"),
                across(2, "云杉专线", "50M", "600"),
                rules=grid(range(4), range(4), 3),
            ),
            page(across(0, "", "100M", "900"), rules=grid(range(2), range(4), 3)),
        ],
        {"20M": ["monthly=300"], "50M": ["monthly=600"], "100M": ["monthly=900"]},
    ),
}


@pytest.mark.parametrize(("pages", "expected"), CASES.values(), ids=CASES)
def test_each_amount_stays_in_its_row_and_column(read, pages, expected):
    draft = read(pdf_of(*pages), "a.pdf")
    assert (summary(draft), draft.questions) == (expected, ())
