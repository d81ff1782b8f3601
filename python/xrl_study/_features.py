"""The named numbers that describe each state."""

from collections.abc import Mapping, Sequence
from typing import Any

from . import _checks, _limits
from ._checks import Array, OfObservation
from ._environment import Environment
from ._known_names import known_names
from ._layout import Layout, layouts_of
from ._messages import counted

MOST_BY_DEFAULT = 128


class Features:
    def __init__(self, environment: Environment, given: Sequence[str] | OfObservation | None) -> None:
        self.names: list[str] = []
        self.layout: Layout | None = None
        """Set if the features are the observation's own numbers."""
        self._named = False
        self._keys: list[str] = []
        self._read: OfObservation
        space, base = environment.plain_space, environment.base
        if callable(given):
            self._read = given
        elif given is None:
            layout = layouts_of(space, base, MOST_BY_DEFAULT)[0]
            if not layout.complete and hasattr(base, "agent_pos") and hasattr(base, "agent_dir"):
                self._read = lambda _: _minigrid_features(base)
            else:
                self._use(layout, list(known_names(environment).features) or layout.names)
        else:
            names = _checks.names(given, "features=", _limits.FEATURES)
            layouts = [*layouts_of(space, base, MOST_BY_DEFAULT), *layouts_of(space, base, _limits.FEATURES)]
            fitting = [layout for layout in layouts if len(layout.names) == len(names)]
            if fitting:
                self._use(fitting[0], names)
            elif not names:
                self._read = lambda _: []
            else:
                raise ValueError(
                    f"features= has {counted(len(names), 'name')}, but the observation has "
                    f"{counted(len(layouts[0].names) or len(layouts[-1].names), 'number')} to name, pictures and text "
                    'aside. To choose your own, pass a function: features=lambda observation: {"height": ...}.'
                )

    def _use(self, layout: Layout, names: list[str]) -> None:
        self.layout, self.names, self._read, self._named = layout, names, layout.read, True

    def of(self, observation: Any) -> Array:
        given = self._read(observation)
        if hasattr(given, "_asdict"):
            given = given._asdict()
        if not self._named:
            self._named = True
            if isinstance(given, Mapping):
                self._keys = list(given)
                names = self._keys
            else:
                names = [f"feature {index}" for index in range(_checks.numbers(given, "features").size)]
            self.names = _checks.names(names, "features", _limits.FEATURES)
        if isinstance(given, Mapping):
            if given.keys() != set(self._keys):
                raise ValueError(f"features gave {list(given)} after {self.names}, but must keep to its names.")
            given = [_checks.row(given[key], f"features[{key!r}]", 1, "feature")[0] for key in self._keys]
        return _checks.row(given, "The observation" if self.layout else "features", len(self.names), "feature")


def _minigrid_features(base: Any) -> dict[str, Any]:
    x, y = base.agent_pos
    return {"x": x, "y": y, "direction": base.agent_dir, "carrying": getattr(base, "carrying", None) is not None}
