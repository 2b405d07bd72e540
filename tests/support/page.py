"""The real `automa` with its page, a plain HTTP client for it, and Chromium the size of a phone."""

import http.client
import json
import re
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from typing import NamedTuple

from tests.support import AUTOMA

WAIT_S = 60
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
OPEN_TO_HOUSE = "[network]\nopen-to-house = true\n"
_QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")


def until(condition):
    """The condition's first true value."""
    give_up_at = time.monotonic() + WAIT_S
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.01)
    return value


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """It only ever connects to 127.0.0.1, whatever the headers say."""

    def __init__(self, port, **headers):
        self.port = port
        self.headers = headers

    def request(self, method, path, body=None, **headers):
        if isinstance(body, dict):
            body = json.dumps(body).encode()
        named = {name.replace("_", "-"): value for name, value in {**self.headers, **headers}.items()}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=WAIT_S)) as connection:
            connection.request(method, path, body, named)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def post(self, path, body=None, **headers):
        return self.request("POST", path, body, **headers)

    def line(self):
        return self.get("/api/state").json

    def say(self, *texts):
        """Each must be accepted. Returns the last line."""
        for text in texts:
            line = self.post("/api/command", {"text": text}).json
            assert line["error"] is None, (text, line["error"])
        return line

    @contextmanager
    def screens(self):
        """What a phone is sent, one screen after another."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=WAIT_S)) as connection:
            connection.request("GET", "/page/screens", headers=self.headers)
            with connection.getresponse() as stream:
                yield (json.loads(line[6:]) for line in stream if line.startswith(b"data: {"))

    def screen(self):
        with self.screens() as screens:
            return next(screens)

    def stalled_phone(self):
        """Asks for the screens, and never reads one."""
        phone = socket.socket()
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        phone.connect(("127.0.0.1", self.port))
        phone.sendall(b"GET /page/screens HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        return phone


class Box(Client):
    """`automa play` with no devices, in `folder`. It can be stopped and started again on the same port."""

    def __init__(self, folder, *args, config=""):
        super().__init__(0)
        self.folder = folder
        self._args = args
        (folder / "settings.toml").write_text(config)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        devices = ("--die", "typed", "--mic", "off", "--speaker", "off")
        places = ("--data-dir", self.folder / "data", "--config", self.folder / "settings.toml", "--page", self.port)
        command = [*AUTOMA, "play", *map(str, (*self._args, *devices, *places)), "--seed", "7", "--json"]
        with (self.folder / "stdout").open("w") as stdout, (self.folder / "stderr").open("w") as stderr:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=stdout, stderr=stderr)
        until(lambda: (self.folder / "stdout").stat().st_size or self.process.poll() is not None)
        assert self.process.poll() is None, self.stderr
        self.port = int(re.search(r"The page is at http://[^:]+:(\d+)/", self.stderr)[1])
        self.url = f"http://127.0.0.1:{self.port}/"

    def stop(self):
        self.process.terminate()
        self.process.wait(WAIT_S)
        self.process.stdin.close()

    @property
    def stderr(self):
        return (self.folder / "stderr").read_text()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        yield browser
        browser.close()
