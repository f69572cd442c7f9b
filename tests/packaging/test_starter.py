"""The games that people copy, built outside the tree against an installed Hangar."""

import re
import shutil
from pathlib import Path

from release import ROOT, ReleaseTest, attempt, release, run

STARTER = ROOT / "examples/starter"
STRICT = ("-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror")


def installed() -> dict[str, str]:
    return {"PKG_CONFIG_PATH": str(release().prefix / "lib/pkgconfig"),
            "CMAKE_PREFIX_PATH": str(release().prefix)}


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def patched(text: str, diff: str) -> str:
    for hunk in diff.split("@@\n"):
        lines = [line if line != "\n" else " \n" for line in hunk.splitlines(keepends=True)]
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, f"no one place for:\n{hunk}"
        text = text.replace(old, new)
    return text


class Copies(ReleaseTest):
    def play(self, program: Path, *words: str | Path, cwd: Path = ROOT) -> bytes:
        picture = self.scratch / "picture.png"
        result = attempt(program, "--ticks", "620", "--screenshot", picture, *words, cwd=cwd)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return picture.read_bytes()

    def compile(self, folder: Path) -> Path:
        flags = run("pkg-config", "--cflags", "--libs", "hangar-sdl", **installed()).split()
        run("cc", *STRICT, f'-DGAME_FOLDER="{folder}"', "main.c", "-o", "game", *flags, cwd=folder)
        return folder / "game"

    def test_the_starter_builds_with_meson_and_with_cmake_as_its_readme_says(self) -> None:
        commands = [line for block in blocks(STARTER / "README.md", "sh")
                    for line in block.splitlines() if line.startswith(("meson", "cmake"))]
        self.assertEqual([line.split()[0] for line in commands], ["meson", "cmake"])
        for command in commands:
            folder = shutil.copytree(STARTER, self.scratch / f"my {command.split()[0]} game")
            run("sh", "-c", command, cwd=folder, **installed())
            program = folder / "build/starter"
            self.assertNotEqual(self.play(program),
                                self.play(program, "--mod", folder / "mods/overdrive"))

    def test_the_readmes_program_compiles_and_fires(self) -> None:
        folder = shutil.copytree(ROOT / "examples/hello", self.scratch / "hello")
        [code], [types] = (blocks(ROOT / "README.md", language) for language in ("c", "json"))
        (folder / "main.c").write_text(code)
        program = self.compile(folder)
        (folder / "data/types.json").write_text(types)
        firing = self.play(program, cwd=folder)
        (folder / "data/types.json").write_text(types.replace(', "logic": "gun"', ""))
        self.assertNotEqual(self.play(program, cwd=folder), firing)

    def test_each_step_of_the_guide_runs_and_the_last_is_the_starter(self) -> None:
        folder = shutil.copytree(STARTER, self.scratch / "my_game")
        shutil.rmtree(folder / "data")
        (folder / "data").mkdir()
        files = {"main.c": "", "data/types.json": ""}
        guide = (ROOT / "docs/first-game.md").read_text(encoding="utf-8")
        steps = 0
        for step in re.split(r"^## ", guide, flags=re.MULTILINE):
            changes = re.findall(r"```diff\n\+\+\+ (\S+)\n(.*?)```", step, re.DOTALL)
            for name, diff in changes:
                files[name] = patched(files[name], diff)
                (folder / name).write_text(files[name])
            if changes:
                steps += 1
                with self.subTest(step.splitlines()[0]):
                    self.play(self.compile(folder))
        self.assertEqual(steps, 6)
        self.assertEqual(files["main.c"], (STARTER / "main.c").read_text())
