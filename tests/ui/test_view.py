import pytest

from marketing_assistant.ui.view import dialled


@pytest.mark.parametrize(
    ("contact", "html"),
    [
        ("刘姐 138 0000 2222", '<a href="tel:13800002222">刘姐 138 0000 2222</a>'),
        ("<b>前台 ０571－88886666", '<a href="tel:057188886666">&lt;b&gt;前台 ０571－88886666</a>'),
        ("<b>王经理", "&lt;b&gt;王经理"),
    ],
)
def test_a_contact_with_a_number_can_be_called_and_stays_text(contact, html):
    assert dialled(contact) == html
