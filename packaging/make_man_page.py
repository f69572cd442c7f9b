"""Prints the man page: TEMPLATE, filled in with what PROGRAM says in its --help."""

import re
import subprocess
import sys
from pathlib import Path


def escape(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-")


def entries(help_text: str, heading: str) -> list[list[str]]:
    """The name and the meaning on each indented line under a heading."""
    section = re.search(rf"^{heading}.*:\n((?:  .*\n)+)", help_text, re.MULTILINE)
    if not section:
        sys.exit(f"make_man_page: --help has no list headed {heading}")
    return [line.split(None, 1) for line in section[1].splitlines()]


def describe_command(help_text: str) -> str:
    usage, summary, *_, example = help_text.strip().split("\n\n")
    usage = usage.removeprefix("Usage: ").replace("[COMMAND] ", "")
    options = ", ".join(name for name, _ in entries(help_text, "Options"))
    return (f".TP\n.B {escape(usage)}\n{escape(summary)}\n.IP\n{escape('Options: ' + options)}\n"
            f".IP\n{escape(example)}")


def describe_option(name: str, rest: str) -> str:
    value, meaning = re.split(r"(?:^(?![A-Z])| +)", rest, maxsplit=1)
    return f".TP\n\\fB{escape(name)}\\fR \\fI{escape(value)}\\fR\n{escape(meaning)}"


def main(template: str, *program: str) -> None:
    def ask(*words: str) -> str:
        return subprocess.check_output([*program, *words], encoding="utf-8")

    helps = [ask("--help")]
    helps += [ask(name, "--help") for name, _ in entries(helps[0], "Commands")]
    options = {name: rest for text in helps for name, rest in entries(text, "Options")}
    page = Path(template).read_text(encoding="utf-8")
    page = page.replace("@VERSION@", ask("--version").strip())
    page = page.replace("@COMMANDS@", "\n".join(map(describe_command, helps)))
    page = page.replace("@OPTIONS@", "\n".join(describe_option(*each) for each in options.items()))
    print(page, end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
