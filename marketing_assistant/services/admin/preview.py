"""Runs real turns on draft files with a model that is never called, to see their prompts and faults."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import get_args

from jinja2 import Environment, meta

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.commands import RaiseNeed
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Language
from marketing_assistant.llm.client import Model
from marketing_assistant.reply.guard.cues import cues_of
from marketing_assistant.reply.llm.agent import agent_prompt
from marketing_assistant.reply.llm.prompt import VERBATIM_TURNS, Layer
from marketing_assistant.reply.llm.tools import TOOLS, Toolbox
from marketing_assistant.resources import SAMPLES, Resources, as_data
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services.admin.active import blaming
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError

Prompts = dict[str, tuple[Layer, ...]]
"""By folder of `prompts/`."""

_TAG = "<probe>"
"""Stands in a message, where it must not reach a prompt as a tag."""
_MARK = "§"
"""Stands in a message, and must reach each prompt with it."""
_SCENARIOS = "knowledge_base/scenarios/"
_TOOLS = "prompts/agent/tools.yaml"
_PARSER = Environment()
_PARSER.filters["data"] = as_data


class _Unplugged(Model):
    def admit(self) -> bool:
        return False


class _Watched(Resources):
    """Also checks the branches of a template that were not taken."""

    def __init__(self, draft: Resources) -> None:
        self.files = draft.files

    def render(self, name: str, /, **values: object) -> str:
        with blaming(name):
            text = super().render(name, **values)
            unknown = meta.find_undeclared_variables(_PARSER.parse(self.files[name])) - values.keys()
        if unknown:
            names = {"names": ", ".join(sorted(unknown)), "known": ", ".join(values)}
            raise UserError("settings.unknown_names", file=name, **names)
        if _TAG in text:
            raise UserError("settings.not_as_data", file=name)
        return text


class PromptPreview:
    """`knowledge` must be a private copy that has the draft's strategies."""

    def __init__(
        self, settings: Settings, draft: Resources, knowledge: KnowledgeBase, count: Callable[[str], int]
    ) -> None:
        self._files, self._count = _Watched(draft), count
        self._model = _Unplugged(settings, count)
        settings = settings.model_copy(update={"fusion": "model_first"})
        self._assistant = Assistant(settings, self._files, knowledge, self._model)

    def check(self, name: str = "knowledge_base") -> None:
        """Raises the first fault that the named file could have caused."""
        if name.endswith(("columns.yaml", "attributes.yaml", "knowledge_base")) or name.startswith(
            _SCENARIOS
        ):
            from marketing_assistant.importing import read_source

            read_source("products.csv", (SAMPLES / "products.csv").read_bytes(), self._files)
        if missing := set(TOOLS) - self._files.load(_TOOLS, dict[str, str]).keys():
            raise UserError("errors.bad_file", file=_TOOLS, problem=f"{min(missing)}: Field required")
        cues_of(self._files)
        scenarios = list(self._assistant.scenarios.by_intent)
        own = [intent for intent in scenarios if PurePosixPath(name).stem == intent]
        every = not name.startswith("prompts/")
        for intent in own or (scenarios if every else scenarios[:1]):
            for language in get_args(Language):
                with blaming(f"{_SCENARIOS}{intent}.yaml"):
                    self._try_scenario(intent, language)

    def _try_scenario(self, intent: str, language: Language) -> None:
        assistant, history = self._assistant, ((_TAG, _TAG),) * (VERBATIM_TURNS + 1)
        opener = assistant.scenarios[intent].opener[language]
        state = assistant.turn(State(language=language), opener, acts=[RaiseNeed(intent=intent)]).state
        message = f"{opener} {_MARK}{_TAG}"
        record = assistant.turn(state.but(pitched={}), message, history, advice=[_TAG])
        prompts = {
            "prompts/understand/8-message.md": record.reading.prompt.values(),
            "prompts/reply/message.md": [layer.text for layer in record.layers],
            "prompts/agent/question.md": self._consult(state, message).values(),
        }
        for file, texts in prompts.items():
            if texts and not any(_MARK in text for text in texts):
                raise UserError("writer.no_message", file=file)
        assistant.summarise(state, record.offer.quote, history)
        self._files.render("prompts/reply/repair.md", faults=[(_TAG, "")])

    def prompts(self, message: str) -> Prompts:
        """What the model would be sent for a first message."""
        record = self._assistant.turn(State(), message)
        agent = self._consult(record.state, message)
        return {
            "reply": record.layers,
            "understand": self._layers(record.reading.prompt),
            "agent": self._layers(agent),
        }

    def _consult(self, state: State, question: str) -> dict[str, str]:
        return agent_prompt(question, self._files, Toolbox(lambda _: (), self._assistant.pricer(), state))

    def _layers(self, texts: dict[str, str]) -> tuple[Layer, ...]:
        return tuple(Layer(name=name, text=text, tokens=self._count(text)) for name, text in texts.items())
