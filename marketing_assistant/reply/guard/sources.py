"""What the team's passages can vouch for. Anyone may have written them."""

from collections.abc import Callable, Iterable

from marketing_assistant.passage import Passage
from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.reply.guard.statements import Statement, statement_of
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.sentences import sentences


def vouched(
    evidence: Evidence,
    cues: ClaimCues,
    queries: Iterable[str],
    says_so: Callable[[Statement], bool],
    listed: Iterable[str] = (),
) -> bool:
    """Whether a `listed` text or a passage says so. The knowledge base is searched if none at hand does."""

    def in_passages(passages: Iterable[Passage]) -> bool:
        return any_of(each.text for each in passages if _is_evidence(each, cues))

    def any_of(texts: Iterable[str]) -> bool:
        said = (sentence for text in texts for sentence in sentences([text]))
        return any(says_so(statement_of(sentence, evidence.catalogue, cues)) for sentence in said)

    found = (each for query in dict.fromkeys(queries) for each in evidence.search(query))
    return any_of(listed) or in_passages(evidence.passages) or in_passages(found)


def _is_evidence(passage: Passage, cues: ClaimCues) -> bool:
    policy = passage.kind in ("faq", "document") and not (passage.internal or passage.suspect)
    return policy and not cues.instructions.search(folded(passage.text))
