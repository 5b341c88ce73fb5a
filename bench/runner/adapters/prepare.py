"""prepare.py FILE FOLDER: checks the syntax, copies the local modules and tries the top level.

toolchains/script.c says what it prints.
"""
import ast
import io
import os
import re
import resource
import signal
import sys
import traceback
from typing import Dict, Iterator, List, Optional, Union

from pivot_copies import Copies
from pivot_runner import Runner, Source, load, read_copy, use_copies


def imported_names(text: Union[str, bytes], package: str) -> Iterator[str]:
    try:
        nodes = ast.walk(ast.parse(text))
    except (SyntaxError, ValueError):
        return  # it is reported if the module is really imported
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parent = package.rsplit(".", node.level - 1)[0] if node.level else ""
            for alias in node.names:
                yield ".".join(filter(None, [parent, node.module, alias.name]))


def copy_module(copies: Copies, name: str, seen: Dict[str, Optional[List[str]]]) -> List[str]:
    """Copies it and all that it imports. Returns its folders, if it is a local package."""
    if name not in seen:
        parent = name.rpartition(".")[0]
        record = copies.find(name, copy_module(copies, parent, seen) if parent else sys.path)
        seen[name] = record[3] if record else None
        if record and record[2]:
            print("uncopied" if record[4] is None else "copied", record[2], end="\0")
            for imported in imported_names(record[4] or "", name if record[3] else parent):
                copy_module(copies, imported, seen)
    return seen[name] or []


def try_runner() -> None:
    if sys.version_info[:2] < (3, 8):
        sys.exit("This is Python %d.%d." % sys.version_info[:2])
    source = Source("pivot_test.py", "def solution(board): return len(board)")
    runner = Runner(source, load(source))
    runner.handle(b"pool 1 10", io.BytesIO(b"2 2\n00\n00\n"))
    for request in b"check 0 1", b"run 0 1 1":
        reply = runner.handle(request, io.BytesIO())
        if not reply.endswith(" 1 2"):
            sys.exit("A test solution got the reply: " + reply)
    name = sys.implementation.name.replace("cpython", "CPython").replace("pypy", "PyPy")
    print(f"\0program {sys.executable}\0ready {name} {sys.version.split()[0]}", end="\0")


def cause_of(error: Exception) -> str:
    """The first line of a build error (toolchains/build_causes.h), or nothing."""
    if isinstance(error, TabError):
        return "cause: its indentation mixes tabs and spaces; use only spaces\n"
    if (isinstance(error, SyntaxError) and re.match("invalid (non-printable )?char", error.msg)
            and re.search("[\u00a0\u200b\u3000]", (error.text or "").partition("#")[0])):
        return ("cause: it has a special space, as code copied from a web page may; "
                "replace it by an ordinary one\n")
    return ""


def try_top_level(source: Source, copies: Copies, folder: str) -> None:
    """Only running it shows all that it imports, and what is skipped. A fault shows again later."""
    signal.alarm(5)
    if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (6 << 30, 6 << 30))
    os.chdir(folder)
    records = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(1, 2)
    load(source)
    for sentence in source.skipped:
        os.write(records, f"remark {sentence}\0".encode())
    for name in imported_names(source.text, ""):
        copy_module(copies, name, {})


def main(path: str, folder: str) -> None:
    try_runner()
    source, copies = Source(path, read_copy(folder)), use_copies(folder)
    try:
        compile(source.text, path, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = "".join(traceback.format_exception_only(type(error), error))
        print("error", cause_of(error) + message.rstrip(), end="\0")
        return
    sys.path[0] = os.path.dirname(path)
    seen: Dict[str, Optional[List[str]]] = {}
    for name in imported_names(source.text, ""):
        copy_module(copies, name, seen)
    sys.stdout.flush()
    child = os.fork()
    if child == 0:
        try:
            try_top_level(source, copies, folder)
        finally:
            os._exit(0)
    os.waitpid(child, 0)


main(*sys.argv[1:])
