"""The values of a message, under the scenarios that it names or continues."""

from collections.abc import Sequence

from marketing_assistant.dialogue.acts import Give
from marketing_assistant.understanding.arithmetic import Tally
from marketing_assistant.understanding.binding import bind
from marketing_assistant.understanding.mentions import Mention
from marketing_assistant.understanding.periods import period_in, with_periods
from marketing_assistant.understanding.phrases import answers, flags, phrases
from marketing_assistant.understanding.quantities import Quantity, quantities
from marketing_assistant.understanding.scene import Scene
from marketing_assistant.understanding.values import Found, Owners
from marketing_assistant.dialogue.scenarios import rounded

MAX_VALUES = 200
"""More quantities than this in one message is a table, not a need. The rest are left unread."""


def given(scene: Scene, wanted: Sequence[Mention]) -> list[Give]:
    owners = Owners(scene, wanted)
    found = phrases(scene, owners)
    found += [Found(q.start, q.end, q) for q in with_periods(scene, owners, _quantities(scene))]
    found.sort(key=lambda item: item.start)
    bind(scene, owners, found)
    worded = list(flags(scene, owners, found))
    worded += answers(scene, [item for item in (*found, *worded) if item.target])
    found = sorted((*found, *worded), key=lambda item: item.start)
    for item in found:
        if item.target:
            scene.explain(item.start, item.end)
            for word in item.target.nouns.every(scene.message.clause(item.start).text):
                scene.explain(*(scene.message.clause(item.start).start + at for at in word.span()))
    return list(Tally(scene, found).gives()) or _restated_period(scene)


def foreign(scene: Scene) -> list[Give]:
    """Values that only a scenario not yet raised can take, told by their own nouns."""
    own = {name for intent in scene.raised for name in scene.slots(intent)} | set(scene.scenarios.common.accept)
    gives: list[Give] = []
    for intent in scene.words.scenarios:
        if intent in scene.raised or not _quantities(scene):
            continue
        found = [Found(quantity.start, quantity.end, quantity) for quantity in _quantities(scene)]
        bind(scene, Owners(scene, [Mention(intent, 0, 0, scene.message.clauses[0])]), found)
        asked = set(scene.scenarios[intent].ask) - own
        told = [item for item in found if item.target and item.target.name in asked and _is_told(item)]
        gives += Tally(scene, told).gives()
    return gives


def _is_told(item: Found) -> bool:
    assert item.target and item.quantity
    return bool(item.noun or item.quantity.dimension == "area" or item.target.before.within(item.before))


def _quantities(scene: Scene) -> list[Quantity]:
    for noise in scene.words.noise.every(scene.visible()):
        scene.hide(*noise.span())
    return quantities(scene.visible(), scene.words)[:MAX_VALUES]


def _restated_period(scene: Scene) -> list[Give]:
    """那是一年的, after a sum that was taken as monthly."""
    sums = [give for give in scene.state.latest if give.period_assumed]
    clause = next((c for c in scene.message.clauses if scene.words.period_clause.fills(c.text)), None)
    if not sums or clause is None or not (months := period_in(scene, clause.text)):
        return []
    scene.explain(clause.start, clause.end)
    words = scene.message.quote(clause.start, clause.end)
    return [sums[-1].but(value=rounded(float(sums[-1].value) / months), period_assumed=False, words=words)]
