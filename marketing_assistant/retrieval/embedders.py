"""Text as vectors: with no download, by an OpenAI-compatible endpoint, or by a local model."""

import threading
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import SecretStr

from marketing_assistant.llm.network import http_clients
from marketing_assistant.llm.providers import PRESETS, address_of
from marketing_assistant.retrieval.encoder import ENCODER, Encoder
from marketing_assistant.retrieval.terms import spread, terms
from marketing_assistant.settings import Settings
from marketing_assistant.text.masking import masked
from marketing_assistant.wording import UserError

Vectors = NDArray[np.float32]

_DIMENSIONS = 256


class Embedder(ABC):
    identity: str
    """Differs between embedders whose vectors cannot be mixed."""
    semantic = True
    batch = 50
    """How many passages are embedded and stored in one step."""

    def __call__(self, texts: list[str]) -> Vectors:
        """A unit vector for each text."""
        try:
            vectors = np.asarray(self._embed(texts), np.float32)
            if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
                raise ValueError("not one vector for each text")
        except ImportError as error:
            raise UserError("knowledge.embedder_missing") from error
        except Exception as error:
            # Only the kind of fault is passed on: a server's own words may repeat the key.
            raise UserError("knowledge.embedder_down", cause=type(error).__name__) from None
        unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return unit

    @abstractmethod
    def _embed(self, texts: list[str]) -> Any: ...


class _Builtin(Embedder):
    """Signed feature hashing of the search terms."""

    identity = f"builtin 1 {_DIMENSIONS}"
    semantic = False
    batch = 500

    def _embed(self, texts: list[str]) -> Any:
        counted = (np.unique(terms(text), return_counts=True) for text in texts)
        return [spread(ids, np.sqrt(counts), _DIMENSIONS) for ids, counts in counted]


class _Endpoint(Embedder):
    def __init__(self, settings: Settings) -> None:
        chat_url = address_of(settings).rstrip("/")
        self._url = (settings.embedding_url or chat_url).rstrip("/")
        self._key = settings.embedding_key or (settings.api_key if self._url == chat_url else None)
        self._model = settings.embedding_model or "text-embedding-3-small"
        self._timeout = settings.model_timeout
        self.identity = f"openai {self._url} {self._model}"
        if not self._url or (self._key is None and self._url == PRESETS["openai"].base_url):
            raise UserError("knowledge.embedder_unset")

    @cached_property
    def _client(self) -> Any:
        from langchain_openai import OpenAIEmbeddings

        return OpenAIEmbeddings(
            model=self._model,
            openai_api_base=self._url,
            openai_api_key=self._key or SecretStr("none"),  # left out, it would be read from the environment
            check_embedding_ctx_length=False,  # sends strings, not OpenAI's token ids
            chunk_size=10,
            request_timeout=self._timeout,
            max_retries=0,
            model_kwargs={"encoding_format": "float"},
            **http_clients(self._url),
        )

    def _embed(self, texts: list[str]) -> Any:
        return self._client.embed_documents([masked(text) for text in texts])


class _Local(Embedder):
    def __init__(self, settings: Settings) -> None:
        self._name = settings.embedding_model or ENCODER
        self._lock = threading.Lock()  # its tokenizer serves one thread at a time
        self.identity = f"local {self._name}"

    @cached_property
    def _model(self) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(self._name)

    def _embed(self, texts: list[str]) -> Any:
        with self._lock:
            return self._model.encode(texts, show_progress_bar=False)


class FetchedEmbedder(Embedder):
    identity = f"fetched {ENCODER}"

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    def _embed(self, texts: list[str]) -> Any:
        return [self._encoder(text) for text in texts]


def embedder_for(settings: Settings) -> Embedder:
    if settings.embedder == "builtin":
        return _Builtin()
    return _Endpoint(settings) if settings.embedder == "openai" else _Local(settings)
