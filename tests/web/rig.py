"""A file server and a Chromium, for tests that use the site as a player does.

STARWAKE_SITE names a built site. A test sees what a player could: the window's title, which names
the screen, the page's messages, its pixels and its files.
"""
import base64
import gzip
import http.server
import io
import mimetypes
import os
import re
import shutil
import threading
import time
import unittest
import urllib.parse
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
SUB_PATH = "/some where/game/"
PATIENCE = 60  # seconds; a test waits for what it expects, and never times it
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Shift": 16, "Escape": 27, " ": 32,
             "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46,
             **{f"F{number}": 111 + number for number in range(1, 13)}}


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        path = urllib.parse.unquote(urllib.parse.urlsplit(self.path).path)
        name = path.removeprefix(SUB_PATH) or "index.html"
        file = server.folder / name
        fault = next((kind for pattern, kind in list(server.faults.items())
                      if re.search(pattern, name)), None)
        server.asked.append(name)
        if fault == "drop":
            return
        if fault == "404" or not path.startswith(SUB_PATH) or not file.is_file():
            self.send_error(404)
            return
        body = (server.folder / "index.html" if fault == "html" else file).read_bytes()
        body = body[:len(body) // 2] if fault == "short" else body
        server.sent.append((name, body))
        self.send_response(200)
        self.send_header("Content-Type", server.types.get(file.suffix) or
                         mimetypes.guess_type(name)[0] or "application/octet-stream")
        if server.gzips:
            body = gzip.compress(body, 1)
            self.send_header("Content-Encoding", "gzip")
        elif fault != "short":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        try:
            self.wfile.write(body[:len(body) // 2])
            if isinstance(fault, threading.Event):
                fault.wait(PATIENCE)
            self.wfile.write(body[len(body) // 2:])
        except ConnectionError:
            pass  # the page gave the file up

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    """Serves a folder under a path, with no headers for a cache.

    `faults` maps a regular expression for a file's name to "404", "drop", "html" (the index in its
    place), "short", or an Event: half of the file is sent, and the rest once that is set.
    """
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = Path(folder)
        self.url = f"http://127.0.0.1:{self.server_port}{urllib.parse.quote(SUB_PATH)}"
        self.faults, self.types, self.asked, self.sent = {}, {}, [], []
        self.gzips = False  # and then gives no length
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def hold(self, pattern):
        """Slows those files until the Event that it returns is set."""
        self.faults[pattern] = threading.Event()
        return self.faults[pattern]

    def gzipped_bytes_sent(self):
        return sum(len(gzip.compress(body, 6)) for _, body in list(self.sent))

    def close(self):
        self.shutdown()
        self.server_close()


class Browser:
    """One Chromium with an empty profile. `driver` is Selenium's."""

    def __init__(self, size=(960, 540), language="en-US", is_phone=False, flags=(), prefs=None):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                     "--disable-background-networking", "--disable-component-update",
                     "--disable-sync", "--disable-dev-shm-usage", "--mute-audio",
                     f"--accept-lang={language}", *flags]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.add_experimental_option("prefs", prefs or {})
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        options.page_load_strategy = "eager"
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.resize(*size, is_phone=is_phone)

    def close(self):
        self.driver.quit()

    def call(self, method, **values):
        """A method of Chromium's DevTools protocol."""
        return self.driver.execute_cdp_cmd(method, values)

    def evaluate(self, expression, *values):
        return self.driver.execute_script(f"return {expression}", *values)

    def resize(self, width, height, density=1, is_phone=False):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def wait(self, what, find):
        """Returns the first true value that `find` gives."""
        end = time.monotonic() + PATIENCE
        while not (found := find()):
            if time.monotonic() > end:
                raise AssertionError(f"waited in vain for {what}; the title is {self.title()!r}, "
                                     f"the page says {self.messages()!r} and {self.console()}")
            time.sleep(0.05)
        return found

    def title(self):
        return self.driver.title

    def wait_for_title(self, title="Starwake"):
        self.wait(f"the title {title!r}", lambda: self.title() == title)

    def wait_for_screen(self, screen):
        """By its English name, such as "In flight"."""
        self.wait_for_title(f"Starwake – {screen}")

    def wait_frames(self, count=2):
        self.driver.execute_async_script(
            "const [count, done] = arguments;"
            "(function next(left) { left ? requestAnimationFrame(() => next(left - 1)) : done(); })"
            "(count);", count)

    def messages(self):
        return self.evaluate("document.getElementById('messages')?.innerText ?? ''")

    def wait_for_message(self, words):
        self.wait(f"the words {words!r}", lambda: words in self.messages())
        return self.messages()

    def console(self):
        """The errors and warnings since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def key(self, key, is_down, modifiers=0):
        """`key` is as in a KeyboardEvent: "z", "Enter", "ArrowUp", " "."""
        code = {" ": "Space", "Shift": "ShiftLeft"}.get(key, key)
        if len(code) == 1:
            code = f"Digit{key}" if key.isdigit() else f"Key{key.upper()}"
        text = {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
        self.call("Input.dispatchKeyEvent", type="keyDown" if is_down else "keyUp", key=key,
                  code=code, text=text if is_down else "", modifiers=modifiers,
                  windowsVirtualKeyCode=KEY_CODES.get(key) or ord(key.upper()))

    def press(self, *keys):
        for key in keys:
            self.key(key, True)
            self.key(key, False)
            self.wait_frames()

    def click(self, x, y):
        """Here and for a finger, places are in CSS pixels."""
        for kind in "mouseMoved", "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                      button="none" if kind == "mouseMoved" else "left")
            self.wait_frames()

    def touch(self, kind, *places):
        """`kind` is "Start", "Move" or "End"; `places` has each finger that is down after it."""
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=[
            {"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)])
        self.wait_frames()

    def tap(self, x, y):
        self.touch("Start", (x, y))
        self.touch("End")

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.call("Input.dispatchDragEvent", type=kind, x=100, y=100, data=data)

    def middle_of(self, selector):
        box = self.driver.find_element("css selector", selector).rect
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def screenshot(self):
        data = self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")


class SiteTest(unittest.TestCase):
    """Each test has its own server, and so its own origin and saves. It fails on any error or
    warning in the console that it has not allowed."""

    browser_options = {}

    @classmethod
    def setUpClass(cls):
        cls.site = Path(os.environ["STARWAKE_SITE"]).resolve()
        cls.browser = Browser(**cls.browser_options)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.server = Server(self.site)
        self.addCleanup(self.server.close)
        self.allowed = []  # regular expressions

    def tearDown(self):
        lines = self.browser.console()
        self.browser.driver.get("about:blank")
        self.browser.console()
        self.assertEqual([line for line in lines
                          if not any(re.search(pattern, line) for pattern in self.allowed)], [])

    def open(self, query=""):
        self.browser.driver.get(self.server.url + query)

    def open_title(self):
        self.open()
        self.browser.wait_for_title()
