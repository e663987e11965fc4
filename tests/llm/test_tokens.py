import hashlib

import pytest
import tiktoken

from marketing_assistant.llm import tokens
from marketing_assistant.llm.tokens import Tokens
from marketing_assistant.wording import UserError


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path / "cache"))


def test_without_the_vocabulary_tiktoken_is_not_called_and_chinese_is_overcounted(tmp_path, monkeypatch):
    monkeypatch.setattr(tiktoken, "get_encoding", lambda name: pytest.fail("this would download"))
    counter = Tokens(tmp_path)
    counter.load()
    assert (counter.exact, counter.count("直播" * 50)) == (False, 150)


def test_a_damaged_vocabulary_is_refused(tmp_path):
    (tmp_path / "vocabulary").write_text("half a file")
    with pytest.raises(UserError, match="cl100k_base"):
        Tokens(tmp_path).install(tmp_path / "vocabulary")


def test_an_installed_vocabulary_counts_from_then_on(tmp_path, monkeypatch):
    """A vocabulary of single bytes stands in for the real one, which is not shipped."""
    ranks = {bytes([byte]): byte for byte in range(256)}
    encoding = tiktoken.Encoding("bytes", pat_str=".", mergeable_ranks=ranks, special_tokens={"<|x|>": 256})
    monkeypatch.setattr(tiktoken, "get_encoding", lambda name: encoding)
    monkeypatch.setattr(tokens, "VOCABULARY_SHA256", hashlib.sha256(b"bytes").hexdigest())
    (tmp_path / "vocabulary").write_bytes(b"bytes")
    Tokens(tmp_path).install(tmp_path / "vocabulary")
    later = Tokens(tmp_path)
    later.load()
    assert (later.exact, later.count("直播<|x|>")) == (True, 11)
