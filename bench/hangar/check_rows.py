"""Checks the form of hangar-bench's rows, and that every workload gets the right results.

Usage: check_rows.py PROGRAM IMPL...

The program checks each scene itself and fails if one is wrong. Times are not judged.
"""
import json
import subprocess
import sys

UNITS = {
    "bullet_hell": "us/frame",
    "bullet_hell_worst": "us/frame",
    "bullet_hell_memory": "bytes/entity",
    "iterate": "ns/entity",
    "iterate_scattered": "ns/entity",
    "churn": "ns/replacement",
    "churn_heard": "ns/replacement",
    "family": "ns/replacement",
    "family_turnover": "ns/replacement",
    "transform": "ns/entity",
    "lookup": "ns/lookup",
    "memory": "bytes/entity",
    "collision": "ns/mover",
}
BULLET_BYTES = 28


def require(is_true: bool, complaint: str) -> None:
    if not is_true:
        sys.exit(complaint)


def takes_part(impl: str, workload: str) -> bool:
    return {"raw": workload.startswith("iterate"), "naive": workload == "collision",
            "entt": workload != "collision"}.get(impl, True)


def check_quick_run(program: str, impls: list[str]) -> None:
    output = subprocess.run([program, "--quick"], check=True, stdout=subprocess.PIPE).stdout
    rows = [json.loads(line) for line in output.splitlines()]
    for row in rows:
        require(list(row) == ["workload", "impl", "n", "value", "unit"], f"wrong keys: {row}")
        n = {"bullet": 53000, "collision": 50000}.get(row["workload"].split("_")[0], 1000)
        require(row["n"] == n and row["unit"] == UNITS[row["workload"]], f"wrong row: {row}")
        least = BULLET_BYTES if row["workload"].endswith("memory") else 0
        require(isinstance(row["value"], float) and row["value"] >= least, f"wrong value: {row}")
    found = sorted((row["workload"], row["impl"]) for row in rows)
    expected = sorted((workload, impl) for workload in UNITS for impl in impls
                      if takes_part(impl, workload))
    require(found == expected, f"expected rows for {expected}, but got {found}")


def check_bad_usage(program: str) -> None:
    for arguments in (["--fast"], ["--n"], ["--n", "7"], ["--n", "-4"], ["--workload", "none"]):
        result = subprocess.run([program, *arguments], check=False, capture_output=True)
        require(result.returncode == 2 and not result.stdout and b"Usage" in result.stderr,
                f"{arguments} was not refused")


if __name__ == "__main__":
    check_quick_run(sys.argv[1], sys.argv[2:])
    check_bad_usage(sys.argv[1])
