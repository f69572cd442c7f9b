#!/usr/bin/python3
"""Writes Starwake's site. Its name, look and first files come from the merged tables, so a baked
mod changes them as it changes the game."""
import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from site_writer import Site, SiteError, run

ROOT = Path(__file__).resolve().parents[2]
DESCRIPTIONS = {"en": "Fly, dodge and shoot through a vertical space shooter.",
                "zh_hans": "在纵向太空射击游戏中飞行、闪避、射击。",
                "zh_hant": "在縱向太空射擊遊戲中飛行、閃避、射擊。",
                "ko": "날고, 피하고, 쏘는 종스크롤 우주 슈팅 게임."}
LINK = {**dict.fromkeys(["mode", "stage", "ship", "players", "ship2", "difficulty", "seed", "from",
                         "phase", "pattern", "pilot", "load-delay"], "value"),
        **dict.fromkeys(["lab", "inspect"], "flag")}
# As in the packages. The rest of data/fonts.json are stand-ins for these.
FONTS = ["Play-Regular.ttf", "Play-Bold.ttf", "B612Mono-Regular.otf", "wqy-microhei.ttc"]


def ask_game(given: argparse.Namespace, command: str) -> str:
    mods = [f"--mod={mod.resolve()}" for mod in given.mod]
    done = subprocess.run([*shlex.split(given.command), command, *mods], stdout=subprocess.PIPE,
                          encoding="utf-8", errors="replace")
    if done.returncode != 0:
        sys.stderr.write(done.stdout)
        raise SiteError(f"`starwake {command}` failed, so no site was written")
    return done.stdout


def sprites_in(value: Any, tables: dict[str, Any]) -> list[str]:
    """Those that a backdrop names, at any depth."""
    if isinstance(value, (dict, list)):
        parts = value.values() if isinstance(value, dict) else value
        return [sprite for part in parts for sprite in sprites_in(part, tables)]
    return [value] if value in tables["sprites"] else []


def dress(site: Site, tables: dict[str, Any]) -> None:
    interface = tables["interface"]["main"]
    menu = interface["menu"]

    def picture(sprite: str | None) -> str:
        row = tables["sprites"].get(sprite)
        if not row:
            return ""
        path = site.find_asset(row["image"])
        site.frames[path] = row["frames"]
        return path

    site.colours = interface["colours"]
    site.logo, site.icon = picture(menu["logo"]), picture(menu["icon"])
    shown = sprites_in([menu["logo"], tables["backdrops"].get(menu["backdrop"])], tables)
    paths = (site.find_asset(tables["sprites"][row]["image"]) for row in shown)
    site.first = list(dict.fromkeys(filter(None, paths)))


def name(site: Site, tables: dict[str, Any]) -> None:
    """A mod that renames the window is a game of its own, and so has its own saves."""
    site.name_after("/game")
    site.description, site.translations = DESCRIPTIONS["en"], DESCRIPTIONS
    words = tables["strings"][tables["interface"]["main"]["language"]]["text"]
    title = words.get("window_title", "").replace("{screen}", "").strip(" -–—:|·")
    if title and title != site.name:
        mods = site.folders[:0:-1]
        named = [mod for mod in mods if site.manifest(mod).get("name") == title]
        site.name_after((named + mods + ["/game"])[0])
        site.name = title


def starwake(given: argparse.Namespace) -> Site:
    if given.mod:
        ask_game(given, "check")
    tables = json.loads(ask_game(given, "dump"))
    site = Site(link=LINK, languages=list(tables["strings"]))
    for source in [ROOT, *given.mod]:
        site.add_folder(source)
    name(site, tables)
    dress(site, tables)
    for font in FONTS:
        if not site.add_font(font):
            raise SiteError(f"the font {font} is not installed; run tools/install-packages")
    # A mod's own font is opened at the start. All other assets go through the loader.
    fonts = {site.find_asset(file) for row in tables["fonts"].values() for file in row["files"]}
    site.remote = {path for path in site.files for folder in site.folders
                   if path.lower().startswith(f"{folder}/assets/")} - fonts
    site.licences["starwake.txt"] = (ROOT / "LICENSE").read_bytes()
    return site


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--command", required=True,
                         help="how to run any build of starwake, to check and merge the tables")
    run(options, starwake)
