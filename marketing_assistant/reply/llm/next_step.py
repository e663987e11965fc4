"""The next step of a visit's summary, in a model's words."""

from marketing_assistant.llm.client import ModelTurn
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.phrases import Phrases
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.reply.facts import History
from marketing_assistant.reply.guard import Evidence, Guard
from marketing_assistant.reply.llm.draft import ModelDraft, NotProse
from marketing_assistant.resources import Resources
from marketing_assistant.visit import Visit

_TURNS, _CHARS, _LONGEST = 8, 200, 300


def next_step(visit: Visit, history: History, resources: Resources, pricer: Pricer, model: ModelTurn) -> str:
    """Empty where the model fails or has nothing to go on."""
    state = visit.state
    if not history or not (state.needs or state.notes or visit.quote):
        return ""
    prompt = resources.render(
        "prompts/reply/next-step.md",
        today=pricer.today,
        summary=Phrases(pricer.scenarios, "zh").summary_text(visit),
        said=[text[:_CHARS] for text, _ in history[-_TURNS:]],
        language=state.language,
    )
    draft = ModelDraft(state.language)
    try:
        written = list(draft.receive(model.stream("summary", [("user", prompt)]))) + draft.parts["advice"]
    except (ModelFailure, NotProse):
        return ""
    quotes = [visit.quote] if visit.quote else []
    evidence = Evidence(pricer.catalogue, quotes, needs=state.needs, said=[text for text, _ in history])
    checked = map(Guard(resources, evidence, state.language, to_staff=True).checked, written)
    return "".join(each.text for each in checked if not each.violation).strip()[:_LONGEST]
