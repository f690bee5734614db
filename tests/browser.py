"""A page in headless Chromium, driven over its DevTools pipe.

with opened(path, width=390) as page:
    assert page.evaluate("document.title")
    page.screenshot("narrow.png")
"""

import base64
import json
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_browser = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")

_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --hide-scrollbars --remote-debugging-pipe"""
_SECONDS = 60


class Page:
    def __init__(self, channel):
        self._channel, self._unread, self._calls, self._session = channel, b"", 0, {}
        self._events = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Log"):
            self.call(f"{domain}.enable")

    def call(self, method, **params):
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": params, **self._session}
        self._channel.sendall(json.dumps(request).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._calls:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def load(self, path):
        self._events.clear()
        self.call("Page.navigate", url=Path(path).absolute().as_uri())
        while not self._seen("Page.loadEventFired"):
            self._receive()

    def resize(self, width, height=900):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def evaluate(self, script):
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def texts(self, selector):
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map(node => node.textContent)")

    def screenshot(self, path, top=0, height=1600):
        clip = {"x": 0, "y": top, "width": self.evaluate("innerWidth"), "height": height, "scale": 1}
        image = self.call("Page.captureScreenshot", clip=clip, captureBeyondViewport=True)
        Path(path).write_bytes(base64.b64decode(image["data"]))

    @property
    def scrolls_sideways(self):
        return self.evaluate("document.documentElement.scrollWidth > innerWidth")

    @property
    def requests(self):
        """Every address that the page asked for, its own included."""
        urls = [event["request"]["url"] for event in self._seen("Network.requestWillBeSent")]
        return [url for url in urls if not url.startswith("data:")]

    @property
    def errors(self):
        return [event["entry"]["text"] for event in self._seen("Log.entryAdded") if event["entry"]["level"] == "error"]

    def _seen(self, method):
        return [event["params"] for event in self._events if event.get("method") == method]

    def _receive(self):
        while b"\0" not in self._unread:
            data = self._channel.recv(1 << 20)
            assert data, "Chromium has quit."
            self._unread += data
        message, _, self._unread = self._unread.partition(b"\0")
        self._events.append(json.loads(message))
        return self._events[-1]


@contextmanager
def opened(path, width=1200):
    ours, theirs = socket.socketpair()
    ours.settimeout(_SECONDS)
    with ours, theirs, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = [*_FLAGS.split(), f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
        # Chromium reads commands from descriptor 3 and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4<&0 </dev/null', "sh", CHROMIUM, *flags, "about:blank"]
        with subprocess.Popen(command, stdin=theirs, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            theirs.close()
            try:
                page = Page(ours)
                page.resize(width)
                page.load(path)
                yield page
            finally:
                process.terminate()
