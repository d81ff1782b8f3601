import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from reading import recorded
from room import Room, follow_the_wall
from toy import TAXI, Toy, first


def test_a_linear_agents_saliency_is_its_weights_times_the_spread(path):
    weights = np.array([3, 0, 1])
    env = Toy(spaces.Box(-np.inf, np.inf, (3,), np.float64), length=20)
    file = recorded(env, first, path, episodes=3, q_values=lambda o: [weights @ o, -np.inf], saliency=True)
    variance = np.concatenate([file.array("features", n)[:-1] for n in range(3)]).var(0)
    assert file.manifest["saliency"] == {"over": "features"}
    assert np.allclose(file.array("saliency", 0), 0.5 * weights**2 * variance)


def test_a_decoded_state_is_changed_one_feature_at_a_time(path):
    env = gymnasium.make(TAXI)

    def by_column(state):
        return list(env.unwrapped.decode(state))[1]

    file = recorded(env, by_column, path, episodes=10, max_steps=2, saliency=True, frames=False)
    assert file.array("saliency").tolist() == [[0, 1, 0, 0]] * 2


@pytest.mark.parametrize(
    ("shape", "picture"),
    [
        ((42, 84), lambda o: o),
        ((42, 84, 3), lambda o: o[..., 0]),
        ((4, 42, 84), lambda o: o[-1]),
        ((2, 42, 84, 3), lambda o: o[-1, ..., 0]),
    ],
)
def test_the_spot_that_an_agent_looks_at_is_the_brightest(path, shape, picture):
    env = Toy(spaces.Dict(view=spaces.Box(0, 255, shape, np.uint8), word=spaces.Text(3)), length=1)
    file = recorded(
        env,
        first,
        path,
        q_values=lambda o: [picture(o["view"])[12:14, 66:68].std(), 0],
        frames=lambda o: picture(o["view"]),
        saliency=True,
    )
    assert file.manifest["saliency"] == {"over": "frame", "width": 17, "height": 8}
    grid = file.array("saliency").reshape(8, 17)
    assert np.unravel_index(grid.argmax(), grid.shape) == (12 * 8 // 42, 67 * 17 // 84)
    assert grid[:, :8].max() == 0


def test_a_view_that_is_not_the_frame_is_refused(path):
    with pytest.raises(ValueError, match="no picture of the frame"):
        recorded(Room(), follow_the_wall, path, saliency=True)
    env = Toy(spaces.Box(0, 255, (56, 56, 3), np.uint8), draw=lambda _: np.eye(64))
    with pytest.raises(ValueError, match="not the view that the frames show"):
        recorded(env, first, path, saliency=True)
    with pytest.raises(ValueError, match="not the numbers of"):
        recorded(Toy(), first, path, features=lambda o: o[::-1], saliency=True)


def test_a_function_of_ones_own_is_stored(path):
    assert recorded(Toy(), first, path, saliency=lambda _: [1, 2]).array("saliency")[0].tolist() == [1, 2]
    file = recorded(Toy(), first, path, saliency=lambda _: np.ones((1, 420, 210)))
    assert file.manifest["saliency"] == {"over": "frame", "width": 42, "height": 84}
    for values, message in (([1, -2], "absolute"), ([1, 2, 3], "one number for each feature")):
        with pytest.raises(ValueError, match=message):
            recorded(Toy(), first, path, saliency=lambda _, values=values: values)
