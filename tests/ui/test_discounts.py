from decimal import Decimal

import pytest

from marketing_assistant.ui.chat.discounts import share_typed
from tests.support.team import refused

SHARES = {
    "0.9": ["9", "90", "0.9", ".9", "９", " 90% ", "九折", "9折", "打九折", "10% off"],
    "0.875": ["8.75", "87.5", "0.875", "8.75折", "8。75"],
    "0.85": ["85", "85折", "八五折"],
    "1": ["10", "100", "10折", "100%"],
    "0.2": ["2折"],
}


@pytest.mark.parametrize(("typed", "share"), [(each, share) for share in SHARES for each in SHARES[share]])
def test_each_way_to_type_a_discount(typed, share):
    assert share_typed(typed) == Decimal(share)


@pytest.mark.parametrize("typed", ["1", "15", "10%", "0.1"])
def test_a_figure_that_may_be_what_comes_off_is_asked_about(typed):
    with refused("editor.unclear_discount", typed):
        share_typed(typed)


@pytest.mark.parametrize("typed", ["0", "-9", "101", "便宜点", "九折或八折", "不要九折", "nan", "1e1"])
def test_anything_else_is_refused(typed):
    with refused("editor.bad_discount", typed):
        share_typed(typed)
