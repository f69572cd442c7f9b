"""The window, the sound, the keys, the mouse and pads, as a browser shares them with the game."""
import json

from PIL import ImageStat

from rig import SiteTest

ALT, CONTROL, COMMAND, SHIFT = 1, 2, 4, 8
RUN = "?mode=survival&seed=1"
OPTIONS_BUTTON = (633, 375)  # on the title, at 960 by 540
PAD_A, PAD_B, PAD_START = 0, 1, 9

# Keeps the program, the last events, and an ear at the speaker. It may give the game its settings.
WATCH = """
Object.defineProperty(window, 'createProgram', { configurable: true, set(create) {
  Object.defineProperty(window, 'createProgram', { async value(settings) {
    const { FS, callMain } = window.program = await create(settings);
    return Object.assign(program, { callMain(words) {
      if (window.savedSettings) {
        FS.mkdirTree('/libsdl/starwake');
        FS.writeFile('/libsdl/starwake/settings.json', savedSettings);
      }
      return callMain(words);
    } });
  } });
} });
window.last = {};
for (const type of ['keydown', 'mouseup', 'contextmenu']) {
  addEventListener(type, (event) => { last[type] = event; }, true);
}
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  window.ear = window.ear || new AnalyserNode(this.context);
  connect.call(this, ear);
  return connect.call(this, target);
};
window.loudness = () => {
  const samples = new Float32Array(2048);
  window.ear?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
document.addEventListener('visibilitychange', () => {
  const timer = setInterval(() => {
    if (!document.hidden) clearInterval(timer);
    else if (loudness() === 0) localStorage.fellSilent = true;
  }, 50);
});
window.load = (name) => import(new URL(hangar.site.main.replace('main', name), location));
"""
PADS = """
const pads = [null, null];
navigator.getGamepads = () => pads;
const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
window.plug = (index) => tell('gamepadconnected', pads[index] = {
  index, id: 'Pad', mapping: 'standard', connected: true, timestamp: 1, axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) });
window.unplug = (index) => tell('gamepaddisconnected', pads.splice(index, 1, null)[0]);
window.hold = (index, button, value) => {
  pads[index].buttons[button] = { pressed: value > 0, value };
  pads[index].timestamp++;
};
"""
# The pixels that are drawn in the end, in a 3840 by 2160 window, on a machine that takes so many
# milliseconds for a million of them. Every twentieth frame is a hitch.
SETTLE = """load('sharpness').then(({ Sharpness }) => arguments[0].map((cost) => {
  const sharpness = new Sharpness();
  let pixels = 0;
  for (let frame = 0; frame < 3000; frame++) {
    pixels = Math.round(3840 * 2160 * sharpness.densityFor(1920 * 1080, 2) ** 2 / 4);
    sharpness.note(pixels, frame % 20 ? cost * pixels / 1e6 : 100);
  }
  return pixels;
}))"""
# How far what is heard is from a wave that was queued in blocks.
JOIN_BLOCKS = """load('sound').then(async ({ Sound }) => {
  const wave = Int16Array.from({ length: 2 * 512 * 40 }, (_, i) => 30000 * Math.sin(i / 40));
  const sound = new Sound({ HEAPU8: wave });
  const start = 100003;
  const context = new OfflineAudioContext(2, start + wave.length / 2, 44100);
  Object.assign(sound, { context, rate: 44100, end: start });
  for (let block = 0; block < 40; block++) sound.queue(block * 2048, 512);
  const heard = await context.startRendering();
  const sides = [heard.getChannelData(0), heard.getChannelData(1)];
  return wave.reduce((most, sample, i) =>
    Math.max(most, Math.abs(sides[i % 2][start + (i >> 1)] * 32768 - sample)), 0);
})"""


class Devices(SiteTest):
    def setUp(self):
        super().setUp()
        self.browser.resize(960, 540)
        self.before_page(WATCH)

    def before_page(self, source):
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)

    def wait_until(self, expression):
        return self.browser.wait(expression, lambda: self.browser.evaluate(expression))

    def open_run(self):
        self.open(RUN)
        self.browser.wait_for_screen("In flight")

    def resume(self):
        self.browser.wait_for_screen("Paused")
        self.browser.press("Escape")
        self.browser.wait_for_screen("In flight")

    def read(self, name):
        return self.browser.evaluate(
            "(path => program.FS.analyzePath(path).exists &&"
            " program.FS.readFile(path, { encoding: 'utf8' }))(arguments[0])",
            f"/libsdl/starwake/{name}")

    def wait_for_fullscreen_option(self, is_on):
        self.browser.wait(f"fullscreen {is_on}", lambda: is_on == json.loads(
            self.read("settings.json") or "{}").get("window", {}).get("fullscreen"))

    def game_takes(self, key, modifiers=0):
        """Whether the browser is kept from acting on the key."""
        self.browser.key(key, True, modifiers)
        self.browser.key(key, False, modifiers)
        self.browser.wait_frames()
        return self.browser.evaluate("last.keydown.defaultPrevented")

    def press_mouse(self, button):
        for kind in "mousePressed", "mouseReleased":
            self.browser.call("Input.dispatchMouseEvent", type=kind, x=480, y=400, button=button,
                              clickCount=1)
            self.browser.wait_frames()

    def press_pad(self, pad, button):
        for value in 1, 0:
            self.browser.evaluate("hold(...arguments)", pad, button, value)
            self.browser.wait_frames()

    def wait_for_canvas(self, left, top, width, height):
        self.wait_until(f"Math.abs(canvas.width / canvas.height * {height / width} - 1) < 0.005")
        self.assertEqual(self.browser.driver.find_element("id", "canvas").rect,
                         {"x": left, "y": top, "width": width, "height": height})
        self.assertTrue(self.browser.evaluate(
            "document.documentElement.scrollWidth <= innerWidth &&"
            " document.documentElement.scrollHeight <= innerHeight"))

    def test_it_fills_any_window_within_the_safe_area_and_a_click_lands(self):
        browser = self.browser
        self.open_title()
        browser.resize(390, 844, density=3, is_phone=True)
        self.wait_for_canvas(0, 0, 390, 844)
        self.assertGreater(browser.evaluate("canvas.width"), 390)
        browser.resize(1060, 560, density=3, is_phone=True)
        self.addCleanup(browser.call, "Emulation.setSafeAreaInsetsOverride", insets={})
        browser.call("Emulation.setSafeAreaInsetsOverride", insets={"left": 100, "bottom": 20})
        self.wait_for_canvas(100, 0, 960, 540)
        browser.click(OPTIONS_BUTTON[0] + 100, OPTIONS_BUTTON[1])
        browser.wait_for_screen("Options")

    def test_it_draws_as_many_pixels_as_the_machine_has_time_for_and_sound_has_no_seams(self):
        self.open_title()
        fast, middling, slow = self.browser.evaluate(SETTLE, [0.5, 9, 100])
        self.assertEqual([fast, middling, slow], [3840 * 2160, 1_036_800, 854 * 480])
        self.assertLess(self.browser.evaluate(JOIN_BLOCKS), 1)

    def test_sound_starts_with_a_key_and_a_hidden_tab_is_silent_and_paused(self):
        browser, driver = self.browser, self.browser.driver
        self.open_run()
        self.assertFalse(browser.evaluate("'ear' in window"))
        browser.press("b")
        self.wait_until("loudness() > 0.01")
        self.allowed = ["favicon.ico"]  # which the other tab asks for
        game = driver.current_window_handle
        icon = browser.evaluate("document.querySelector('[rel=icon]').getAttribute('href')")
        driver.switch_to.new_window("tab")
        driver.get(self.server.url + icon)  # the same origin, with no game
        self.wait_until("localStorage.fellSilent")
        driver.close()
        driver.switch_to.window(game)
        self.resume()
        self.wait_until("loudness() > 0.01")

    def test_it_plays_with_no_sound_device_and_with_pads_forbidden_or_missing(self):
        for lack in ["delete window.AudioContext; delete Navigator.prototype.getGamepads;",
                     "window.AudioContext = navigator.getGamepads = function () {"
                     " throw new DOMException('no', 'SecurityError'); };"]:
            self.before_page(lack)
            self.open_title()
            self.browser.press("Enter")
            self.browser.wait_for_screen("Ship select")

    def test_fullscreen_comes_by_key_and_leaving_it_pauses_and_sets_the_option(self):
        browser = self.browser
        self.open_run()
        browser.call("Input.dispatchKeyEvent", type="keyDown", key="Alt", code="AltLeft",
                     modifiers=ALT, windowsVirtualKeyCode=18)
        self.assertTrue(self.game_takes("Enter", ALT))
        self.wait_until("document.fullscreenElement")
        self.wait_for_fullscreen_option(True)
        self.assertIn("In flight", browser.title())
        browser.evaluate("document.exitFullscreen()")  # as Esc does
        browser.wait_for_screen("Paused")
        self.wait_for_fullscreen_option(False)

    def test_a_tap_on_the_option_goes_fullscreen(self):
        self.browser.resize(390, 844, is_phone=True)
        self.open_title()
        self.browser.tap(290, 617)
        self.browser.wait_for_screen("Options")
        self.browser.tap(300, 259)
        self.wait_until("document.fullscreenElement")

    def test_a_saved_fullscreen_is_let_go_and_a_side_button_reaches_the_game(self):
        saved = {"window": {"fullscreen": True},
                 "controls": {"mouse": {"focus": [], "pause": ["mouse:forward"]}}}
        self.before_page(f"window.savedSettings = {json.dumps(json.dumps(saved))};")
        self.open_run()
        self.wait_for_fullscreen_option(False)
        self.press_mouse("forward")
        self.browser.wait_for_screen("Paused")

    def test_the_browser_keeps_its_keys_and_the_game_its_keys_and_buttons(self):
        browser = self.browser
        self.open_run()
        for key, modifiers in [("F5", 0), ("F11", 0), ("F12", 0), ("r", CONTROL), ("r", COMMAND),
                               ("l", CONTROL), ("w", CONTROL), ("0", CONTROL), ("s", CONTROL),
                               ("p", CONTROL), ("ArrowLeft", ALT)]:
            self.assertFalse(self.game_takes(key, modifiers), key)
        for key, modifiers in [(" ", 0), ("ArrowDown", 0), ("ArrowUp", CONTROL), ("z", SHIFT)]:
            self.assertTrue(self.game_takes(key, modifiers), key)
        for button in "right", "back", "forward":
            self.press_mouse(button)
            self.assertTrue(browser.evaluate("last.mouseup.defaultPrevented"), button)
        self.assertTrue(browser.evaluate("last.contextmenu.defaultPrevented"))
        self.assertIn("In flight", browser.title())  # neither R nor P was heard, and it is here
        self.assertFalse(self.game_takes("Tab"))

    def test_the_editor_takes_its_shortcuts_and_flies_with_f9(self):
        browser = self.browser
        self.open_title()
        browser.click(378, 407)
        browser.wait_for_screen("Mods")
        browser.press("n", *"mine", "Enter")
        browser.wait_for_screen("Editor")
        browser.wait("the typed name", lambda: self.read("mods/mine/mod.json"))
        for key in "s", "z", "y":
            self.assertTrue(self.game_takes(key, CONTROL), key)
        self.assertFalse(self.game_takes("r", CONTROL))
        browser.press("F9")
        browser.wait("the flight", lambda: not self.game_takes("z", CONTROL))
        browser.press("F9")
        browser.wait("the editor", lambda: self.game_takes("z", CONTROL))

    def test_pads_may_come_late_and_go_and_a_resting_pause_survives_a_resize(self):
        browser = self.browser
        self.before_page(PADS)
        self.open_run()
        browser.evaluate("plug(0), plug(1)")
        browser.wait_frames()
        self.press_pad(1, PAD_START)
        browser.wait_for_screen("Paused")
        self.press_pad(0, PAD_B)
        browser.wait_for_screen("In flight")
        browser.evaluate("unplug(0)")
        browser.wait_for_screen("Paused")

        browser.wait_frames(70)
        browser.evaluate("dispatchEvent(new UIEvent('resize'))")  # on which SDL wipes the canvas
        browser.wait_frames()
        self.assertGreater(max(ImageStat.Stat(browser.screenshot()).stddev), 10)

        browser.evaluate("plug(0)")
        browser.wait_frames()
        self.press_pad(0, PAD_A)
        browser.wait_for_screen("In flight")
