"""The zip of a recording, written a piece at a time and within the reader's limits."""

import json
import zipfile
from typing import IO, Any, NamedTuple

import numpy as np

from . import _limits
from ._checks import Array

PIECE_OF_FRAMES_BYTES = 8_000_000
MOST_FRAMES_IN_PIECE = 64
MANIFEST_ROOM = 5_000_000
DIRECTORY_ENTRY_BYTES = 80


class Mark(NamedTuple):
    pieces: int
    offset: int
    array_bytes: int


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._zip = zipfile.ZipFile(file, "w")
        self._array_bytes = 0
        self.reserved_bytes = 0
        """Room for pieces that are written last."""

    def add(self, name: str, array: Array) -> None:
        check_piece_size(array.nbytes)
        if "/frames/" not in name and not name.endswith("/saliency"):
            self._array_bytes += array.nbytes
        self._write(name, array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes())
        pieces = len(self._zip.filelist)
        size = self._file.tell() + pieces * DIRECTORY_ENTRY_BYTES + MANIFEST_ROOM + self.reserved_bytes
        if size > _limits.FILE_BYTES or self._array_bytes > _limits.ARRAY_BYTES:
            raise _limits.TooLargeError("A recording holds at most 1 GB.")
        if pieces + (_limits.EPISODES if self.reserved_bytes else 0) >= _limits.PIECES:
            raise _limits.TooLargeError(f"A recording holds at most {_limits.PIECES:,} pieces.")

    def _write(self, name: str, content: bytes) -> None:
        # ZipInfo's fixed date makes the same play give the same file.
        self._zip.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, compresslevel=4)

    def mark(self) -> Mark:
        return Mark(len(self._zip.filelist), self._zip.start_dir, self._array_bytes)

    def go_back(self, mark: Mark) -> None:
        """Forgets every piece that was added after the mark."""
        for piece in self._zip.filelist[mark.pieces :]:
            self._zip.NameToInfo.pop(piece.filename, None)
        del self._zip.filelist[mark.pieces :]
        self._zip.start_dir, self._array_bytes = mark.offset, mark.array_bytes
        self._file.seek(mark.offset)
        self._file.truncate()

    def finish(self, manifest: dict[str, Any]) -> None:
        self._write("manifest.json", json.dumps(manifest, allow_nan=False, ensure_ascii=False).encode())
        self._zip.close()

    def __enter__(self) -> "Archive":
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()


def check_piece_size(size: int) -> None:
    if size > _limits.PIECE_BYTES:
        raise _limits.TooLargeError(f"An array of one episode holds at most {_limits.PIECE_BYTES // 10**6} MB.")


def frames_per_piece(width: int, height: int) -> int:
    return max(1, min(MOST_FRAMES_IN_PIECE, PIECE_OF_FRAMES_BYTES // (width * height * 3)))


class Film:
    """The frames of one episode."""

    def __init__(self, archive: Archive, episode: int) -> None:
        self._archive, self._episode = archive, episode
        self._waiting: list[Array] = []
        self._previous: Array | None = None
        self._pieces = 0

    def add(self, frame: Array) -> None:
        self._waiting.append(frame if self._previous is None else frame ^ self._previous)
        self._previous = frame
        if len(self._waiting) == frames_per_piece(frame.shape[1], frame.shape[0]):
            self.flush()

    def flush(self) -> None:
        if self._waiting:
            self._archive.add(f"{self._episode}/frames/{self._pieces}", np.stack(self._waiting))
            self._waiting, self._previous = [], None
            self._pieces += 1
