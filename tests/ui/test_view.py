import pytest

from marketing_assistant.ui.view import dialled


@pytest.mark.parametrize(
    ("contact", "number"),
    [("刘姐 138 0000 2222", "13800002222"), ("3楼前台 ０571－88886666", "057188886666"), ("王经理", "")],
)
def test_the_number_to_call_is_taken_from_a_contact(contact, number):
    assert dialled(contact) == number
