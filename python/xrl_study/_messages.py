"""What is said while working: progress and warnings, on stderr."""

import inspect
import sys
import time
import warnings


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    """Warns at the caller's own line, however deep in this package the cause is found."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def brief(value: object) -> str:
    text = " ".join(repr(value).split())
    return text if len(text) <= 80 else f"{text[:77]}..."


class Progress:
    """One line that is redrawn in a terminal or a notebook, and an occasional line in a log."""

    def __init__(self, noun: str, total: int, *, shown: bool) -> None:
        self._noun, self._total, self._shown = noun, total, shown
        self._redraws = sys.stderr.isatty() or "ipykernel" in sys.modules
        self._started = self._advanced = time.monotonic()
        self._due = 0.0
        self._done = self._width = 0

    def advance(self) -> None:
        self._done += 1
        self._advanced = time.monotonic()

    def show(self, detail: str = "") -> None:
        now = time.monotonic()
        if not self._shown or now < self._due:
            return
        self._due = now + (0.2 if self._redraws else 5)
        line = f"{self._noun} {self._done + 1:,} of {self._total:,}{detail}{self._time_left(now)}"
        if self._redraws:
            print(f"\r{line:<{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
        else:
            say(line)

    def _time_left(self, now: float) -> str:
        if self._done == 0:
            return ""
        each = (self._advanced - self._started) / self._done
        left = each * (self._total - self._done) - min(each, now - self._advanced)
        return f", about {left / 60:.0f} min left" if left > 100 else f", about {max(left, 1):.0f} s left"

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
