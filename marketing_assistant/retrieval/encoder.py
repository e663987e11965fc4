"""A pretrained sentence encoder that the user fetches from the model hub. NumPy runs it, without torch."""

import json
import shutil
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marketing_assistant.wording import UserError

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_MOST_TOKENS = 128
Matrix = NDArray[np.float32]


class Encoder:
    """A BERT with mean pooling, in a folder of its own."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @property
    def fetched(self) -> bool:
        return all((self._folder / name).is_file() for name in _FILES)

    def fetch(self) -> None:
        """A file appears only when it is whole. `HF_ENDPOINT` names a mirror."""
        from huggingface_hub import hf_hub_download

        try:
            for name in _FILES:
                hf_hub_download(ENCODER, name, local_dir=self._folder)
        except Exception as error:  # The hub's client has no one base class for its faults.
            raise UserError("knowledge.encoder_unreachable", cause=type(error).__name__) from None

    def remove(self) -> None:
        self.__dict__.pop("_weights", None)
        shutil.rmtree(self._folder, ignore_errors=True)

    def __call__(self, text: str) -> Matrix:
        ids, weights = self._tokenizer.encode(text).ids, self._weights
        ids = [*ids[:-1][: _MOST_TOKENS - 1], ids[-1]]
        states = (
            weights["embeddings.word_embeddings.weight"][ids]
            + weights["embeddings.position_embeddings.weight"][: len(ids)]
            + weights["embeddings.token_type_embeddings.weight"][0]
        )
        states = self._normalised("embeddings", states)
        for layer in range(self._config["num_hidden_layers"]):
            states = self._layer(f"encoder.layer.{layer}", states)
        pooled: Matrix = states.mean(axis=0)
        return pooled

    def _layer(self, layer: str, states: Matrix) -> Matrix:
        from scipy.special import ndtr, softmax

        def dense(name: str, values: Matrix) -> Matrix:
            return values @ self._weights[f"{layer}.{name}.weight"].T + self._weights[f"{layer}.{name}.bias"]

        heads = (len(states), self._config["num_attention_heads"], -1)
        query, key, value = (
            dense(f"attention.self.{name}", states).reshape(heads).swapaxes(0, 1)
            for name in ("query", "key", "value")
        )
        attention = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5, axis=-1)
        attended = dense("attention.output.dense", (attention @ value).swapaxes(0, 1).reshape(states.shape))
        states = self._normalised(f"{layer}.attention.output", states + attended)
        inner = dense("intermediate.dense", states)
        return self._normalised(f"{layer}.output", states + dense("output.dense", inner * ndtr(inner)))

    def _normalised(self, name: str, states: Matrix) -> Matrix:
        centred = states - states.mean(axis=-1, keepdims=True)
        scaled = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        scale, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return np.asarray(scaled * scale + shift, np.float32)

    @cached_property
    def _config(self) -> Any:
        return json.loads((self._folder / "config.json").read_bytes())

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        return Tokenizer.from_file(str(self._folder / "tokenizer.json")).compile()

    @cached_property
    def _weights(self) -> dict[str, Matrix]:
        from safetensors.numpy import load_file

        weights: dict[str, Matrix] = load_file(self._folder / "model.safetensors")
        return weights
