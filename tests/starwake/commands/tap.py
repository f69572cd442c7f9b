"""Runs the named test modules and reports in TAP. STARWAKE names the program to test."""

import sys
import unittest
from collections.abc import Iterator


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for item in suite:
        if isinstance(item, unittest.TestSuite):
            yield from flatten(item)
        else:
            yield item


def run(number: int, case: unittest.TestCase) -> bool:
    result = unittest.TestResult()
    case.run(result)
    for part, report in result.errors + result.failures:
        print(part, report, sep="\n", file=sys.stderr)
    verdict = "ok" if result.wasSuccessful() else "not ok"
    skip = f" # SKIP {result.skipped[0][1]}" if result.skipped and verdict == "ok" else ""
    print(f"{verdict} {number} - {case.id().rsplit('.', 1)[-1]}{skip}", flush=True)
    return result.wasSuccessful()


def main() -> int:
    cases = list(flatten(unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])))
    print(f"1..{len(cases)}")
    results = [run(number, case) for number, case in enumerate(cases, 1)]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
