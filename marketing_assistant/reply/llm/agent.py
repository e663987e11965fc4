"""Fetches what the writer says that it lacks: a LangChain agent over the read-only tools."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import ModelTurn
from marketing_assistant.llm.faults import ModelFailure
from marketing_assistant.phrases import Phrases
from marketing_assistant.reply.llm.research import Material
from marketing_assistant.reply.llm.tools import Toolbox
from marketing_assistant.resources import Resources
from marketing_assistant.text.masking import masked

if TYPE_CHECKING:
    from langchain.agents.middleware import ModelRequest, ModelResponse
    from langchain_core.messages import BaseMessage

MAX_MODEL_CALLS, MAX_TOOL_CALLS = 2, 4
DONE = "DONE"


class Step(Frozen):
    tool: str
    arguments: dict[str, Any] | str
    """The model's own text where that is not a JSON object."""
    result: str = ""
    error: str | None = None


class Consultation(NamedTuple):
    found: Material
    steps: tuple[Step, ...]


def agent_prompt(question: str, resources: Resources, toolbox: Toolbox) -> dict[str, str]:
    state, pricer = toolbox.state, toolbox.pricer
    words, quote = Phrases(pricer.scenarios, "zh"), pricer.quote(state)
    values = {
        "scenarios": pricer.scenarios,
        "categories": pricer.catalogue.categories[:20],
        "no_answer": DONE,
        "needs": [words.need(intent, values) for intent, values in state.needs.items()],
        "focus": state.focus,
        "quote": words.listed(map(words.placed, quote.lines)) if quote else "",
        "question": question,
        # Only a team's format-1 files use these three.
        "language": state.language,
        "history": (),
        "passages": (),
    }
    return {
        name: masked(resources.render(f"prompts/agent/{name}.md", **values))
        for name in ("system", "question")
    }


def consult(question: str, model: ModelTurn, resources: Resources, toolbox: Toolbox) -> Consultation:
    """Raises `ModelFailure`, having changed nothing."""
    from langchain.agents import create_agent
    from langchain.agents.middleware import ModelCallLimitMiddleware, ToolCallLimitMiddleware, wrap_model_call
    from langsmith import tracing_context

    @wrap_model_call
    async def accounted(
        request: "ModelRequest[Any]",
        handler: Callable[["ModelRequest[Any]"], Awaitable["ModelResponse[Any]"]],
    ) -> "ModelResponse[Any]":
        with model.call("agent", [prompt["system"], *(each.text for each in request.messages)]) as usage:
            response = await handler(request)
            usage.update(getattr(response.result[-1], "usage_metadata", None) or {})
            return response

    async def run() -> Any:
        limits = (
            ModelCallLimitMiddleware(run_limit=MAX_MODEL_CALLS),
            ToolCallLimitMiddleware(run_limit=MAX_TOOL_CALLS),
        )
        middleware: list[Any] = [*limits, accounted]
        agent = create_agent(model.chat, tools, system_prompt=prompt["system"], middleware=middleware)
        with tracing_context(enabled=False):
            return await agent.ainvoke({"messages": [{"role": "user", "content": prompt["question"]}]})

    prompt = agent_prompt(question, resources, toolbox)
    tools = toolbox.tools(resources.load("prompts/agent/tools.yaml", dict[str, str]))
    try:
        return _consultation(model.adapting(lambda: model.wait(run()))["messages"])
    except TimeoutError:
        model.faults.append("timeout")
        raise ModelFailure("timeout") from None


def _consultation(messages: Sequence["BaseMessage"]) -> Consultation:
    from langchain_core.messages import AIMessage, ToolMessage

    found, steps = Material(), []
    calls: dict[str | None, Any] = {}
    for message in messages:
        if isinstance(message, AIMessage):
            calls = {call["id"]: call for call in message.tool_calls}
            broken = message.invalid_tool_calls
            steps += [Step(tool=x["name"] or "", arguments=x["args"] or "", error="not JSON") for x in broken]
        elif isinstance(message, ToolMessage) and (call := calls.get(message.tool_call_id)):
            step = Step(tool=call["name"], arguments=call["args"])
            failed = message.artifact is None
            steps.append(step.but(error=message.text) if failed else step.but(result=message.text))
            found = found if failed else found.after(message.artifact)
    return Consultation(found, tuple(steps))
