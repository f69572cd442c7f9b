from program import ROOT, ProgramTest, png_size

SCOUT = "images/ships/scout.png"
MEDIA = (".png", ".jpg", ".wav", ".ogg")


def first_half(path: str) -> bytes:
    content = (ROOT / "assets" / path).read_bytes()
    return content[:len(content) // 2]


class Check(ProgramTest):
    def test_the_shipped_game_has_no_error_or_warning(self) -> None:
        result = self.starwake("check")
        self.assertEqual(result.stderr, "")
        rows = sum(map(len, self.json_of("dump").values()))
        files = sum(path.suffix in MEDIA for path in (ROOT / "assets").rglob("*"))
        self.assertEqual(result.stdout, f"0 errors, 0 warnings in {rows} rows and {files} assets\n")

    def test_one_run_reports_every_problem(self) -> None:
        self.assertNotEqual(png_size(ROOT / "assets" / SCOUT)[0] % 7, 0)
        mod = self.make_mod(
            weapons={"bolt_gun": {"atack": 1}}, armors={"standard_armor": {"max_hp": -5}},
            thrusters="{,}", bullets={"bolt": {"sprite": "blot"}},
            sprites={"scout": {"frames": 7}, "bolt_gun": {"image": "images/guns/bolt_gum.png"}})
        for path in ("images/shots/bolt.png", "sounds/hit.wav", "music/survival.ogg"):
            self.add_asset(mod, path, first_half(path))
        result = self.starwake("check", "--mod", mod, status=1)
        problems = ('atack.*did you mean "attack"', "standard_armor.max_hp: .*-5",
                    "thrusters.json:1:2: error", 'bolt.sprite: .*did you mean "bolt"',
                    "scout.frames: .* does not divide into 7 frames",
                    'did you mean "images/guns/bolt_gun.png"', "bolt.png is not a usable image",
                    "hit.wav is not a usable sound", "survival.ogg is not a usable music")
        for problem in problems:
            self.assertRegex(result.stderr, problem)
        self.assertRegex(result.stdout, rf"\A{result.stderr.count(': error: ')} errors, .*\n\Z")

    def test_what_is_never_used_is_only_a_warning(self) -> None:
        mod = self.make_mod(weapons={"spare_gun": {"extends": "bolt_gun"}})
        self.add_asset(mod, "images/ships/scuot.png", (ROOT / "assets" / SCOUT).read_bytes())
        self.add_asset(mod, "sounds/spare.wav", b"not a sound")
        self.add_asset(mod, "notes.txt", b"no concern of the game's")
        result = self.starwake("check", "--mod", mod)
        self.assertRegex(result.stderr, "warning: weapons.spare_gun: nothing can reach")
        self.assertRegex(result.stderr, f'warning: no row names .*scuot.png.*mean "{SCOUT}"')
        self.assertRegex(result.stderr, "warning: .*spare.wav.* is not usable")
        self.assertRegex(result.stdout, r"\A0 errors, 3 warnings in ")

    def test_files_as_people_save_them_pass(self) -> None:
        cases = ROOT / "tests" / "cases"
        result = self.starwake("check", "--mod", cases / "pictures", "--mod", cases / "sounds",
                               "--mod", cases / "loop_start")
        self.assertNotIn("/assets/", result.stderr)

    def test_all_assets_together_have_a_limit(self) -> None:
        """Music counts by its file's size and its decoders, so this needs no large decoding."""
        names = [f"joined_{number}.ogg" for number in range(70)]
        mod = self.make_mod(music={name[:-4]: {"file": name} for name in names})
        for name in names:
            self.add_asset(mod, name, 64 * (ROOT / "tests/hangar/sdl/tone.ogg").read_bytes())
        errors = self.starwake("check", "--mod", mod, status=1).stderr
        self.assertRegex(errors, "joined_69.ogg .* all pictures, sounds and music is 1024 MB")
        self.assertNotRegex(errors, "joined_0.ogg .* 1024 MB")
