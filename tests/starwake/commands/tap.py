"""Runs the named test modules and reports in TAP. STARWAKE names the program to test."""

import sys
import unittest


class Report(unittest.TestResult):
    """A class whose own setting up fails runs no test, and so falls short of the plan."""

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self.before = len(self.errors + self.failures), len(self.skipped)

    def stopTest(self, test: unittest.TestCase) -> None:
        faults, skips = self.before
        passed = len(self.errors + self.failures) == faults
        skip = f" # SKIP {self.skipped[skips][1]}" if passed and self.skipped[skips:] else ""
        name = test.id().rsplit(".", 1)[-1]
        print(f"{'ok' if passed else 'not ok'} {self.testsRun} - {name}{skip}", flush=True)


def main() -> int:
    suite = unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])
    print(f"1..{suite.countTestCases()}")
    report = Report()
    suite.run(report)
    for part, fault in report.errors + report.failures:
        print(part, fault, sep="\n", file=sys.stderr)
    return 0 if report.testsRun and report.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
