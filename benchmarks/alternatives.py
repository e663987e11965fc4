"""The three designs that the product is compared with. Each yields a reply's pieces as they arrive."""

from collections.abc import Iterator, Sequence

import chromadb
from langchain.agents import create_agent
from langchain.messages import AIMessageChunk
from langchain.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.scenarios import Scenarios
from marketing_assistant.retrieval.embedders import Embedder

ROLE = "你是运营商的政企客户经理。弄清客户的需求，追问缺少的信息，推荐合适的产品并报价。"


def described(product: Product) -> str:
    """One short line a product, without the success story, to be fair to the plain pipeline."""
    facts = {
        "月费": product.price.monthly,
        "上行": product.amount("uplink_mbps"),
        "下行": product.amount("downlink_mbps"),
    }
    return " ".join(
        [product.name, *(f"{name}{value:g}" for name, value in facts.items() if value), product.advantages]
    )


class Chatbot:
    """One call a turn, with the price list, the FAQ and the policies pasted into its system message."""

    def __init__(self, chat: ChatOpenAI, files: Sequence[str]) -> None:
        self._chat, self._histories = chat, dict[str, list[tuple[str, str]]]()
        self._system = "\n\n".join([ROLE, *files])

    def turn(self, session: str, text: str) -> Iterator[str]:
        history = self._histories.setdefault(session, [])
        history.append(("user", text))
        reply = ""
        for chunk in self._chat.stream([("system", self._system), *history]):
            reply += chunk.text
            yield chunk.text
        history.append(("assistant", reply))


class PlainPipeline:
    """One call each for the intent, the slots and the reply, with the whole catalogue in the last."""

    def __init__(self, chat: ChatOpenAI, scenarios: Scenarios, products: Sequence[Product]) -> None:
        self._chat, self._histories = chat, dict[str, list[tuple[str, str]]]()
        self._intents = "判断客户的意图，只输出代码：" + "；".join(
            f"{i} {s.means.zh}" for i, s in scenarios.by_intent.items()
        )
        self._slots = "提取槽位，输出JSON：" + "；".join(
            f"{i} {' '.join(s.ask)}" for i, s in scenarios.by_intent.items()
        )
        self._reply = "\n".join([ROLE, *map(described, products)])

    def turn(self, session: str, text: str) -> Iterator[str]:
        history = self._histories.setdefault(session, [])
        history.append(("user", text))
        intent = self._chat.invoke([("system", self._intents), *history]).text
        slots = self._chat.invoke([("system", f"{self._slots}\n意图：{intent}"), *history]).text
        reply = ""
        for chunk in self._chat.stream([("system", f"{self._reply}\n需求：{slots}"), *history]):
            reply += chunk.text
            yield chunk.text
        history.append(("assistant", reply))


class RetrievalAgent:
    """LangChain's retrieval agent: `create_agent`, one retriever tool, and a checkpointer for memory."""

    def __init__(self, chat: ChatOpenAI, embed: Embedder, texts: list[str]) -> None:
        collection = chromadb.EphemeralClient().create_collection("agent", embedding_function=None)
        collection.add([str(number) for number in range(len(texts))], embed(texts), documents=texts)

        @tool
        def retrieve_context(query: str) -> str:
            """Retrieve products and policies that help to answer the customer."""
            return "\n\n".join(collection.query(embed([query]), n_results=4)["documents"][0])

        self._agent = create_agent(chat, [retrieve_context], system_prompt=ROLE, checkpointer=InMemorySaver())

    def turn(self, session: str, text: str) -> Iterator[str]:
        config = {"configurable": {"thread_id": session}}
        for chunk, _ in self._agent.stream({"messages": [("user", text)]}, config, stream_mode="messages"):
            if isinstance(chunk, AIMessageChunk):
                yield chunk.text
