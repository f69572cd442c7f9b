"""What a release is made of, each part built once from a copy of the sources."""

import atexit
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
VERSION = json.loads((ROOT / "mod.json").read_text())["version"]
WORK = Path(tempfile.mkdtemp()).resolve()
atexit.register(shutil.rmtree, WORK)

ENV = {name: value for name, value in os.environ.items() if not name.startswith("STARWAKE")}
ENV.update(XDG_DATA_HOME=str(WORK / "user"), DISPLAY="", SDL_VIDEODRIVER="offscreen",
           SDL_AUDIODRIVER="dummy")
QUICK = "-Doptimization=0"


def attempt(*words: str | Path, cwd: Path = WORK, **env: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(words, cwd=cwd, env=ENV | env, stdin=subprocess.DEVNULL,
                          capture_output=True, encoding="utf-8", timeout=1200)


def run(*words: str | Path, cwd: Path = WORK, **env: str) -> str:
    result = attempt(*words, cwd=cwd, **env)
    assert result.returncode == 0, f"{words}:\n{result.stdout[-3000:]}\n{result.stderr[-3000:]}"
    return result.stdout


@cache
def repository() -> Path:
    """The sources as they are now, committed or not, in a repository of their own."""
    folder = WORK / "repository"
    shutil.copytree(ROOT, folder, ignore=lambda parent, names: [
        name for name in names
        if name == ".git" or Path(parent) == ROOT and name.startswith("build")])
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid",
        "-c", "commit.gpgsign=false", "commit", "-m", "All of it", cwd=folder)
    return folder


def unpack_meson_dist() -> Path:
    run("meson", "setup", WORK / "dist", repository(), "-Dgame=disabled")
    run("meson", "dist", "-C", WORK / "dist", "--no-tests", "--formats", "gztar")
    run("tar", "-xf", WORK / "dist" / "meson-dist" / f"starwake-{VERSION}.tar.gz")
    return WORK / f"starwake-{VERSION}"


class Release(NamedTuple):
    deb: Path
    tarball: Path
    prefix: Path  # of `meson install`
    odd_prefix: Path  # the same, with other folders for programs and data
    sources: Path  # where they were


@cache
def release() -> Release:
    """Built from the source archive, which is then deleted with its build folder."""
    sources = unpack_meson_dist()
    tarball, deb = run(sources / "tools" / "package", "packages", QUICK).splitlines()
    build = sources / "build-package"
    run("meson", "configure", build, "--prefix", WORK / "prefix", "--libdir", "lib",
        "-Dsource_fallback=true")
    run("meson", "install", "-C", build)
    run("meson", "configure", build, "--prefix", WORK / "odd", "--bindir", "lib/games/bin",
        "--datadir", "share/games")
    run("meson", "install", "-C", build, "--tags", "runtime")
    shutil.rmtree(sources)
    return Release(Path(deb), Path(tarball), WORK / "prefix", WORK / "odd", sources)


class ReleaseTest(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(tempfile.mkdtemp(dir=WORK))
        self.addCleanup(shutil.rmtree, self.scratch)

    def assert_plays(self, program: str | Path, data: Path, **env: str) -> None:
        self.assertIn(f"(starwake, {data}/data/",
                      run(program, "explain", "weapons", "bolt_gun", **env))
        picture = self.scratch / "picture.png"
        picture.unlink(missing_ok=True)
        result = attempt(program, "simulate", "--mode", "survival", "--ticks", "120",
                         "--screenshot", picture, "--size", "320x180", **env)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(json.loads(result.stdout)["ticks"], 120)
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")

    def assert_has_the_manual(self, folder: Path) -> None:
        pages = [*ROOT.glob("docs/*.md"), ROOT / "CHANGELOG.md"]
        self.assertEqual([page for page in pages
                          if not (folder / page.relative_to(ROOT)).is_file()], [])
        self.assertEqual([(page.name, target) for page in folder.rglob("*.md")
                          for target in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text())
                          if not (page.parent / target).exists()], [])
        self.assertIn("(`src/hangar/entity/world.h`)",
                      (folder / "examples/lessons/README.md").read_text())
