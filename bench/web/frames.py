#!/usr/bin/python3
"""Frames of a boss fight with sound on, in Chromium with no GPU. See docs/performance.md.

Usage: bench/web/frames.py SITE [SECONDS [WxH[@DENSITY]...]]
"""
import json
import statistics
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "web"))
from rig import Browser, Server  # noqa: E402

# The boss with the most on the field, which `starwake bench` also takes.
FIGHT = "?mode=practice&stage=lodestar&from=7&difficulty=hard&pilot=auto&seed=1"
WINDOWS = ["1280x720", "1920x1080", "390x844@3"]
ENTRANCE_SECONDS = 8  # before the boss opens fire

# Times each call of the game's frame, and counts the blocks of sound that do not meet the last.
PROBE = """
window.probe = { work: [], gaps: 0, blocks: 0 };
const request = requestAnimationFrame;
window.requestAnimationFrame = (frame) => request((time) => {
  const start = performance.now();
  frame(time);
  probe.work.push([start, performance.now() - start]);
});
let end = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  probe.blocks++;
  probe.gaps += Math.abs(when - end) > 1e-6;
  end = when + this.buffer.duration;
  start.call(this, when);
};
"""


def processor_seconds(browser):
    """Of the page's thread, with the browser's own work on it."""
    metrics = browser.call("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "ThreadTime")


def open_browser(window):
    size, _, density = window.partition("@")
    width, height = map(int, size.split("x"))
    # Without a real window of that size, the browser would compose only a corner of the page.
    browser = Browser(flags=[f"--window-size={width},{height + 150}",
                             f"--force-device-scale-factor={density or 1}"])
    browser.resize(width, height, float(density or 1), is_phone=bool(density))
    return browser


def measure(browser, url, window, seconds):
    browser.call("Page.addScriptToEvaluateOnNewDocument", source=PROBE)
    browser.driver.get(url + FIGHT)
    browser.wait_for_screen("In flight")
    browser.key("b", True)  # which means nothing to the game, and starts the sound
    browser.call("Performance.enable")
    time.sleep(ENTRANCE_SECONDS)
    browser.evaluate("void Object.assign(probe, { work: [], gaps: 0, blocks: 0 })")
    before = processor_seconds(browser)
    time.sleep(seconds)
    used = processor_seconds(browser) - before
    probe = browser.evaluate("probe")
    if not probe["blocks"] or not browser.title().endswith("In flight"):
        sys.exit("frames.py: there was no sound, or the fight ended too soon")
    starts, work = zip(*probe["work"])
    return {"window": window,
            "drawn": browser.evaluate("`${canvas.width}x${canvas.height}`"),
            "frames_a_second": round(1000 * (len(starts) - 1) / (starts[-1] - starts[0]), 1),
            "mean_ms": round(statistics.mean(work), 1),
            "p99_ms": round(statistics.quantiles(work, n=100)[-1], 1),
            "worst_ms": round(max(work), 1),
            "processor_ms": round(1000 * used / len(work), 1),
            "sound_gaps": probe["gaps"]}


def main(site, seconds=60, *windows):
    server = Server(site)
    for window in windows or WINDOWS:
        browser = open_browser(window)
        try:
            print(json.dumps(measure(browser, server.url, window, float(seconds))), flush=True)
        finally:
            browser.close()


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "index.html").is_file():
        sys.exit(__doc__)
    main(*sys.argv[1:])
