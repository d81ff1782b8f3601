import sys

import gymnasium
import numpy as np
import pytest
from PIL import Image
from reading import recorded
from toy import Toy, drawn, first


@pytest.mark.parametrize("mode", [None, "human", "ansi"])
def test_the_wrong_render_mode_is_told_what_to_change(path, mode):
    with pytest.raises(ValueError, match=r'make\("FrozenLake-v1", render_mode="rgb_array"\).*frames=False'):
        recorded(gymnasium.make("FrozenLake-v1", render_mode=mode), first, path)


def test_an_environment_with_no_render_is_told_what_to_change(path):
    class Blind(Toy):
        render = gymnasium.Env.render

    with pytest.raises(ValueError, match=r"Have its render\(\) return an array"):
        recorded(Blind(), first, path)
    assert "frames" not in recorded(Blind(), first, path, frames=False).manifest
    assert recorded(Blind(), first, path, frames=lambda _: np.ones((5, 7))).frames().shape == (4, 5, 7, 3)


def test_a_missing_pygame_is_named(path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    with pytest.raises(ValueError, match="needs a library to draw itself: pygame"):
        recorded(drawn("CartPole-v1"), first, path)


def test_a_list_of_frames_gives_its_last(path):
    listed = recorded(gymnasium.make("CartPole-v1", render_mode="rgb_array_list"), first, path, max_steps=3)
    assert np.array_equal(listed.frames(), recorded(drawn("CartPole-v1"), first, path, max_steps=3).frames())


@pytest.mark.parametrize(
    ("frame", "pixel"),
    [
        (np.full((5, 7), 9, np.uint8), [9, 9, 9]),
        (np.full((5, 7, 1), 9), [9, 9, 9]),
        (np.full((5, 7, 3), [1, 0, 0.2]), [255, 0, 51]),
        (np.full((5, 7, 3), [200.0, 0, 1]), [200, 0, 1]),
        (np.full((5, 7, 4), [0, 0, 255, 51], np.uint8), [204, 204, 255]),
        (np.full((5, 7, 3), [1, 2, 3], np.uint8).transpose(2, 0, 1), [1, 2, 3]),
        (Image.new("RGB", (7, 5), "red").quantize(), [255, 0, 0]),
    ],
)
def test_any_kind_of_frame_becomes_rgb(path, frame, pixel):
    frames = recorded(Toy(draw=lambda _: frame), first, path).frames()
    assert frames.shape == (4, 5, 7, 3)
    assert (frames == pixel).all()


def test_frames_drawn_in_one_array_are_each_kept(path):
    canvas = np.zeros((5, 7, 3), np.uint8)
    file = recorded(Toy(draw=lambda step: canvas.fill(step) or canvas), first, path)
    assert file.frames()[:, 0, 0, 0].tolist() == [0, 1, 2, 3]


def test_huge_and_changing_frames_get_one_size(path):
    env = Toy(length=1, draw=lambda step: np.full((1500, 3000 // (step + 1), 3), 200, np.uint8))
    with pytest.warns(UserWarning, match="Frames change in size"):
        frames = recorded(env, first, path).frames()
    assert frames.shape == (2, 320, 640, 3)
    assert frames[:, 160, [10, 320], 0].tolist() == [[200, 200], [0, 200]]
