"""Which of a turn's lookups the reply takes up. Readers report more than is worth answering."""

from marketing_assistant.catalog.names import names_of
from marketing_assistant.dialogue.commands import Concession, only
from marketing_assistant.reply.cues import cue, products_named
from marketing_assistant.reply.facts import LIKELY, Facts, Lookup
from marketing_assistant.reply.templates.opening import accepted

FELT = ("complaint", "price", "rival")
"""What a customer feels and does not ask. A reply meets it before anything else."""
CLEAR = 2.0
"""The log-odds from which a question is about what it matched, whatever else it could be about."""
FAIR = 1.0
"""The log-odds that a match needs where the reply can do without it."""
_EVEN = 0.5
"""The score of a sample FAQ entry that is as likely to answer as not."""


def wants_a_discount(facts: Facts, text: str | None = None) -> bool:
    """Whether the customer presses for a lower price on the quote, and names no figure."""
    plan, quote = facts.plan, facts.offer.quote
    hers = only(plan.applied, Concession) or any(wish.kind != "advice" for wish in plan.help)
    rival = any(note.kind == "rival_offer" for note in plan.notes)
    return bool(
        quote and quote.lines and not (hers or rival or plan.entered) and cue(facts, "wants_discount", text)
    )


def drafting(facts: Facts) -> bool:
    """Whether the salesperson has asked for a text, which nothing should be added to."""
    return any(wish.kind not in ("advice", "floor") for wish in facts.plan.help)


def asks_for_the_plan(facts: Facts, lookup: Lookup) -> bool:
    """Whether a question is best answered by giving the plan."""
    asking = facts.offer.quote and not lookup.own and lookup.about not in FELT and lookup.odds < CLEAR
    return bool(asking and cue(facts, "asks_for_the_plan", lookup.question))


def products_asked_about(facts: Facts, lookup: Lookup) -> tuple[str, ...]:
    """The products whose rows answer a question that was read as a general one."""
    if lookup.about != "question" or lookup.own or not cue(facts, "asks_for_specs", lookup.question):
        return ()
    matches = names_of(facts.pricer.catalogue).find(lookup.question)
    return tuple(x.products[0].name for x in matches if x.listed and len(x.products) == 1)


def worth_answering(facts: Facts) -> list[Lookup]:
    lookups = [_unmatched(each) if _loose(facts, each) else each for each in facts.lookups]
    lookups = _once_each([each for each in lookups if not each.for_staff and _relevant(facts, each)])
    felt = [each for each in lookups if each.about in FELT]
    particular = [each for each in felt if each.own or (each.playbook and not each.playbook.default)]
    particular.sort(key=lambda each: -each.odds)
    objections = [each for each in particular if each.about != "complaint"]
    kept = [each for each in particular if each not in objections[1:]][:2]
    if not kept:  # One general answer is enough, and a particular one makes most needless.
        asked = any(each.found and (each.about in ("question", "need") or _objects(each)) for each in lookups)
        kept = [each for each in felt if not asked or each.about == "rival"][:1]
    return [each for each in lookups if each in kept or not (each in felt or (kept and _general(each)))]


def _loose(facts: Facts, lookup: Lookup) -> bool:
    """Whether a match would more likely miss the point than a plain acknowledgement or a promise to check."""
    if lookup.own or lookup.for_staff or cue(facts, "stressed"):
        return False
    entry, odds = lookup.playbook, max(each.odds for each in facts.lookups if _same_matter(each, lookup))
    outdone = any(each.odds > odds and not each.for_staff for each in facts.lookups)
    if not entry and lookup.faq and lookup.faq.score < _EVEN:
        return True
    if lookup.about == "question":
        return False
    sympathy = entry is not None and entry.kind == "complaint"
    if outdone:
        unfelt = sympathy and lookup.about != "complaint"
        return unfelt or odds < (FAIR if lookup.about == "stray" else CLEAR)
    opening_complaint = sympathy and facts.plan.entered
    least = FAIR if facts.busy else LIKELY
    return odds < least and not opening_complaint and (lookup.about in FELT or facts.busy)


def _same_matter(one: Lookup, other: Lookup) -> bool:
    if one.playbook and other.playbook:
        return one.playbook.id == other.playbook.id
    return one is other or bool(one.faq and other.faq and one.faq.title == other.faq.title)


def _once_each(lookups: list[Lookup]) -> list[Lookup]:
    """One lookup for each matter: a felt one where the entry meets a feeling, and else one that asks."""

    def misplaced(lookup: Lookup) -> bool:
        meets = lookup.playbook is not None and lookup.playbook.kind in ("complaint", "objection", "rival")
        return meets != (lookup.about in FELT)

    best: list[Lookup] = []
    for lookup in sorted(lookups, key=misplaced):
        if not any(_same_matter(lookup, each) for each in best):
            best.append(lookup)
    return [each for each in lookups if each in best]


def _general(lookup: Lookup) -> bool:
    """Whether all that a question found is the answer to any objection or complaint."""
    return lookup.playbook is not None and lookup.playbook.default and not lookup.own


def _objects(lookup: Lookup) -> bool:
    return lookup.playbook is not None and lookup.playbook.kind == "objection" and not _general(lookup)


def _unmatched(lookup: Lookup) -> Lookup:
    return Lookup(question=lookup.question, about=lookup.about, near=lookup.playbook or lookup.near)


def _answered_otherwise(facts: Facts) -> bool:
    offer = facts.offer
    return bool(offer.request or offer.what_if or any(ask.topic == "product" for ask in facts.plan.questions))


def _relevant(facts: Facts, lookup: Lookup) -> bool:
    objection = lookup.playbook is not None and lookup.playbook.kind == "objection" and not lookup.own
    if facts.offer.request and (objection or lookup.about == "price"):
        return False
    if lookup.about in ("price", "need"):
        return True
    if products_asked_about(facts, lookup):
        return False
    if lookup.about in ("complaint", "remark") and cue(facts, "willing") and not cue(facts, "symptom"):
        return False
    if wants_a_discount(facts, lookup.question) and not lookup.own and lookup.about not in FELT:
        return False
    if not lookup.sure and _answered_otherwise(facts) and products_named(facts, lookup.question):
        return False
    if lookup.about == "stray" and objection and _answered_otherwise(facts):
        return False
    if facts.offer.refusals and lookup.playbook and lookup.playbook.kind == "policy" and lookup.odds < CLEAR:
        return lookup.own  # The refusal has said what cannot be had.
    if lookup.about == "rival":
        return lookup.found or bool(cue(facts, "rival"))
    if lookup.about == "complaint" and facts.plan.recorded and not lookup.own and lookup.odds < FAIR:
        return any(cue(facts, each) for each in ("symptom", "poor_service", "grievance", "indirect_question"))
    if lookup.about == "complaint" or lookup.own:
        return True
    if lookup.odds < CLEAR and _asks_a_price(facts) and cue(facts, "how_much", lookup.question):
        return False
    if lookup.about == "remark":
        return _remark_matters(facts, lookup)
    entry = lookup.playbook
    if entry and entry.default and entry.kind == "complaint" and not lookup.faq:
        return not facts.busy
    return lookup.sure or lookup.about != "question" or not facts.plan.help


def _remark_matters(facts: Facts, lookup: Lookup) -> bool:
    """A remark that is the whole message is answered. Any other must object, or wish for something."""
    if facts.plan.help and cue(facts, "next_contact") and cue(facts, "what_to_say"):
        return False
    arranged = any(note.kind == "next_step" and note.due for note in facts.plan.notes)
    if accepted(facts) or (arranged and lookup.playbook and lookup.playbook.kind == "stall"):
        return False
    if drafting(facts) or (cue(facts, "stalls") and lookup.faq):
        return False
    if not facts.busy and all(each.about == "remark" for each in facts.lookups):
        return True
    if facts.plan.entered and lookup.faq and cue(facts, "yes_or_no", lookup.question):
        return True
    if not lookup.found:
        return not (facts.plan.entered or facts.plan.recorded or facts.offer.request)
    if _asks_a_price(facts):
        return False
    if cue(facts, "question_words", lookup.question) or cue(facts, "insists", lookup.question):
        return True
    kind = lookup.playbook and lookup.playbook.kind
    return kind in ("objection", "rival") or (kind == "stall" and not facts.offer.change)


def _asks_a_price(facts: Facts) -> bool:
    return any(ask.topic in ("quote", "product") for ask in facts.plan.questions)
