"""Scripts a model turn by turn: what it reads, then what it writes."""

import json

from tests.support.scripted import prompt_of


def purpose_of(request):
    if request.get("tools"):
        return "agent"
    *earlier, last = request["messages"]
    if earlier and earlier[-1]["role"] == "assistant":
        return "repair"
    return "understand" if "</message>" in last["content"] else "reply"


def answering(*written, commands=(), look_up=(), repairs=(), agent=()):
    """A script that reports these commands and gives each of `written` in turn, the last one for ever."""
    queues = {"reply": list(written) or [""], "agent": list(agent) or ["DONE"]}
    fixed = {
        "understand": {"commands": list(commands), "look_up": list(look_up)},
        "repair": {"sentences": list(repairs)},
    }

    def script(request):
        purpose = purpose_of(request)
        if purpose in fixed:
            return json.dumps(fixed[purpose], ensure_ascii=False)
        return queues[purpose].pop(0) if len(queues[purpose]) > 1 else queues[purpose][0]

    return script


def prompts(server, purpose):
    return [prompt_of(request) for request in server.requests if purpose_of(request) == purpose]
