#!/usr/bin/env python3
"""Checks wrong solutions with known causes, and counts how often `pivot check` names them.

    run.py PIVOT SET [NAME...]

SET is a file of edits to right solutions (docs/causes.md). The exit status is 1 if a cause is
false, or if fewer than four in five are true; with names, unless all are true.
"""
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Iterator, List, Tuple

HERE = Path(__file__).resolve().parent
FOLDERS = [HERE / "solutions", HERE.parent / "blind" / "solutions"]

# A wide cause is true if one of these is.
CELL_TESTS = "no-diagonal untested-cell either-cell wrong-cell extra-test"
WIDE = {
    "some-turn": CELL_TESTS + " wrong-landing",
    "some-cell-test": CELL_TESTS,
    "some-border": "negative-index leaves-board",
    "some-visited": "no-orientation one-end-key cell-marks joined-key key-collision marks-early "
                    "own-trail",
    "some-skip": "skip skip-if-seen",
    "some-goal": "goal-orientation goal-one-end goal-place",
}


def cases(path: Path) -> Iterator[Tuple[str, str, List[str], str]]:
    """Yields each case's name, file name, true causes and source."""
    for block in path.read_text().split("\n== ")[1:]:
        heading, *lines = block.strip().split("\n")
        name, base, *truths = heading.split()
        source = next(f / base for f in FOLDERS if (f / base).exists()).read_text()
        for line in lines:
            old, arrow, new = re.split(" (=>>?) ", (line + " ").replace("\\n", "\n"), maxsplit=1)
            if old not in source or (arrow == "=>" and source.count(old) > 1):
                sys.exit(f"{name}: {base} has this {source.count(old)} times: {old}")
            source = source.replace(old, new[:-1])
        yield name, base, truths, source


def judge(found: dict, truths: List[str]) -> str:
    if found["verdict"] not in ("wrong", "no-answer", "crash"):
        return "not wrong"
    if "cause" not in found:
        return "none"
    holds = [name in truths or any(t in WIDE.get(name, "").split() for t in truths)
             for name in found["cause"]["names"]]
    return "true" if (any if found["cause"]["alternatives"] else all)(holds) else "false"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    pivot, names = str(Path(sys.argv[1]).resolve()), sys.argv[3:]
    counts: Counter = Counter()
    for name, base, truths, source in cases(Path(sys.argv[2])):
        if names and name not in names:
            continue
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, base).write_text(source)
            ran = subprocess.run([pivot, "check", base, "--json", "--jobs", "1"], cwd=folder,
                                 stdout=subprocess.PIPE, check=False)
        found = json.loads(ran.stdout)
        result = judge(found, truths)
        counts[result] += 1
        print(f"{result:9} {name:24} {found.get('diagnosis', found['verdict'])}", flush=True)
    print(", ".join(f"{counts[key]} {key}" for key in ("true", "false", "none", "not wrong")))
    needed = len(names) or 0.8 * sum(counts.values())
    sys.exit(counts["false"] > 0 or counts["true"] < max(1, needed))


if __name__ == "__main__":
    main()
