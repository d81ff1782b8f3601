"""A file that gets its name only when it is whole and on disk."""

import os
import secrets
from pathlib import Path


class PendingFile:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser()
        self._target = self.path.resolve()
        if self._target.exists() and not self._target.is_file():
            raise ValueError(f"{self.path} is not a file. Name the file to write.")
        if not self._target.parent.is_dir():
            raise FileNotFoundError(f"{self.path} cannot be written: there is no folder {self._target.parent}.")
        self._temporary = self._target.with_name(f"xrl-{secrets.token_hex(6)}.partial")
        self.file = self._temporary.open("xb")

    def keep(self, *, marked: str = "") -> Path:
        """`marked` goes into the name, so that a file which has the plain name stays."""
        if marked:
            self.path = self._target = self._target.with_suffix(f".{marked}{self._target.suffix}")
        self.file.flush()
        os.fsync(self.file.fileno())
        self.file.close()
        self._temporary.replace(self._target)
        return self.path

    def __enter__(self) -> "PendingFile":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.file.close()
        finally:
            self._temporary.unlink(missing_ok=True)
