"""The words by which the guard reads a sentence, from `knowledge_base/language/claims.yaml`."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator

from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources, shipped_mapping
from marketing_assistant.yaml_files import parse_yaml

FILE = "knowledge_base/language/claims.yaml"
NAME = "▮"
"""Stands for each character of a product's name, whose digits are no figures."""


def _either(alternatives: list[str]) -> str:
    return "|".join(f"(?:{each})" for each in alternatives)


Cue = Annotated[re.Pattern[str], BeforeValidator(_either)]


class MoneyCues(Frozen):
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


class PeriodCues(Frozen):
    before: dict[float, Cue]
    after: dict[float, Cue]
    """Both are by months, with 0 for a one-off fee."""
    ignored: Cue
    prepaid: Cue
    spread: Cue
    signed: Cue
    first: Cue
    way_to_pay: Cue
    bare_years: Cue
    payment: Cue
    all_bills: Cue
    with_fee: Cue
    one_off: Cue
    only_the_fee: Cue
    first_total: Cue


class SubjectCues(Frozen):
    aside_before: Cue
    feature: Cue
    served: Cue
    speed_after: Cue
    leads_to: Cue
    another: Cue
    this_one: Cue
    in_order: Cue
    whole: Cue
    summed: Cue
    total: Cue
    partial: Cue
    each: Cue
    places: Cue
    one_more: Cue
    both_ends: Cue
    each_unit: Cue
    difference: Cue
    restated: Cue
    saving: Cue
    budget: Cue
    current: Cue
    former: Cue
    plain: Cue
    item: Cue
    heading: Cue
    breakdown: Cue
    with_the_rest: Cue
    joined: Cue
    joining: Cue
    differs: Cue
    lower: Cue
    saved_or_added: Cue
    against_theirs: Cue
    against_monthly: Cue
    alike: Cue
    noun_after: Cue
    side_fee: Cue
    invented: Cue

    def is_plain(self, words: str) -> bool:
        return not self.plain.sub("", words)


class StanceCues(Frozen):
    theirs: Cue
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


class PromiseCues(Frozen):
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


class ActionCues(Frozen):
    claims: tuple[str, ...]
    vague_claims: Cue
    appointment: Cue
    scheduling: Cue
    deeds: dict[str, Cue]
    unreal_before: Cue
    unreal_after: Cue


class ClaimCues(Frozen):
    money: MoneyCues
    periods: PeriodCues
    subjects: SubjectCues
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
