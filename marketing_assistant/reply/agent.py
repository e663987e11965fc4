"""Open questions: a LangChain agent over the read-only tools, within the turn's limits."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from marketing_assistant.frozen import Frozen, Language
from marketing_assistant.llm.client import ModelFailure, ModelTurn, without_thinking
from marketing_assistant.passage import Passage
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.tools import MAX_PASSAGES, MAX_TEXT, TOOLS, Finding, Toolbox, ToolError
from marketing_assistant.resources import Resources, as_data
from marketing_assistant.text.masking import masked

if TYPE_CHECKING:
    from langchain.agents.middleware import ModelRequest
    from langchain_core.messages import AIMessage, ToolMessage

MAX_MODEL_CALLS = 4
MAX_CALLS_AT_ONCE = 3
HISTORY_TURNS = 3
NO_ANSWER = "NO_ANSWER"

log = logging.getLogger(__name__)


class Step(Frozen):
    tool: str
    arguments: dict[str, Any] | str
    """The model's own text where that is not a JSON object."""
    result: str = ""
    error: str | None = None


class Consultation(Frozen):
    text: str
    """Not yet guarded. Empty where the material does not answer, or the steps ran out."""
    steps: tuple[Step, ...] = ()
    passages: tuple[Passage, ...] = ()
    quotes: tuple[Quote, ...] = ()
    products: tuple[str, ...] = ()
    worked_out: tuple[str, ...] = ()
    prompt: dict[str, str] = {}


def consult(
    question: str,
    *,
    model: ModelTurn,
    resources: Resources,
    toolbox: Toolbox,
    history: Sequence[tuple[str, str]],
    passages: Sequence[Passage],
    language: Language,
) -> Consultation:
    """`history` is earlier messages with their replies. Raises `ModelFailure`, having changed nothing."""
    given = passages[:MAX_PASSAGES]
    prompt = _prompt(question, resources, toolbox, history, given, language)
    run = _Run(model, toolbox, resources.load("prompts/agent/tools.yaml", dict[str, str]))
    text = run.answer(prompt)
    found = (passage for finding in run.findings for passage in finding.passages)
    return Consultation(
        text="" if NO_ANSWER in text else text,
        steps=tuple(run.steps),
        passages=tuple({(each.source, each.text): each for each in (*given, *found)}.values()),
        quotes=tuple(finding.quote for finding in run.findings if finding.quote),
        products=tuple(dict.fromkeys(name for finding in run.findings for name in finding.products)),
        worked_out=tuple(finding.text for finding in run.findings if finding.quote),
        prompt=prompt,
    )


def _prompt(
    question: str,
    resources: Resources,
    toolbox: Toolbox,
    history: Sequence[tuple[str, str]],
    passages: Sequence[Passage],
    language: Language,
) -> dict[str, str]:
    state, pricer = toolbox.state, toolbox.pricer
    quote = pricer.quote(state)
    system = resources.render(
        "prompts/agent/system.md",
        scenarios=pricer.scenarios,
        categories=pricer.catalogue.categories[:20],
        no_answer=NO_ANSWER,
        language=language,
    )
    user = resources.render(
        "prompts/agent/question.md",
        history=[[masked(text)[:MAX_TEXT] for text in turn] for turn in history[-HISTORY_TURNS:]],
        needs=[toolbox.say.need(intent, values) for intent, values in state.needs.items()],
        focus=state.focus,
        quote=toolbox.described(quote) if quote else "",
        passages=[passage.but(text=masked(passage.text)[:MAX_TEXT]) for passage in passages],
        question=question,
    )
    return {"system": masked(system), "user": masked(user)}


class _Run:
    """One question's loop. LangChain drives it, and each model call and tool call passes through here."""

    def __init__(self, model: ModelTurn, toolbox: Toolbox, descriptions: dict[str, str]) -> None:
        self.model, self.toolbox, self.descriptions = model, toolbox, descriptions
        self.steps: list[Step] = []
        self.findings: list[Finding] = []
        self._made: list[Frozen] = []
        self._unparsed: dict[str, str] = {}
        self._calls_left = MAX_MODEL_CALLS

    def answer(self, prompt: dict[str, str]) -> str:
        from langchain.agents import create_agent
        from langchain.agents.middleware import wrap_model_call, wrap_tool_call
        from langchain_core.tools import StructuredTool
        from langsmith import tracing_context

        @wrap_model_call
        def within_limits(request: "ModelRequest[Any]", _: Any) -> "AIMessage":
            return self._ask(request)

        @wrap_tool_call
        def through_toolbox(request: Any, _: Any) -> "ToolMessage":
            return self._use(request.tool_call)

        tools = [
            StructuredTool(name=name, description=self.descriptions[name], args_schema=shape)
            for name, shape in TOOLS.items()
        ]
        middleware: list[Any] = [within_limits, through_toolbox]
        agent = create_agent(self.model.chat, tools, system_prompt=prompt["system"], middleware=middleware)
        with tracing_context(enabled=False):
            question = {"role": "user", "content": prompt["user"]}
            result = agent.invoke({"messages": [question]}, {"max_concurrency": 1})
        return without_thinking(result["messages"][-1].text).strip()

    def _ask(self, request: "ModelRequest[Any]") -> "AIMessage":
        from langchain_core.messages import AIMessage

        self._calls_left -= 1
        messages = [*filter(None, [request.system_message]), *request.messages]
        chat = self.model.chat.bind_tools(request.tools, tool_choice=None if self._calls_left else "none")
        with self.model.call("agent", [message.text for message in messages]) as usage:
            reply = self.model.wait(chat.ainvoke(messages))
            usage.update(reply.usage_metadata or {"output_tokens": self.model.model.count(reply.text)})
            if reply.response_metadata.get("finish_reason") in ("length", "content_filter"):
                raise ModelFailure("cut")
        calls = self._calls_in(reply)
        if calls and not self._calls_left:
            return AIMessage("")
        return AIMessage("" if calls else reply.text, tool_calls=calls)

    def _calls_in(self, reply: "AIMessage") -> list[dict[str, Any]]:
        """Calls whose arguments do not parse are kept, since the loop would otherwise end on them."""
        calls: list[dict[str, Any]] = []
        for call in (*reply.tool_calls, *reply.invalid_tool_calls)[:MAX_CALLS_AT_ONCE]:
            key, arguments = f"call_{self._calls_left}_{len(calls)}", call["args"]
            if not isinstance(arguments, dict):
                self._unparsed[key], arguments = str(arguments), {}
            calls.append({"id": key, "name": call["name"] or "unnamed", "args": arguments})
        return calls

    def _use(self, call: dict[str, Any]) -> "ToolMessage":
        from langchain_core.messages import ToolMessage

        step = Step(tool=call["name"], arguments=self._unparsed.get(call["id"], call["args"]))
        try:
            request = self.toolbox.parse(step.tool, step.arguments)
            if request in self._made:
                raise ToolError("This call was already made. Use its result.")
            self._made.append(request)
            self.findings.append(self.toolbox.run(request))
            step = step.but(result=masked(self.findings[-1].text))
        except ToolError as error:
            step = step.but(error=str(error))
        self.steps.append(step)
        log.info("agent step %d: %r, %s", len(self.steps), step.tool, "refused" if step.error else "done")
        tag = "error" if step.error else "result"
        content = f"<{tag}>{as_data(masked(step.error or step.result))}</{tag}>"
        return ToolMessage(content, tool_call_id=call["id"], status="error" if step.error else "success")
