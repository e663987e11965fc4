"""A scripted OpenAI-compatible server on loopback. It proves plumbing, not answer quality."""

import hashlib
import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    text: str = ""
    tool_calls: list = field(default_factory=list)
    """Pairs of a tool's name and its arguments, as a dictionary or as raw text."""
    status: int = 200
    error: dict | None = None
    """The body's `error`, sent with `status` or, with status 200, as an event of the stream."""
    first_token: float = 0
    per_chunk: float = 0
    chunk: int = 4
    finish: str | None = "stop"
    """None ends the stream with no finish signal."""
    keep_alive: bool = False
    """Send comments for ever instead of an answer."""
    gate: threading.Event | None = None
    """The stream stops halfway until this is set."""


class Server(ThreadingHTTPServer):
    request_queue_size = 256


class ScriptedModel:
    """`script(request body)` returns an `Answer` or a string. Every request is kept in `requests`."""

    def __init__(self, script=lambda request: "好的。"):
        self.script, self.requests, self.headers = script, [], []
        self.closed = threading.Event()
        self.server = Server(("127.0.0.1", 0), type("Handler", (_Handler,), {"model": self}))
        self.url = f"http://127.0.0.1:{self.server.server_port}/v1"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.server.shutdown()
        self.server.server_close()


def capable(request):
    """A script that passes the connection trial."""
    return Answer(tool_calls=[("Pong", {"ok": True})]) if request.get("tools") else '{"ok": true}'


def prompt_of(request):
    return "\n".join(str(message.get("content") or "") for message in request["messages"])


def _vector(text):
    vector = [0.0] * 64
    for pair in zip(text, text[1:] + " ", strict=True):
        vector[hashlib.md5("".join(pair).encode()).digest()[0] % 64] += 1
    return vector


class _Handler(BaseHTTPRequestHandler):
    model: ScriptedModel
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.model.requests.append(request)
        self.model.headers.append(dict(self.headers))
        with suppress(ConnectionError):
            if self.path.endswith("/embeddings"):
                data = [{"index": i, "embedding": _vector(text)} for i, text in enumerate(request["input"])]
                self._json(200, {"data": data, "model": request["model"]})
            else:
                answer = self.model.script(request)
                self._complete(request, Answer(answer) if isinstance(answer, str) else answer)

    def _complete(self, request, answer):
        self.model.closed.wait(answer.first_token)
        if answer.status != 200:
            self._json(
                answer.status,
                {"error": answer.error or {"message": f"refused {self.headers['Authorization']}"}},
            )
            return
        calls = [
            {
                "index": index,
                "id": f"call_{len(self.model.requests)}_{index}",
                "type": "function",
                "function": {"name": name, "arguments": args if isinstance(args, str) else json.dumps(args)},
            }
            for index, (name, args) in enumerate(answer.tool_calls)
        ]
        finish = "tool_calls" if calls else answer.finish
        pieces = [answer.text[at : at + answer.chunk] for at in range(0, len(answer.text), answer.chunk)]
        if not request.get("stream") and not answer.keep_alive:
            time.sleep(answer.per_chunk * len(pieces))
            message = {"role": "assistant", "content": answer.text} | ({"tool_calls": calls} if calls else {})
            self._json(
                200, {"id": "x", "choices": [{"index": 0, "message": message, "finish_reason": finish}]}
            )
            return
        self._start(200, "text/event-stream")
        while answer.keep_alive and not self.model.closed.wait(0.05):
            self.wfile.write(b": keep-alive\n\n")
        due = time.monotonic()  # Each chunk keeps to the rate, however late a busy machine sent the last.
        for index, piece in enumerate(pieces):
            if answer.gate and index == len(pieces) // 2:
                answer.gate.wait(60)
            self._event({"role": "assistant", "content": piece})
            due += answer.per_chunk
            time.sleep(max(0, due - time.monotonic()))
        if answer.error:
            self.wfile.write(f"data: {json.dumps({'error': answer.error})}\n\n".encode())
            return
        if calls:
            self._event({"role": "assistant", "tool_calls": calls})
        if finish:
            self._event({}, finish)
            self.wfile.write(b"data: [DONE]\n\n")

    def _event(self, delta, finish=None):
        chunk = {"id": "x", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def _start(self, status, kind):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()

    def _json(self, status, body):
        self._start(status, "application/json")
        self.wfile.write(json.dumps(body).encode())
