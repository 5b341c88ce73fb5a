"""Imports local modules from copies, so that editing them during a run changes nothing.

The copies are records in one file that all processes of the run share. Whoever first needs a module
appends it, and the first record wins.
"""
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from typing import Any, List, Optional, Tuple

# The name, where it was looked for, its file, its folders if it is a package, and its text.
Record = Tuple[str, List[str], Optional[str], Optional[List[str]], Optional[bytes]]


class Loader(SourceFileLoader):
    text = b""

    def get_code(self, fullname: str) -> Any:
        return compile(self.text, self.path, "exec")


def is_installed(path: str) -> bool:
    return path.startswith(os.path.dirname(os.__file__) + "/") or "-packages/" in path


class Copies:
    def __init__(self, folder: str) -> None:
        self.path = folder + "/modules"
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def records(self, name: str) -> List[Record]:
        found = []
        with open(self.path, "rb") as file:
            try:
                while True:
                    found.append(marshal.load(file))
            except EOFError:
                return [record for record in found if record[0] == name]

    def find(self, name: str, places: List[str]) -> Optional[Record]:
        known = self.records(name)
        for record in known:
            if record[1] == places:
                return record
        spec = PathFinder().find_spec(name.rpartition(".")[2], places)
        if not spec:
            return known[0] if known else None
        folders = spec.submodule_search_locations and list(spec.submodule_search_locations)
        if is_installed(spec.origin or (folders or [""])[0]):
            return None
        for record in known:
            if record[2] == spec.origin:
                return record
        text = spec.loader.get_data(spec.loader.path) if isinstance(
            spec.loader, SourceFileLoader) else None
        with open(self.path, "ab") as file:
            file.write(marshal.dumps((name, places, spec.origin, folders, text)))
        return self.find(name, places)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Optional[ModuleSpec]:
        record = self.find(name, [str(place) for place in (sys.path if path is None else path)])
        if not record or (record[2] and record[4] is None):
            return None  # it is installed, or compiled
        loader = Loader(name, record[2]) if record[2] else None
        spec = ModuleSpec(name, loader, origin=record[2])
        spec.submodule_search_locations = record[3]
        if loader:
            loader.text, spec.has_location = record[4] or b"", True
        return spec
