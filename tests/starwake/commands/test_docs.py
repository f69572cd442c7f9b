"""The docs say nothing that the tree does not bear out."""

import re
from collections.abc import Iterator
from pathlib import Path

from program import ROOT, ProgramTest

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.md")]


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def squeezed(text: str) -> str:
    return " ".join(text.split())


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def links() -> Iterator[tuple[str, str, Path, str]]:
    """For each link within the project: its page, its words, its file and its anchor."""
    for page in PAGES:
        prose = re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL)
        for words, target, anchor in re.findall(r"\[([^]]*)\]\(([^)#:]*)#?([^):]*)\)", prose):
            yield str(page.relative_to(ROOT)), words, page.parent / (target or page.name), anchor


def anchors(page: Path) -> set[str]:
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)}


class Docs(ProgramTest):
    def test_every_link_leads_somewhere(self) -> None:
        broken = [(page, words) for page, words, file, anchor in links()
                  if not file.exists() or (anchor and anchor not in anchors(file))]
        self.assertEqual(broken, [])

    def test_a_link_that_names_a_function_leads_to_its_file(self) -> None:
        named = [(page, words.strip("`"), file) for page, words, file, _ in links()
                 if re.fullmatch(r"`\w+`", words) and file.suffix in (".c", ".h")]
        self.assertGreater(len(named), 20)
        # A definition or declaration starts in the first column; a mere use is indented.
        self.assertEqual([(page, name) for page, name, file in named if not re.search(
            rf"^(?![ /]).*\b{name}\b", text_of(file), re.MULTILINE)], [])

    def test_the_readme_leads_to_the_front_page_which_lists_every_other(self) -> None:
        def listed_in(name: str) -> set[Path]:
            return {file.resolve() for page, _, file, _ in links() if page == name}

        front = ROOT / "docs/README.md"
        self.assertIn(front, listed_in("README.md"))
        self.assertEqual(set(ROOT.glob("docs/*.md")) - listed_in("docs/README.md"), {front})

    def test_all_c_is_quoted_from_the_tree(self) -> None:
        tree = " ".join(squeezed(text_of(file)) for folder in ("src", "examples", "tests")
                        for file in (ROOT / folder).rglob("*.[ch]"))
        quotations = [block for page in PAGES for block in blocks(page, "c")]
        self.assertGreater(len(quotations), 3)
        self.assertEqual([block for block in quotations if squeezed(block) not in tree], [])

    def test_the_tutorial_quotes_the_real_row_and_trace(self) -> None:
        trace = self.scratch / "trace.jsonl"
        self.starwake("simulate", "--mode", "survival", "--ticks", "120", "--trace", trace)
        row, *logs = blocks(ROOT / "docs" / "tutorial.md", "json")
        self.assertIn(squeezed(row), squeezed(text_of(ROOT / "data" / "weapons.json")))
        quoted = "".join(logs).splitlines()
        self.assertEqual([line for line in text_of(trace).splitlines() if line in quoted], quoted)

    def test_the_tutorial_counts_what_the_pool_saves(self) -> None:
        _, steps = self.traced("--mod", ROOT / "examples/mods/stingray", "--mode", "survival",
                               "--ship", "stingray", "--ticks", "3600")
        events = [step["event"] for step in steps if step["type"] == "bullets.ripple"]
        self.assertIn(f"{events.count('init')} lists serve {events.count('show')} shots",
                      text_of(ROOT / "docs" / "tutorial.md"))

    def test_the_first_reaction_counts_darts(self) -> None:
        variables, modes = blocks(ROOT / "docs" / "logic.md", "json")
        mod = ("--mod", self.make_mod(variables=variables, modes=modes))
        self.assertEqual(self.starwake("check", *mod).stderr, "")
        summary = self.json_of("simulate", *mod, "--mode", "campaign", "--ticks", "900")
        self.assertGreater(summary["variables"]["kills"], 9)

    def test_the_files_in_the_stage_guide_make_a_stage_that_can_be_won(self) -> None:
        guide = text_of(ROOT / "docs" / "stages.md")
        files = dict(re.findall(r"`data/(\w+)\.json`[^`]*```json\n(.*?)```", guide, re.DOTALL))
        # The reader tries the patterns before writing any other file.
        self.starwake("simulate", "--mod", self.make_mod("begun", patterns=files["patterns"]),
                      "--pattern", "finale", "--ticks", "1")
        [swing] = re.findall(r"put the step `(.*?)`", guide)
        last = '{"fire": "orb_large"'
        mod = ("--mod", self.make_mod(**files | {
            "patterns": files["patterns"].replace(last, swing + last)}))
        self.assertEqual(self.starwake("check", *mod).stderr, "")
        summary, steps = self.traced(*mod, "--stage", "hive")
        self.assertEqual(summary["outcome"], "cleared")
        self.assertLessEqual({"enemies.spitter", "bosses.queen", "parts.queen_gun",
                              "patterns.firework", "bullets.orb_small", "beams.scythe"},
                             {step["type"] for step in steps if step["event"] == "show"})

    def test_the_files_in_the_mechanic_guide_make_a_gun_that_overheats(self) -> None:
        files = dict(re.findall(r"`data/(\w+)\.json`[^`]*```json\n(.*?)```",
                                text_of(ROOT / "docs" / "mechanics.md"), re.DOTALL))
        mod = self.make_mod(**files)
        self.assertEqual(self.starwake("check", "--mod", mod).stderr, "")
        # The automatic pilot knows nothing of venting, so after the first jam a signal stands in.
        files["aircraft"] = files["aircraft"].replace('"special_pressed"',
                                                      '"signal", "signal": "press"')
        files["stages"] = """{"harbor": {"on": {"press": {"event": "started", "steps": [
            {"wait": 8}, {"signal": "press", "repeat": 40, "wait": 0.5}]}}}}"""
        _, steps = self.traced("--mod", self.make_mod("again", **files), "--stage", "harbor",
                               "--ticks", "1800")
        shown = [(step["type"], step["tick"]) for step in steps if step["event"] == "show"]
        self.assertLessEqual({"bullets.star_shot", "bullets.spread_shot"},
                             {kind for kind, _ in shown})
        shots = [tick for kind, tick in shown if kind == "bullets.bolt"]
        before = [tick for tick in shots if tick < 235]
        self.assertGreater(len(before), 30)
        self.assertAlmostEqual(shots[len(before) + 4] - before[-1], 130, delta=25)
