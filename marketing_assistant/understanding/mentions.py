"""Which scenarios a message asks for or calls off, as against those that it merely mentions."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from marketing_assistant.understanding.message import REACH, Clause
from marketing_assistant.understanding.quantities import quantities
from marketing_assistant.understanding.scene import ParseContext

Stance = Literal["wanted", "refused", "passing", "asked_about", "near_miss"]


@dataclass(eq=False)
class Mention:
    intent: str
    start: int
    end: int
    clause: Clause
    line: bool = False
    place: bool = False
    stance: Stance = "wanted"


def mentions(scene: ParseContext) -> list[Mention]:
    """Every mention of a scenario, in order, each with its stance."""
    found = _cued(scene)
    for mention in found:
        scene.explain(mention.start, mention.end)
        if mention.stance == "wanted":
            mention.stance = _stance(scene, mention)
    _share_refusals(scene, found)
    for demote in (_trades, _mere_places, _replaced_lines, _carrying_lines):
        for mention in demote(scene, [m for m in found if m.stance == "wanted"]):
            mention.stance = "passing"
    return found


def asked_about(named: Iterable[Mention]) -> str | None:
    """The first scenario that a message asks about and not for."""
    return next((mention.intent for mention in named if mention.stance == "asked_about"), None)


def _cued(scene: ParseContext) -> list[Mention]:
    found = []
    for intent, words in scene.words.scenarios.items():
        missed = {at for miss in words.near_misses.every(scene.text) for at in range(*miss.span())}
        for cue in words.cues.every(scene.visible()):
            clause, place = scene.message.clause(cue.start()), bool(words.places.fills(cue[0]))
            stance: Stance = "near_miss" if cue.start() in missed else "wanted"
            found.append(Mention(intent, *cue.span(), clause, words.line, place, stance))
    return sorted(found, key=lambda mention: (mention.start, -mention.end))


def _stance(scene: ParseContext, mention: Mention) -> Stance:
    words, message = scene.words, scene.message
    before, after = message.before(mention.start), message.after(mention.end)
    following = message.neighbour(mention.clause, 1)
    if following and words.called_off.fills(following.text) and not words.digit.within(after):
        others = any(cues.cues.within(after) for i, cues in words.scenarios.items() if i != mention.intent)
        slots = any(t.nouns.within(after) for t in scene.slots(mention.intent).values())
        after = after if others or slots or words.put_aside_after.opens(after) else following.text
    if words.put_aside.closes(before) or words.put_aside_after.opens(after):
        return "passing"
    is_new_line = mention.line and mention.intent not in scene.raised
    if is_new_line and words.leaving.opens(after) and words.theirs.within(mention.clause.text):
        return "wanted"
    return _refusal(scene, mention, before, after) or _unrefused(scene, mention, before)


def _refusal(scene: ParseContext, mention: Mention, before: str, after: str) -> Stance | None:
    """Refusing what is only a slot's name (录像不要了) leaves the scenario standing."""
    words, cue = scene.words, scene.text[mention.start : mention.end]
    partial = any(t.dimension == "time" and t.nouns.fills(cue) for t in scene.slots(mention.intent).values())
    partial = partial or _is_some_of_them(scene, mention, before)
    if refusal := words.refusal_after.opens(after):
        scene.explain(mention.end, min(mention.end + refusal.end(), mention.clause.end))
        return "passing" if partial or scene.asks(mention.clause) else "refused"
    if mention.intent in scene.raised and words.no_longer.closes(before) and words.any_more.fills(after):
        is_whole = words.no_longer.fills(before) and not (partial or scene.supposes(mention.start))
        return "refused" if is_whole and not scene.asks(mention.clause) else "passing"
    no_need = words.lacking.closes(before) if words.need_of.opens(after) else None
    if refusal := words.refusal.closes(before) or no_need:
        scene.explain(mention.start - len(refusal[0]), mention.start)
        return "passing" if partial or scene.supposes(mention.start) else "refused"
    return None


def _is_some_of_them(scene: ParseContext, mention: Mention, before: str) -> bool:
    """那3个监控不要了, of twenty."""
    counts = [q for q in quantities(before, scene.words) if q.dimension == "count" and q.end == len(before)]
    known = (scene.known(t) for t in scene.slots(mention.intent).values() if t.dimension == "count")
    return bool(counts) and counts[0].upper < max((float(value or 0) for value in known), default=0)


def _unrefused(scene: ParseContext, mention: Mention, before: str) -> Stance:
    words = scene.words
    if scene.enquires(mention.clause) and (scene.wonders(mention.clause) or not words.wish.within(before)):
        return "asked_about"
    about_focus = mention.intent == scene.focus and not words.digit.within(mention.clause.text)
    if scene.wonders(mention.clause) or (about_focus and scene.asks(mention.clause)):
        return "asked_about"
    if scene.supposes(mention.start) and scene.focus and mention.intent not in scene.raised:
        return "asked_about"
    if mention.intent != scene.focus and scene.focus and _belongs_to_focus(scene, mention):
        scene.doubtful = scene.doubtful or not mention.line
        return "passing"
    return "wanted"


def _is_another_matter(scene: ParseContext, mention: Mention) -> bool:
    """Whether the clause, or a short lead-in to it, turns to something more."""
    previous = scene.message.neighbour(mention.clause, -1)
    lead = previous.text if previous and len(previous.text) <= 8 else ""
    return bool(scene.words.also.within(mention.clause.text) or scene.words.also.opens(lead))


def _belongs_to_focus(scene: ParseContext, mention: Mention) -> bool:
    """Whether a cue only answers a question of the scenario in focus, or describes its line or use."""
    words, text = scene.words, mention.clause.text
    if _is_another_matter(scene, mention) or words.turn_to.within(text):
        return False
    assert scene.focus
    if mention.line:
        if mention.intent in scene.raised:
            return False
        following = scene.message.neighbour(mention.clause, 1)
        requested = words.line_request.within(text) or (following and words.swap.within(following.text))
        if words.scenarios[scene.focus].line:
            return bool(words.present.within(text) and (not requested or _awaits_present(scene)))
        return bool(words.purpose.within(text) or not (requested or words.wish.within(text)))
    if words.install.within(text) or mention.intent in scene.raised:
        return False
    cue = scene.text[mention.start : mention.end]
    own = scene.slots(scene.focus).values()
    if any(target.nouns.within(cue) for target in own):
        return True
    return any(t.slot.kind == "flag" and t.nouns.within(text) for t in own) or bool(
        words.scenarios[scene.focus].line and words.incidental.within(text)
    )


def _awaits_present(scene: ParseContext) -> bool:
    return any(target.slot.words.present for target in scene.pending)


def _share_refusals(scene: ParseContext, found: list[Mention]) -> None:
    """A refusal covers a whole list (直播和监控都不要) and a whole compound (不做直播带货)."""
    pairs = list(itertools.pairwise(found))
    for first, second in (*pairs, *reversed(pairs)):
        link = scene.text[first.end : min(second.start, first.end + REACH)]
        listed = scene.words.conjunction.fills(link.strip("，,")) or (
            not link and first.intent == second.intent
        )
        if listed and {first.stance, second.stance} == {"wanted", "refused"}:
            first.stance = second.stance = "refused"


def _trades(scene: ParseContext, wanted: list[Mention]) -> list[Mention]:
    """直播 in 做直播的公司要装监控: what the customer does, beside what they ask for."""
    words, message = scene.words, scene.message
    trades = [
        mention
        for mention in wanted
        if words.trade_after.opens(message.after(mention.end))
        and words.trade.closes(message.before(mention.start))
    ]
    named = {mention.intent for mention in trades}
    asked = [m for m in wanted if m.intent not in named and not m.line and not _is_another_matter(scene, m)]
    return trades if asked and trades and trades[0].start < asked[0].start else []


def _mere_places(scene: ParseContext, wanted: list[Mention]) -> list[Mention]:
    """直播间 in 直播间装监控, and in a list of where the focus's things go."""
    uses = {m.clause.number: m for m in wanted if not m.place and not m.line}
    named = {mention.intent for mention in uses.values()}
    demoted = []
    for mention in wanted:
        if not mention.place or mention.intent in named:
            continue
        after, other = scene.message.after(mention.end), uses.get(mention.clause.number)
        if scene.words.network.within(after[: other.start - mention.end] if other else after):
            continue
        if other and other.start > mention.start:
            link = scene.text[mention.end : other.start]
            mere = not scene.words.conjunction.within(link) and not scene.words.and_also.within(link)
            mere = bool(scene.words.location.opens(link)) or (mere and not scene.words.digit.within(link))
        else:
            listed = scene.focus in named or (scene.focus and scene.words.location.opens(after))
            leads = _leads_to(scene, mention, uses.get(mention.clause.number + 1))
            mere = bool(listed or leads) and mention.intent not in scene.raised
            mere = mere and not scene.words.new_matter.within(mention.clause.text)
        if mere:
            demoted.append(mention)
    return demoted


def _leads_to(scene: ParseContext, place: Mention, use: Mention | None) -> bool:
    """Whether the place's clause only gives the reason for the next one's use."""
    words = scene.words
    own_need = any(cue.within(place.clause.text) for cue in (words.complaint, words.digit, words.wish))
    tells_more = words.unexplained(scene.message.after(place.end)) > 1
    return bool(use and tells_more and not own_need and not _is_another_matter(scene, use))


def _replaced_lines(scene: ParseContext, wanted: list[Mention]) -> list[Mention]:
    """宽带 in 现在用宽带，想换专线: the line that is being left."""
    lines = [mention for mention in wanted if mention.line]
    left = set()
    for old, new in itertools.pairwise(lines):
        link = scene.text[max(old.end, new.start - REACH) : new.start]
        if old.intent == new.intent or _is_another_matter(scene, new):
            continue
        if not link.strip():  # 专线宽带 is one thing, named by its first word.
            new.stance = "passing"
        elif (
            scene.words.instead.closes(link) or scene.words.ask_too_dear.within(link)
        ) and not scene.words.place.within(scene.message.before(new.start, old.end)):
            left.add(old.intent)
        elif scene.words.present.within(scene.message.before(new.start, old.end)) and not (
            scene.words.swap.within(scene.message.after(new.end)) or new.intent in scene.raised
        ):
            left.add(new.intent)
    return [mention for mention in lines if mention.intent in left]


def _carrying_lines(scene: ParseContext, wanted: list[Mention]) -> list[Mention]:
    """专线 in 直播用的专线: a line that is only the means to a use."""
    carrying, apart = [], set()
    for index, line in enumerate(wanted):
        near = [m for m in wanted[max(0, index - 4) : index + 5] if not m.line]
        if not line.line or not near:
            continue
        use = min(near, key=lambda mention: abs(mention.start - line.start))
        if _carries(scene, line, use):
            carrying.append(line)
        else:
            apart.add(line.intent)
    return [line for line in carrying if line.intent not in apart]


def _carries(scene: ParseContext, line: Mention, use: Mention) -> bool:
    words = scene.words
    first, second = sorted((line, use), key=lambda mention: mention.start)
    link = scene.text[max(first.end, second.start - REACH) : second.start]
    if not link.strip():
        return first is use
    if line.intent in scene.raised and not words.purpose.within(use.clause.text):
        return False
    if (
        words.conjunction.fills(link)
        or words.and_also.within(link)
        or words.several.within(scene.text[:REACH])
    ):
        return False
    if (
        first is line
        and use.clause.end - use.clause.start == use.end - use.start
        and words.digit.within(link)
    ):
        return False  # The use heads a list of its own.
    if line.clause is use.clause:
        return not words.conjunction.within(link) and not (first is line and _own_errand(scene, link, use))
    if _is_another_matter(scene, second) and not words.purpose.within(second.clause.text):
        return False
    scene.doubtful = True
    if first is line:
        return not _own_errand(scene, use.clause.text, use)
    elsewhere = words.place.within(scene.message.before(line.start)) and not words.present.within(
        line.clause.text
    )
    errands = words.swap.within(line.clause.text) and words.install.within(use.clause.text)
    return bool(words.purpose.within(line.clause.text)) or not (elsewhere or errands)


def _own_errand(scene: ParseContext, text: str, use: Mention) -> bool:
    """Whether the use is itself asked for, and not given as the reason for the line."""
    words = scene.words
    if words.purpose.within(text):
        return False
    return bool(words.install.within(text) or words.digit.within(text) or words.wish.within(text))
