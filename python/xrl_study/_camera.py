"""Pictures of states, all RGB and of one size."""

import warnings
from typing import Any

import gymnasium
import numpy as np
from PIL import Image, ImageOps

from ._checks import Array, OfObservation, as_array
from ._environment import Environment
from ._messages import brief, warn

LONGEST_SIDE = 640
OTHER_WAYS = (
    "Or draw it yourself, with frames=lambda observation: picture, or pass frames=False to do without pictures."
)


def camera_for(environment: Environment, frames: bool | OfObservation) -> "Camera | None":
    if not isinstance(frames, bool) and not callable(frames):
        raise TypeError(f"frames= must be True, False or a function of the observation, not {brief(frames)}.")
    return None if frames is False else Camera(environment, None if frames is True else frames)


class Camera:
    def __init__(self, environment: Environment, draw: OfObservation | None) -> None:
        self.size = (0, 0)
        self._environment, self._draw = environment, draw
        self._first_size = (0, 0)
        self._warned = False
        self._float_scale: int | None = None
        if draw is None and environment.env.render_mode in ("human", "ansi", "ansi_list"):
            raise self._cannot_draw()

    def _cannot_draw(self) -> ValueError:
        env, name = self._environment.env, self._environment.name
        if env.render_mode != "rgb_array" and "rgb_array" in env.metadata.get("render_modes", ()):
            maker = f'gymnasium.make("{name}", ' if self._environment.base.spec else f"{name}("
            change = f'Make it with {maker}render_mode="rgb_array").'
        else:
            change = 'Have its render() return an array of height x width x 3 when render_mode="rgb_array".'
        return ValueError(f"{name} gives no pictures with render_mode={env.render_mode!r}. {change} {OTHER_WAYS}")

    def _render(self) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", ".*render")
                frame = self._environment.env.render()
        except (ImportError, gymnasium.error.DependencyNotInstalled) as error:
            raise ValueError(
                f"{self._environment.name} needs a library to draw itself: {error}. Install it. {OTHER_WAYS}"
            ) from error
        except Exception as error:
            if isinstance(error, NotImplementedError) or self._environment.env.render_mode is None:
                raise self._cannot_draw() from error
            raise
        if isinstance(frame, list) and self._environment.env.render_mode == "rgb_array_list":
            frame = frame[-1] if frame else self._environment.base.render()
        if frame is None or isinstance(frame, str):
            raise self._cannot_draw()
        return frame

    def take(self, observation: Any) -> Array:
        pixels = self._as_rgb(self._draw(observation) if self._draw else self._render())
        size = (pixels.shape[1], pixels.shape[0])
        if self.size == (0, 0):
            scale = min(1, LONGEST_SIDE / max(size))
            self._first_size, self.size = size, (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
        if size != self._first_size and not self._warned:
            self._warned = True
            warn(f"Frames change in size, from {self._first_size} to {size}. All are fitted into the first one's.")
        if size == self.size:
            # A copy, since an environment may draw each frame in the same array.
            return np.array(pixels, order="C")
        picture = Image.fromarray(pixels)
        if size == self._first_size:
            return np.asarray(picture.resize(self.size, Image.Resampling.LANCZOS))
        return np.asarray(ImageOps.pad(picture, self.size, Image.Resampling.LANCZOS))

    def _as_rgb(self, frame: Any) -> Array:
        pixels = as_array(frame.convert("RGBA") if isinstance(frame, Image.Image) else frame)
        shape = pixels.shape
        if pixels.ndim == 2:
            pixels = pixels[:, :, None]
        elif pixels.ndim == 3 and shape[2] not in (1, 3, 4) and shape[0] in (1, 3, 4):
            pixels = np.moveaxis(pixels, 0, 2)
        if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or not pixels.size or pixels.dtype.kind not in "biuf":
            source = "frames" if self._draw else "env.render"
            raise ValueError(f"{source} gave {pixels.dtype} of shape {shape}, but a picture is height x width x 3.")
        if pixels.dtype != np.uint8:
            # Floats run to 1 or to 255. Once they are seen to pass 1, a dark frame is not taken for the other kind.
            if pixels.dtype.kind in "iu" or np.nanmax(pixels) > 1.5:
                self._float_scale = 1
            pixels = np.nan_to_num(pixels * float(self._float_scale or 255)).clip(0, 255).round().astype(np.uint8)
        if pixels.shape[2] == 4:
            opacity = pixels[:, :, 3:] / 255
            return np.asarray((pixels[:, :, :3] * opacity + 255 * (1 - opacity)).round(), np.uint8)
        return pixels if pixels.shape[2] == 3 else pixels.repeat(3, axis=2)
