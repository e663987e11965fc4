import json
import sys

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer
from tokenizers.models import WordLevel

from marketing_assistant.llm.providers import PRESETS
from marketing_assistant.retrieval import index
from marketing_assistant.retrieval.embedders import embedder_for
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError
from tests.support.knowledge import collection_of, prices, vectors
from tests.support.servers import free_port, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def remote(settings, scripted):
    return Settings(home=settings.home, embedder="openai", embedding_url=scripted.url)


def test_the_endpoint_gets_masked_strings_in_tens(remote, scripted):
    found = embedder_for(remote)(["电话13812345678"] * 25)
    assert [len(request["input"]) for request in scripted.requests] == [10, 10, 5]
    assert scripted.requests[0]["input"][0].startswith("电话")
    assert "1381234" not in repr(scripted.requests)
    assert np.allclose(np.linalg.norm(found, axis=1), 1)


@pytest.mark.parametrize(
    ("chat_path", "own_key", "sent"), [("", None, "chat-key"), ("/other", None, "none"), ("", "own", "own")]
)
def test_the_chat_key_goes_only_to_the_chat_url(scripted, monkeypatch, chat_path, own_key, sent):
    monkeypatch.setenv("OPENAI_API_KEY", "chat-key")
    monkeypatch.setenv("OPENAI_BASE_URL", scripted.url + chat_path)
    embedder_for(Settings(embedder="openai", embedding_url=scripted.url, embedding_key=own_key))(["你好"])
    assert {name.lower(): value for name, value in scripted.headers[0].items()}[
        "authorization"
    ] == f"Bearer {sent}"


@pytest.mark.parametrize("provider", ["deepseek", "qwen", "ollama"])
def test_a_providers_key_is_never_set_up_to_go_to_another(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "chat-key")
    embedder = embedder_for(Settings(embedder="openai", provider=provider))
    assert embedder.identity.split()[1] == PRESETS[provider].base_url
    with pytest.raises(UserError, match="ASSISTANT_EMBEDDING_KEY"):
        embedder_for(Settings(embedder="openai", provider=provider, embedding_url=PRESETS["openai"].base_url))


def test_an_endpoint_must_be_configured():
    with pytest.raises(UserError, match="ASSISTANT_EMBEDDING_URL"):
        embedder_for(Settings(embedder="openai"))


def test_a_missing_extra_is_named(open_knowledge, settings, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    knowledge = open_knowledge(Settings(home=settings.home, embedder="local"))
    with pytest.raises(UserError, match=r"\[semantic\]"):
        knowledge.base.check()
    assert knowledge.answer("多久能装好").faq


def test_changing_the_embedder_replaces_the_collection(stored, open_knowledge, store_settings, scripted):
    before = vectors(stored)
    stored.base.close()
    change = {"embedder": "openai", "embedding_url": scripted.url}
    knowledge = open_knowledge(store_settings.model_copy(update=change))
    assert vectors(knowledge) == before
    collection = collection_of(knowledge)
    family = collection.name.rpartition("-")[0]
    names = {c.name for c in collection._client.list_collections() if family in c.name}
    assert {name for name in names if "entries" not in name} == {collection.name}
    assert knowledge.search("云存储 30天")[0].title == "云存储 30天"
    assert knowledge.answer("多久能装好").faq.title == "多久能装好？"


def test_an_embedder_outage_loses_no_vectors(open_knowledge, remote, scripted, monkeypatch):
    monkeypatch.setattr(index, "RETRY_SECONDS", 0.05)
    knowledge = open_knowledge(remote)
    knowledge.base.warm()
    with monkeypatch.context() as patch:
        patch.setattr(scripted.server.RequestHandlerClass, "do_POST", lambda handler: handler.send_error(500))
        knowledge.publish(prices("a.csv", 青松=1))
        assert knowledge.base.problem().key == "knowledge.embedder_down"
        assert knowledge.search("青松")[0].source == "a.csv"
    scripted.requests.clear()
    wait_until(lambda: knowledge.base.problem() is None)
    assert sum(len(request["input"]) for request in scripted.requests) < 5
    assert vectors(knowledge)["a.csv"] == 1


def test_an_endpoint_that_is_down_at_the_start_leaves_keywords(open_knowledge, remote):
    down = remote.model_copy(update={"embedding_url": f"http://127.0.0.1:{free_port()}/v1"})
    knowledge = open_knowledge(down)
    assert knowledge.search("云存储 30天")[0].title == "云存储 30天"
    assert knowledge.answer("店里刚装修完，怕你们在墙上钻眼").faq
    assert knowledge.base.problem().key == "knowledge.embedder_down"


def test_a_failed_download_is_told_and_changes_nothing(samples, monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", unreachable)
    with pytest.raises(UserError, match="HF_ENDPOINT"):
        samples.fetch_encoder()
    assert not samples.base.encoder.fetched


def test_a_fetched_encoder_serves_the_index_until_it_is_removed(knowledge, monkeypatch):
    monkeypatch.setattr("huggingface_hub.hf_hub_download", tiny_bert)
    before = collection_of(knowledge).name
    knowledge.fetch_encoder()
    assert collection_of(knowledge).peek(1)["embeddings"].shape == (1, 4)
    knowledge.remove_encoder()
    assert collection_of(knowledge).name == before


def tiny_bert(_model, _file, local_dir):
    """Writes a model of one layer and width 4, with random weights."""
    local_dir.mkdir(parents=True, exist_ok=True)
    config = {"num_hidden_layers": 1, "num_attention_heads": 2, "layer_norm_eps": 1e-12}
    (local_dir / "config.json").write_text(json.dumps(config))
    Tokenizer(WordLevel({"?": 0}, "?")).save(str(local_dir / "tokenizer.json"))
    dense = ("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense")
    layers = [f"encoder.layer.0.{name}" for name in (*dense, "intermediate.dense", "output.dense")]
    norms = [
        f"{name}.LayerNorm"
        for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output")
    ]
    tables = [f"embeddings.{name}_embeddings" for name in ("word", "position", "token_type")]
    shapes = {f"{name}.weight": (4, 4) for name in (*layers, *tables)}
    shapes |= {f"{name}.weight": 4 for name in norms} | {f"{name}.bias": 4 for name in (*layers, *norms)}
    chance = np.random.default_rng(0)
    weights = {name: chance.random(shape, np.float32) for name, shape in shapes.items()}
    save_file(weights, local_dir / "model.safetensors")
