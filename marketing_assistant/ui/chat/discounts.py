"""A discount as people type it into a field."""

import re
from decimal import Decimal

from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.wording import UserError

_DEEPEST_UNNAMED = Decimal("0.3")
"""Below this share a bare figure more likely means what is taken off, as in 15 for 15% off."""


def share_typed(typed: str) -> Decimal:
    """The share of the price to pay. 9, 90, 0.9, 90%, 九折 and 10% off are all 0.9, and 10 is no discount."""
    text = folded(typed).strip().replace("。", ".")
    if figure := re.fullmatch(r"(\d{1,3}(?:\.\d{1,4})?|\.\d{1,4}) *(%?)", text):
        number = Decimal(figure[1])
        share = number / (100 if figure[2] or number > 10 else 10 if number >= 1 else 1)
        if 0 < share < _DEEPEST_UNNAMED:
            raise UserError("editor.unclear_discount", typed=typed.strip())
    elif off := re.fullmatch(r"(\d{1,2}(?:\.\d{1,2})?) *% *off", text):
        share = 1 - Decimal(off[1]) / 100
    else:
        found = quantities(text)
        whole = len(found) == 1 and found[0].dimension == "discount"
        whole = whole and (text[: found[0].start] + text[found[0].end :]).strip() in ("", "打")
        share = Decimal(str(round(found[0].value, 6))) if whole else Decimal(0)
    if not 0 < share <= 1:
        raise UserError("editor.bad_discount", typed=typed.strip())
    return share
