"""What the team's passages can vouch for. Anyone may have written them."""

from collections.abc import Callable, Iterator

from marketing_assistant.reply.guard.claims import Statement, statement_of
from marketing_assistant.reply.guard.cues import Cues
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.sentences import sentences


def vouched(evidence: Evidence, cues: Cues, claim: str, says_so: Callable[[Statement], bool]) -> bool:
    """Whether a sentence of a passage says so. The knowledge base is searched if those at hand do not."""
    return any(map(says_so, _statements(evidence, cues, claim)))


def _statements(evidence: Evidence, cues: Cues, claim: str) -> Iterator[Statement]:
    for passages in (lambda: evidence.passages, lambda: evidence.search(claim)):
        for passage in passages():
            policy = passage.kind in ("faq", "document", "product") and not (
                passage.internal or passage.suspect
            )
            if policy and not cues.instructions.search(folded(passage.text)):
                yield from (
                    statement_of(each, evidence.catalogue, cues) for each in sentences([passage.text])
                )
