"""Serves a Python solution over the runner protocol (bench/runner/protocol.h).

    pivot_runner.py FILE FOLDER    FOLDER has the copies of FILE and of its modules
"""
import __future__
import ast
import gc
import operator
import os
import signal
import sys
import time
import types
from typing import Any, BinaryIO, Callable, Dict, List, NoReturn, Optional, Tuple

from pivot_copies import Copies

METER = None
IS_CPYTHON = sys.implementation.name == "cpython"  # PyPy has no tracemalloc and no gc.freeze
if "PIVOT_MEMORY" in os.environ and IS_CPYTHON:
    import pivot_memory
    METER = pivot_memory.Meter()

Board = List[List[int]]
Solution = Callable[[Board], object]


class Fault(Exception):
    """A fault, in the words of the protocol."""


class CalledWithoutInput(BaseException):
    """Ends a top-level statement that gives the solution a board which was never read."""


class Source:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self.skipped: List[str] = []  # a sentence for each statement of the top level

    def describe(self, error: BaseException) -> str:
        """The exception, and the last line of this file that it passed through."""
        words = f"{type(error).__name__}: {error}"[:400].rstrip(": ")
        number = 0
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path:
                number = trace.tb_lineno
            trace = trace.tb_next
        lines = self.text.split("\n")
        if 0 < number <= len(lines):
            words += f"\nat line {number}: {lines[number - 1].strip()[:200]}"
        return words


def read_copy(folder: str) -> str:
    """Korean editors save as CP949, often without declaring it."""
    with open(folder + "/source", "rb") as file:
        data = file.read()
    for encoding in ("utf-8-sig", "cp949", "latin-1"):
        try:
            return data.decode(encoding).replace("\r\n", "\n")
        except UnicodeDecodeError:
            continue
    raise AssertionError("latin-1 decodes everything")


class Guard:
    """Stands in for the solution in a file whose input is missing, until the file has loaded. A
    wrapper that the file puts around it reaches the real one afterwards."""

    loading = True

    def __init__(self, real: Callable[..., object]) -> None:
        self.real = real

    def __call__(self, *arguments: object, **named: object) -> object:
        if Guard.loading:
            raise CalledWithoutInput
        return self.real(*arguments, **named)


def new_module(path: str) -> Dict[str, Any]:
    """It has the name that an import would give it, which pickles and caches keep."""
    name, extension = os.path.splitext(os.path.basename(path))
    if extension != ".py" or "." in name or name in sys.modules:
        name = "pivot_contestant"
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    return module.__dict__


def allow_workers(text: str) -> None:
    """From Python 3.14 a Pool's workers start afresh, and could not import a post or our copy. So
    they fork, as at the judge. Any that still start afresh must not run this program again."""
    vars(sys.modules["__main__"]).pop("__file__", None)
    uses_pool = "multiprocessing" in text or "ProcessPool" in text
    if sys.version_info >= (3, 14) and uses_pool and "set_start_method" not in text:
        import multiprocessing
        multiprocessing.set_start_method("fork", force=True)


def set_input(path: str) -> None:
    opened = os.open(path, os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0, inheritable=False)
        os.close(opened)


def may_come_from_skipping(error: BaseException, whole: ast.Module) -> bool:
    if isinstance(error, NameError):
        return any(isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
                   and repr(node.id) in str(error) for node in ast.walk(whole))
    return not isinstance(error, ImportError)


def reason_to_skip(error: BaseException, source: Source, whole: ast.Module) -> str:
    """Raises a fault unless the error comes from a program around the solution."""
    if isinstance(error, (EOFError, OSError)):
        return "reads input or a file that is not there"
    if isinstance(error, SystemExit):
        return "ends the program"
    if isinstance(error, CalledWithoutInput):
        return "calls `solution` after that"
    if source.skipped and may_come_from_skipping(error, whole):
        return f"then raises {type(error).__name__}"
    verdict = "memory" if isinstance(error, MemoryError) else "build-error"
    raise Fault(f"{verdict} the file fails while it loads: {source.describe(error)}") from None


def load(source: Source) -> Solution:
    """Runs the top level as an import does, but goes on past what reads input or exits."""
    names = new_module(source.path)
    allow_workers(source.text)
    whole = ast.parse(source.text, source.path)
    flags = compile(whole, source.path, "exec").co_flags & __future__.annotations.compiler_flag

    set_input("/")  # reading a folder fails, where an empty file would give an empty text
    Guard.loading = True
    for statement in whole.body:
        try:
            exec(compile(ast.Module([statement], []), source.path, "exec", flags), names)
        except BaseException as error:
            reason = reason_to_skip(error, source, whole)
            source.skipped.append(f"Line {statement.lineno} {reason}, and is skipped.")
        found = names.get("solution")
        if source.skipped and callable(found) and not isinstance(found, Guard):
            names["solution"] = Guard(found)
    Guard.loading = False
    set_input(os.devnull)
    os.set_inheritable(0, True)

    if isinstance(names.get("solution"), Guard):
        names["solution"] = names["solution"].real
    if not callable(names.get("solution")):
        raise Fault("build-error it defines no function `solution`")
    solution: Solution = names["solution"]
    return solution


def has_threads() -> bool:
    """A forked child would lack them."""
    return "threading" in sys.modules and sys.modules["threading"].active_count() > 1


def whole_number(value: Any) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if hasattr(value, "__index__") and not isinstance(value, bool):
        return max(-2**62, min(2**62, operator.index(value)))
    if value is None:
        raise Fault("no-answer it returned None")
    raise Fault(f"no-answer it returned {value!r:.80}, which is not a whole number")


def call(source: Source, solution: Solution, board: Board) -> Tuple[int, int]:
    """The answer and the nanoseconds."""
    copy = [row[:] for row in board]
    me = os.getpid()
    try:
        start = time.perf_counter_ns()
        value = solution(copy)
        ns = time.perf_counter_ns() - start
    except SystemExit as leaving:
        raise Fault(f"no-answer it called exit({leaving.code}) and never returned") from None
    except MemoryError as error:
        raise Fault(f"memory {source.describe(error)}") from None
    except BaseException as error:
        raise Fault(f"crash {source.describe(error)}") from None
    finally:
        if os.getpid() != me:
            os._exit(0)  # the solution forked, and both came back
    return whole_number(value), ns


def end_as(status: int) -> NoReturn:
    """The child's ending becomes the runner's own, and the harness describes it."""
    if os.WIFSIGNALED(status):
        if os.WTERMSIG(status) != signal.SIGKILL:
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        os.kill(os.getpid(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))


def flush_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # the solution has closed or replaced it


class Runner:
    def __init__(self, source: Source, solution: Solution) -> None:
        self.source, self.solution = source, solution
        self.pool: List[Board] = []
        self.ns = self.peak_kib = 0
        self.answers: List[int] = []
        self.figures: List[int] = []

    def read_pool(self, text: bytes) -> None:
        words = iter(text.split())
        self.pool = []
        for rows, _ in zip(words, words):
            self.pool.append([[cell - 48 for cell in next(words)] for _ in range(int(rows))])

    def run(self, boards: List[Board], rounds: int) -> None:
        for _ in range(rounds):
            for i, board in enumerate(boards):
                try:
                    answer, ns = call(self.source, self.solution, board)
                    if i == len(self.answers):
                        self.answers.append(answer)
                    first = self.answers[i]
                    if answer != first:
                        raise Fault(f"wrong {first} {answer} it answered {first}, "
                                    f"and {answer} when called again")
                except Fault:
                    del self.answers[i:]
                    raise
                self.ns += ns

    def time_each(self, boards: List[Board]) -> None:
        for board in boards:
            answer, ns = call(self.source, self.solution, board)
            self.answers.append(answer)
            self.figures.append(ns)
            self.ns += ns

    def measure_memory(self, board: Board) -> None:
        assert METER
        copy = [row[:] for row in board]
        self.figures.append(METER.need(lambda: self.solution(copy)))
        say("working")

    def answer_as_child(self, board: Board, pipe: int) -> NoReturn:
        try:
            message = "%d %d" % call(self.source, self.solution, board)
        except Fault as fault:
            message = f"!{fault}"
        flush_output()
        os.write(pipe, message.encode(errors="replace")[:4000])
        os._exit(0)

    def check(self, board: Board) -> None:
        if has_threads():
            say("spent")
            self.run([board], 1)
            return
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            self.answer_as_child(board, writing)
        _, status, usage = os.wait4(child, 0)
        os.write(writing, b" ")  # so that reading cannot block
        message = os.read(reading, 4096).decode(errors="replace").strip()
        os.close(reading)
        os.close(writing)
        self.peak_kib = max(self.peak_kib, usage.ru_maxrss)
        if not message:
            end_as(status)
        if message.startswith("!"):
            raise Fault(message[1:])
        answer, ns = map(int, message.split())
        self.answers.append(answer)
        self.ns += ns

    def handle(self, request: bytes, requests: BinaryIO) -> str:
        verb, *words = request.split()
        first, count, *rounds = map(int, words)
        self.ns, self.peak_kib, self.answers, self.figures = 0, 0, [], []
        fault: Optional[Fault] = None
        try:
            if verb == b"pool":
                self.read_pool(requests.read(count))
                if IS_CPYTHON:
                    gc.freeze()  # the pool is not the solution's garbage to walk through
            elif verb == b"run":
                self.run(self.pool[first:first + count], rounds[0])
            elif verb == b"each":
                self.time_each(self.pool[first:first + count])
            else:
                for board in self.pool[first:first + count]:
                    (self.measure_memory if verb == b"memory" else self.check)(board)
        except Fault as found:
            fault = found
        if self.figures:
            say(" ".join(["figures", *map(str, self.figures)]))
        parts = [self.ns, self.peak_kib, len(self.answers), *self.answers, fault or ""]
        return " ".join(["done", *map(str, parts)]).rstrip()


def say(line: str) -> None:
    flush_output()
    data = line.replace("\n", "\t").replace("\0", " ").encode(errors="replace") + b"\n"
    while data:
        data = data[os.write(4, data):]


def serve(source: Source) -> None:
    requests = os.fdopen(3, "rb")
    try:
        runner = Runner(source, METER.load(lambda: load(source)) if METER else load(source))
    except Fault as fault:
        say(f"done 0 0 0 {fault}")
        return
    say("pivot-runner 1 solution each" + (" memory" if METER and not has_threads() else ""))
    for request in requests:
        say(runner.handle(request, requests))


def use_copies(folder: str) -> Copies:
    # numba would cache the code of our copy beside the user's file, which may have changed since.
    os.environ["NUMBA_CACHE_DIR"] = folder
    return Copies(folder)


if __name__ == "__main__":
    use_copies(sys.argv[2])
    if "PIVOT_NO_COLLECTOR" in os.environ and IS_CPYTHON:  # PyPy would free nothing
        gc.disable()
    serve(Source(sys.argv[1], read_copy(sys.argv[2])))
