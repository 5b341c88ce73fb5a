#!/usr/bin/env python3
"""The blind test: how many wrong solutions that the corpus was not chosen for does check catch?

It mutates the right solutions in solutions/, keeps the mutants to which a random search gets a
wrong answer, and runs `pivot check` on those. See docs/corpus.md. The copies have one operator,
number, keyword or name changed. Of 440, 262 are wrong from fresh state, in a random search that
shares no code with pivotbench; the rarest needed 4,289 boards.
"""
import argparse
import collections
import hashlib
import json
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable, Optional

sys.dont_write_bytecode = True
from mutate import mutants_of  # noqa: E402

HERE = Path(__file__).resolve().parent
MUTANTS = {".c": 80, ".cpp": 25, ".py": 50}  # of each solution
BOARDS = {".c": 100_000, ".cpp": 30_000, ".py": 5_000}  # that the search tries on each
RARE = 100  # a fault is rare if the search passed this many boards before it
STAGES = ["core", "tail", "volume", "missed"]


def run(*command: Any, **options: Any) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([str(word) for word in command], capture_output=True, text=True,
                          stdin=subprocess.DEVNULL, **options)


def require(*command: Any) -> str:
    done = run(*command)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed: {done.stderr}")
    return done.stdout


def remembered(path: Path, compute: Callable[[], Any]) -> Any:
    """Results are kept in files, so that a run that was stopped can go on."""
    if not path.exists():
        partial = path.with_name("partial")
        partial.write_text(json.dumps(compute()))
        partial.replace(path)
    return json.loads(path.read_text())


def digest(*paths: Path) -> str:
    """Names a folder of results by what they depend on, so that none is ever out of date."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:12]


def limit_search() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (1 << 29, 1 << 29))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def build_search(folder: Path, source: Path) -> Optional[list[Any]]:
    if source.suffix == ".py":
        return [sys.executable, HERE / "search.py", source]
    compiler = ["cc"] if source.suffix == ".c" else ["c++", "-std=gnu++17", folder / "adapter.o"]
    built = run(*compiler, "-O2", "-w", source, folder / "search.o", "-o", folder / "search")
    return [folder / "search"] if built.returncode == 0 else None


def prepare(folder: Path) -> bool:
    require("cc", "-O2", "-c", HERE / "search.c", "-o", folder / "search.o")
    require("c++", "-O2", "-c", HERE / "adapter.cpp", "-o", folder / "adapter.o")
    require("cc", "-O2", HERE / "solutions/anchor.c", folder / "search.o", "-o", folder / "search")
    (folder / "boards").write_text(require(folder / "search", max(BOARDS.values())))
    return True


def search(folder: Path, source: Path) -> Any:
    """The number of the first board with a wrong answer, or the reason why there is none."""
    command = build_search(folder, source)
    if not command:
        return "does not compile"
    done = run(*command, folder / "boards", 0, BOARDS[source.suffix], preexec_fn=limit_search)
    if done.returncode != 0:
        return "crashes or hangs"
    if not done.stdout:
        return "no fault found"
    alone = run(*command, folder / "boards", int(done.stdout), 1, preexec_fn=limit_search)
    return int(done.stdout) if alone.stdout == done.stdout else "wrong only after other boards"


def wrong_mutants(folder: Path) -> list[tuple[Path, str, int]]:
    wrong, others = [], collections.Counter[str]()
    for solution in sorted((HERE / "solutions").glob("*.*")):
        found = remembered(folder / f"{solution.name}.json", lambda: search(folder, solution))
        if found != "no fault found":
            sys.exit(f"{solution} must be right, but the search says: {found}")
        for i, mutant in enumerate(mutants_of(solution.read_text())[:MUTANTS[solution.suffix]]):
            source = folder / f"{solution.stem}_{i}{solution.suffix}"
            source.write_text(mutant.source)
            found = remembered(folder / f"{source.name}.json", lambda: search(folder, source))
            if isinstance(found, int):
                wrong.append((source, f"{solution.name}:{mutant.name}", found))
            else:
                others[found] += 1
    print(f"{len(wrong)} mutants give a wrong answer. Left out:",
          ", ".join(f"{count} {reason}" for reason, count in others.most_common()))
    return wrong


def stages_of_boards(pivot: Path, folder: Path) -> dict[str, str]:
    """The stage of each corpus board. The core ends with the first open 100x100 board."""
    require(pivot, "gen", "--corpus", folder / "corpus")
    stages: dict[str, str] = {}
    stage = "core"
    for path in sorted((folder / "corpus").glob("*.in")):
        cells = "".join(path.read_text().split("\n", 1)[1].split())
        stages.setdefault(cells, stage)
        if cells == "0" * 100 * 100:
            stage = "tail"
    return stages


def check(pivot: Path, folder: Path, source: Path, stages: dict[str, str]) -> str:
    done = run(pivot, "check", source, "--json", "--no-shrink", "--jobs", 1, cwd=folder)
    result = json.loads(done.stdout) if done.returncode in (0, 1) else {}
    if result.get("verdict") == "ok":
        return "missed"
    if "counterexample" not in result:
        sys.exit(f"pivot could not check {source}: {done.stdout}{done.stderr}")
    cells = "".join(str(cell) for row in result["counterexample"]["board"] for cell in row)
    return stages.get(cells, "volume")


def measure(pivot: Path, folder: Path, wrong: list[tuple[Path, str, int]]) -> None:
    stages = remembered(folder / "stages.json", lambda: stages_of_boards(pivot, folder))
    rows: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for source, name, first in wrong:
        stage = remembered(folder / f"{source.name}.json",
                           lambda: check(pivot, folder, source, stages))
        for row in [source.suffix, "all"] + ["rare"] * (first >= RARE):
            rows[row][stage] += 1
        if stage != "core":
            print(f"{stage}: {name}, wrong on random board {first + 1} ({source.name})")
    print(f"{'':6}{'wrong':>8}", *(f"{stage:>7}" for stage in STAGES))
    for row, counts in sorted(rows.items()):
        print(f"{row:6}{sum(counts.values()):8}", *(f"{counts[stage]:7}" for stage in STAGES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the mutants and the results")
    parser.add_argument("pivot", nargs="*", help="each pivot command to measure")
    asked = parser.parse_args()
    pivots = [Path(shutil.which(name) or parser.error(f"cannot run {name}")).resolve()
              for name in asked.pivot]
    inputs = digest(*HERE.glob("*.*"), *HERE.glob("solutions/*.*"))
    folder = asked.folder.resolve() / f"mutants-{inputs}"
    folder.mkdir(parents=True, exist_ok=True)
    remembered(folder / "prepared.json", lambda: prepare(folder))
    wrong = wrong_mutants(folder)
    for pivot in pivots:
        print(f"\n{pivot}")
        results = folder / f"pivot-{digest(pivot)}"
        results.mkdir(exist_ok=True)
        measure(pivot, results, wrong)


if __name__ == "__main__":
    main()
