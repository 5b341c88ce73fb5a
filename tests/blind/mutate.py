"""Changes one token of a C, C++ or Python source at a time."""
import random
import re
from typing import Iterator, NamedTuple

TOKEN = re.compile(r"""(/\*.*?\*/|//[^\n]*|\#[^\n]*|"[^"\n]*"|^(?:import|from)\ [^\n]*)
                       |\w+|&&|\|\||[-+<>=!]=|\+\+|--|->|\S""", re.S | re.M | re.X)

# Each token may become another of its group.
GROUPS = [group.split() for group in (
    "< <=", "> >=", "== !=", "== <=", "== >=", "+ -", "* +", "/ %", "+= =", "&& ||", "and or",
    "true false", "True False", "break continue", "min max", "popleft pop",
    "x y", "x1 x2", "y1 y2", "x1 y1", "x2 y2", "dx dy", "nx ny", "tx ty", "qx qy", "i j", "n m",
    "r c", "r r2", "c c2", "dr dc", "cr cc", "mr mc", "tr tc", "sr sc", "dir back next",
    "a b", "c d", "a na", "b nb", "c nc", "d nd", "head tail", "front rear", "flat tall")]


class Mutant(NamedTuple):
    name: str  # line:column, and the change
    source: str


def replacements(token: str, words: set[str]) -> Iterator[str]:
    if token.isdigit():
        number = int(token)
        yield from (str(number + 1), str(number - 1) if number else "(-1)")
        if number >= 100:
            yield from (str(number // 2), str(number // 10))
    elif token in ("!", "not"):
        yield ""
    for group in GROUPS:
        if token in group:
            is_name = token.isidentifier() and token not in ("break", "continue")
            yield from (other for other in group
                        if other != token and (other in words or not is_name))


def mutants_of(source: str) -> list[Mutant]:
    """All of them, in a random order that is the same in every run."""
    tokens = [match for match in TOKEN.finditer(source) if not match[1]]
    words = {match[0] for match in tokens} | {"and", "or", "min", "max", "pop"}
    mutants = []
    for match in tokens:
        before, after = source[:match.start()], source[match.end():]
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        for other in replacements(match[0], words):
            mutants.append(Mutant(f"{line}:{column} '{match[0]}' to '{other}'",
                                  before + other + after))
    random.Random(1).shuffle(mutants)
    return mutants
