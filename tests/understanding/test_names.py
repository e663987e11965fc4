import pytest

from marketing_assistant.catalog.names import names_of


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("就要直播宽带 200M", {"直播宽带 200M"}),
        ("２００兆的直播宽带", {"直播宽带 200M"}),
        ("100M专线", {"商务专线 100M"}),
        ("企宽500M", {"企业宽带 500M"}),
        ("换高密版", {"办公AP 高密版"}),
        ("旗舰AP", {"办公AP 旗舰版"}),
        ("云存30天", {"云存储 30天"}),
        ("加个IP包", {"专线固定IP包", "宽带固定IP包"}),
        ("专线IP包", {"专线固定IP包"}),
    ],
)
def test_full_partial_and_reordered_names(catalogue, text, names):
    assert {product.name for product in names_of(catalogue).candidates(text)} == names


def test_a_size_that_the_family_lacks_is_not_listed(catalogue):
    [match] = names_of(catalogue).find("直播宽带80M")
    assert (match.listed, len(match.products)) == (False, 5)


def test_positions_are_those_of_the_text_as_given(catalogue):
    text = "比較５０Ｍ專線和商铺宽带100M"
    assert [text[each.start : each.end] for each in names_of(catalogue).find(text)] == [
        "５０Ｍ專線",
        "商铺宽带100M",
    ]


@pytest.mark.parametrize("text", ["happy", "100M", "做直播"])
def test_a_piece_of_a_word_or_a_size_alone_is_no_name(catalogue, text):
    assert names_of(catalogue).find(text) == []
