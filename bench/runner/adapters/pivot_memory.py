"""The memory that a Python solution needs.

tracemalloc is exact, but it is slow and does not see the stack. So each board is first solved
without it, and the growth of the resident memory counts if it is large enough to be measured.
"""
import gc
import os
import re
import resource
import tracemalloc
from typing import Callable, Dict, TypeVar

T = TypeVar("T")

# Resident growth counts above the first, and spares the tracing above the second.
MEASURABLE, LARGE = 512 << 10, 4 << 20


def status() -> Dict[bytes, int]:
    with open("/proc/self/status", "rb") as file:
        sizes = re.findall(rb"(\w+):\s+(\d+) kB", file.read())
    return {name: 1024 * int(kib) for name, kib in sizes}


def own_bytes(sizes: Dict[bytes, int]) -> int:
    return sizes[b"RssAnon"] + sizes[b"RssShmem"]


def resident_growth(solve: Callable[[], object]) -> int:
    before = status()[b"RssAnon"]
    solve()
    after = status()
    return max(0, after[b"VmHWM"] - after[b"RssFile"] - before)


def reserved_growth(solve: Callable[[], object]) -> int:
    """Unlike the resident memory, this has the pages of an array that are never touched."""
    before = status()[b"VmSize"]
    solve()
    return status()[b"VmPeak"] - before


def traced_peak(solve: Callable[[], object]) -> int:
    gc.collect()  # this empties the lists of objects that Python keeps for reuse
    tracemalloc.start()
    solve()
    return tracemalloc.get_traced_memory()[1]


def in_child(measure: Callable[[Callable[[], object]], int], solve: Callable[[], object]) -> int:
    """-1 if the solution fails, or starts other processes."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            me, size = os.getpid(), measure(solve)
            if os.getpid() == me and not has_had_children():
                os.write(writing, b"%d" % size)
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    os.write(writing, b" ")  # so that reading cannot block
    message = os.read(reading, 64).strip()
    os.close(reading)
    os.close(writing)
    return int(message or -1)


def has_had_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss > 0
    return True


class Meter:
    loaded = 0  # what the file's top level keeps

    def load(self, load: Callable[[], T]) -> T:
        before = own_bytes(status())
        tracemalloc.start()
        solution = load()
        gc.collect()
        traced = tracemalloc.get_traced_memory()[0]
        resident = own_bytes(status()) - before - tracemalloc.get_tracemalloc_memory()
        tracemalloc.stop()
        self.loaded = max(traced, resident if resident > LARGE else 0)
        return solution

    def need(self, solve: Callable[[], object]) -> int:
        grown = in_child(resident_growth, solve)
        if grown > LARGE and in_child(reserved_growth, solve) < grown + LARGE:
            return self.loaded + grown
        traced = in_child(traced_peak, solve)
        if grown < 0 or traced < 0:
            return -1
        return self.loaded + max(traced, grown if grown > MEASURABLE else 0)
