"""How a turn was understood, what it retrieved, its prompt, and its timings."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.record import TurnRecord
from marketing_assistant.ui.view import View


def show(view: View, record: TurnRecord) -> None:
    reading = record.reading
    readings = {"rules": reading.local, "model": reading.model, "fused": reading.commands}
    count = view.workspace.tokens.count
    view.html(
        "inspector.html",
        record=record,
        readings={name: None if acts is None else _described(acts) for name, acts in readings.items()},
        prompts={
            "understand": [(name, text, count(text)) for name, text in reading.prompt.items()],
            "reply": [(layer.name, layer.text, layer.tokens) for layer in record.layers],
        },
        exact=view.workspace.tokens.exact,
    )


def _described(acts: Sequence[Command]) -> list[str]:
    described = []
    for act in acts:
        fields = act.model_dump(mode="json", exclude_defaults=True, exclude={"words", "act"})
        values = " ".join(f"{name}={value}" for name, value in fields.items())
        described.append(f"{act.act} {values}" + (f" ← {act.words}" if act.words else ""))
    return described
