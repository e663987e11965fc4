"""The words by which the guard reads a sentence, from `knowledge_base/language/claims.yaml`."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BeforeValidator, ConfigDict

from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources, shipped_mapping
from marketing_assistant.yaml_files import parse_yaml

FILE = "knowledge_base/language/claims.yaml"
NAME = "▮"
"""Stands for each character of a product's name, whose digits are no figures."""


def _either(alternatives: list[str]) -> str:
    return "|".join(f"(?:{each})" for each in alternatives)


Cue = Annotated[re.Pattern[str], BeforeValidator(_either)]


Direction = Literal["apart", "less", "more", "added"]


class _Cues(Frozen):
    """A team's older file may have patterns that are no longer used."""

    model_config = ConfigDict(extra="ignore")


class MoneyCues(_Cues):
    currency_before: Cue
    price_before: Cue
    label_before: Cue
    bare_after: Cue
    vague_before: Cue
    never: Cue
    parts: Cue
    about_before: Cue
    about_after: Cue
    under_before: Cue
    under_after: Cue
    over_before: Cue
    over_after: Cue


class PeriodCues(_Cues):
    before: dict[float, Cue]
    after: dict[float, Cue]
    """Both are by months, with 0 for a one-off fee."""
    ignored: Cue
    spread: Cue
    signed: Cue
    first: Cue
    payments: dict[int, Cue]
    by_payment: Cue
    other_payment: Cue
    bare_years: Cue
    rent: Cue
    opening: Cue
    all_in: Cue
    fee_added: Cue
    fee_within: Cue
    fee_follows: Cue
    one_off: Cue


class SubjectCues(_Cues):
    aside_before: Cue
    included_before: Cue
    categories: dict[str, Cue]
    feature: Cue
    served: Cue
    speed_after: Cue
    leads_to: Cue
    another: Cue
    this_one: Cue
    in_order: Cue
    whole: Cue
    summed: Cue
    summed_last: Cue
    subtotal: Cue
    unchanged: Cue
    partial: Cue
    each: Cue
    places: Cue
    one_more: Cue
    both_ends: Cue
    each_unit: Cue
    budget: Cue
    current: Cue
    former: Cue
    plain: Cue
    with_others: Cue
    joined: Cue
    numbered: Cue
    joining: Cue
    alike: Cue
    noun_after: Cue
    side_fee: Cue
    invented: Cue

    def is_plain(self, words: str) -> bool:
        return not self.plain.sub("", words)


class DifferenceCues(_Cues):
    ways: dict[Direction, Cue]
    loosely: Cue
    spoken_of: Cue
    dropped: Cue
    only_compared: Cue
    line_added: Cue
    against_payment: dict[int, Cue]
    against_theirs: Cue
    against_ours: Cue
    their_subject: Cue


class StanceCues(_Cues):
    theirs: Cue
    their_own: Cue
    our_price: Cue
    set_against: Cue
    present: Cue
    ours: Cue
    wishing: Cue
    remarked: Cue
    quote_below: Cue
    likened: Cue
    agreeing: Cue
    charge: Cue
    hedged: Cue
    put_off: Cue
    granting: Cue
    negated_before: Cue
    denied_before: Cue
    negated_after: Cue
    open: Cue
    supposed: Cue
    needed: Cue


class PromiseCues(_Cues):
    gift: Cue
    no_charge: Cue
    things: dict[str, Cue]
    free_months: Cue
    talked_about: Cue
    visit: Cue
    fee_counted: Cue
    filler: Cue
    lower_by: Cue
    effective: Cue
    amounts_to: Cue
    service: Cue
    other_time: Cue
    contract: Cue
    absolute: Cue
    enough: Cue
    kept_for: Cue
    comes_with: Cue
    floor: Cue


class ActionCues(_Cues):
    claims: tuple[str, ...]
    vague_claims: Cue
    appointment: Cue
    scheduling: Cue
    deeds: dict[str, Cue]
    unreal_before: Cue
    unreal_after: Cue


class ClaimCues(_Cues):
    money: MoneyCues
    periods: PeriodCues
    subjects: SubjectCues
    differences: DifferenceCues
    stance: StanceCues
    provisos: dict[str, Cue]
    promises: PromiseCues
    actions: ActionCues
    instructions: Cue


@lru_cache(maxsize=4)
def _parsed(text: str) -> ClaimCues:
    return parse_yaml(FILE, text, ClaimCues, shipped_mapping(FILE))


def cues_of(resources: Resources) -> ClaimCues:
    return _parsed(resources.files[FILE])
