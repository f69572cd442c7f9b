"""Counts the test cases in Meson's logs, and prints "N passed, N failed".

A program that speaks TAP counts once for each case. A log that is missing or empty is a failure.
"""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(not )?ok \d+.*$", re.MULTILINE)
SKIP = re.compile(r"#\s*skip", re.IGNORECASE)
VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_program(result: str, output: str) -> Counter[str]:
    verdict = VERDICTS.get(result, "failed")
    cases = Counter("skipped" if SKIP.search(case[0]) else "failed" if case[1] else "passed"
                    for case in TAP_CASE.finditer(output))
    # A crash, a time-out or a leak can follow cases that all passed.
    if not cases or (verdict == "failed" and not cases["failed"]):
        cases[verdict] += 1
    return cases


def count_log(log: Path) -> Counter[str]:
    lines = log.read_bytes().splitlines() if log.exists() else []
    if not lines:
        print(f"no test ran: {log} is missing or empty", file=sys.stderr)
        return Counter(failed=1)
    if log.suffix == ".tap":  # whoever ran the program counts how it ended
        return count_program("OK", log.read_text("utf-8", errors="replace"))
    programs = (json.loads(line) for line in lines)
    return sum((count_program(each["result"], each.get("stdout") or "") for each in programs),
               Counter())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="*", type=Path,
                        help="meson-logs/testlog.json of a build, or a program's output in a .tap")
    parser.add_argument("--passed", type=int, default=0, help="other checks that passed")
    parser.add_argument("--failed", type=int, default=0, help="other checks that failed")
    given = parser.parse_args()
    total = sum(map(count_log, given.logs), Counter(passed=given.passed, failed=given.failed))
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
