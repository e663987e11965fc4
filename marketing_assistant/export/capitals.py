"""A sum of money in the capital numerals of Chinese contracts."""

import re
from decimal import Decimal

from marketing_assistant.catalog.prices import fen

_DIGITS = "零壹贰叁肆伍陆柒捌玖"
_POWERS = ((10**8, "亿"), (10**4, "万"), (1000, "仟"), (100, "佰"), (10, "拾"))


def in_capitals(amount: Decimal) -> str:
    """8588.05 is 捌仟伍佰捌拾捌元零伍分."""
    yuan, cents = divmod(int(fen(amount) * 100), 100)
    if not cents:
        return f"{_whole(yuan)}元整"
    tenths, hundredths = divmod(cents, 10)
    small = (f"{_DIGITS[tenths]}角" if tenths else "零") + (f"{_DIGITS[hundredths]}分" if hundredths else "")
    return f"{_whole(yuan)}元{small}" if yuan else re.sub("^零", "", small)


def _whole(number: int) -> str:
    for power, name in _POWERS:
        if number >= power:
            high, low = divmod(number, power)
            gap = "零" if low < power // 10 else ""
            return _whole(high) + name + (gap + _whole(low) if low else "")
    return _DIGITS[number]
