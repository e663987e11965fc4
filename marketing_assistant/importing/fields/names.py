"""The fields that a column can be read as."""

from marketing_assistant.frozen import Language
from marketing_assistant.wording import say

TEMPLATE_FIELDS = (
    *("name", "scenario", "category", "monthly", "yearly", "one_off", "uplink_mbps", "downlink_mbps"),
    *("static_ips", "retention_days", "contract_months", "valid_until", "advantages", "story"),
    *("two_year", "dedicated", "parents", "floor", "payment", "region", "min_quantity", "free_months"),
    *("list_price", "unit", "tax_rate", "tax_included", "includes", "max_per_line", "raises_uplink_to"),
    "remark",
)
FIELDS = (
    *TEMPLATE_FIELDS,
    *("price", "buyout", "period", "terms", "speed", "series", "variant", "status", "attribute", "doubt"),
    *("question", "answer"),
)
PERIODS = ("monthly", "yearly", "two_year")
RECURRING = (*PERIODS, "price")
"""A `price` column leaves its period to its header, its rows or its cells."""
MONEY = (*RECURRING, "one_off", "buyout", "list_price", "floor")
CONDITIONS = ("contract_months", "payment", "region", "min_quantity", "period", "unit", "terms")
SPEEDS = ("speed", "downlink_mbps", "uplink_mbps")
TIERS = ("variant", *SPEEDS, "retention_days")
SPEED_HEADER = "速率"
"""Heads speeds that had no header. Unlike the field's label, it does not say that they hold both ways."""


def field_label(field: str | None, language: Language) -> str:
    """The name of a field, which in Chinese is also the template's header."""
    return say(language, f"importing.field.{field or 'none'}")
