"""Matches a region as someone says it to a region as the price list writes it."""

from collections.abc import Collection

from marketing_assistant.catalog.catalogue import name_key

_ALIKE = (
    ("乡", "镇", "村", "rural", "village"),
    ("县", "郊", "county", "suburb"),
    ("市区", "城区", "主城", "市里", "城里", "市内", "城市", "市中心", "urban", "city", "downtown"),
)


def listed_region(said: str, regions: Collection[str]) -> str | None:
    """The one region that the words mean, or None where they mean none or several."""
    key, keys = name_key(said), {region: name_key(region) for region in regions}
    kind = next((words for words in _ALIKE if any(word in key for word in words)), ())
    opposed = {region for region, own in keys.items() if own.startswith("非") != key.startswith("非")}
    for found in (
        [region for region, own in keys.items() if own == key],
        [region for region, own in keys.items() if key and (key in own or own in key)],
        [region for region, own in keys.items() if any(word in own and word in key for word in kind)],
        [region for region, own in keys.items() if any(word in own for word in kind)],
    ):
        if meant := set(found) - opposed:
            return meant.pop() if len(meant) == 1 else None
    return None
