"""What the team's passages can vouch for. Anyone may have written them."""

import re
from collections.abc import Callable, Iterable
from itertools import chain

from marketing_assistant.passage import Passage
from marketing_assistant.reply.guard.claims import AmountClaim, amounts_in
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.statements import Statement, statement_of
from marketing_assistant.text.normalise import HAN, folded
from marketing_assistant.text.sentences import sentences


def vouched(
    evidence: Evidence,
    cues: ClaimCues,
    queries: Iterable[str],
    says_so: Callable[[Statement], bool],
    listed: Iterable[str] = (),
) -> bool:
    """Whether a `listed` text or a passage says so. The knowledge base is searched if none at hand does."""
    found = (each for query in dict.fromkeys(queries) for each in evidence.search(query))
    passages = (each.text for each in chain(evidence.passages, found) if _is_evidence(each, cues))
    said = (sentence for text in chain(listed, passages) for sentence in sentences([text]))
    return any(says_so(statement_of(sentence, evidence.catalogue, cues)) for sentence in said)


def things_in(cues: ClaimCues, text: str) -> set[str]:
    return {thing for thing, cue in cues.promises.things.items() if cue.search(text)}


def topic_of(cues: ClaimCues, text: str) -> set[str]:
    """The words of a text that tell what it is about: each two characters, and each English word."""
    for cue in (cues.promises.gift, cues.promises.no_charge, cues.promises.filler):
        text = cue.sub(" ", text)
    return set(re.findall(f"(?=([{HAN}]{{2}}))", text)) | set(re.findall("[a-z]{4,}", text))


def side_fee_is_vouched(evidence: Evidence, cues: ClaimCues, claim: AmountClaim) -> bool:
    """A passage may price what the catalogue does not, such as a move, but never a product."""
    side_fee, words = cues.subjects.side_fee, claim.lead + claim.after
    priced = claim.named or claim.months or cues.subjects.this_one.search(claim.lead)
    if claim.worked or (claim.own and claim.months) or (priced and not side_fee.search(words)):
        return False

    def about(each: AmountClaim) -> set[str]:
        return things_in(cues, text := f"{each.lead} {each.after}") | topic_of(cues, text)

    def says_so(source: Statement) -> bool:
        stated = (each for each in amounts_in(source, {}, cues) if each.value == claim.value)
        stated = (x for x in stated if x.months == claim.months or not (x.months and claim.months))
        alike = (each for each in stated if about(each) & about(claim) or not about(claim))
        return any(side_fee.search(source.text) or not source.names_in(0, each.start) for each in alike)

    return vouched(evidence, cues, [claim.sentence], says_so)


def _is_evidence(passage: Passage, cues: ClaimCues) -> bool:
    policy = passage.kind in ("faq", "document") and not (passage.internal or passage.suspect)
    return policy and not cues.instructions.search(folded(passage.text))
