"""Which places of the quote a command means. Readers name them loosely, and the editor exactly."""

from collections.abc import Callable, Sequence

from marketing_assistant.catalog.catalogue import Catalogue, name_key
from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import Target
from marketing_assistant.dialogue.sites import known_site
from marketing_assistant.quoting.availability import same_family
from marketing_assistant.quoting.layout import Entry
from marketing_assistant.quoting.offer import CannotApplyError


def preferring(entries: Sequence[Entry], *tests: Callable[[Entry], object]) -> list[Entry]:
    """The entries narrowed by each test in turn, skipping any test that none would pass."""
    for test in tests:
        entries = [entry for entry in entries if test(entry)] or entries
    return list(entries)


def matching(catalogue: Catalogue, entries: Sequence[Entry], target: Target) -> list[Entry]:
    """A site counts only in a quote that names sites, and a named product outweighs the other fields."""
    if exact := [entry for entry in entries if entry.product and entry.target == target]:
        return exact
    if target.site and (sites := {entry.site for entry in entries if entry.site}):
        site = known_site(target.site, sites)
        entries = [entry for entry in entries if site and entry.site == site]
    if target.backup is not None:
        entries = [entry for entry in entries if entry.backup == target.backup]
    if target.product:
        return preferring(_named(catalogue, entries, target.product), lambda e: target.intent in e.intents)
    if target.category:
        entries = [entry for entry in entries if entry.category == target.category]
        if len(entries) == 1:
            return entries
    return [entry for entry in entries if not target.intent or target.intent in entry.intents]


def _named(catalogue: Catalogue, entries: Sequence[Entry], name: str) -> list[Entry]:
    if same := [entry for entry in entries if name_key(entry.name) == name_key(name)]:
        return same
    listed = catalogue.get(name)
    meant = (listed,) if listed else names_of(catalogue).candidates(name)
    names, categories = {each.name for each in meant}, {each.category for each in meant}
    return (
        [e for e in entries if e.name in names or (not listed and name_key(name) in name_key(e.name))]
        or [e for e in entries if e.product and any(same_family(e.name, each) for each in names)]
        or [e for e in entries if e.product is None and e.category in categories]
    )


def named_in(catalogue: Catalogue, text: str) -> list[Product]:
    """The products that a text names beyond doubt, in order."""
    matches = (match for match in names_of(catalogue).find(text) if match.specific and match.listed)
    return list(dict.fromkeys(match.products[0] for match in matches if len(match.products) == 1))


def the_one(entries: Sequence[Entry]) -> Entry:
    if len(entries) != 1:
        raise CannotApplyError("several_lines" if entries else "no_such_line")
    return entries[0]
