import ale_py
import gymnasium
import numpy as np
import pytest
import torch
from gymnasium import spaces
from gymnasium.wrappers import FrameStackObservation, TransformObservation
from PIL import Image
from reading import recorded, tabulated
from stable_baselines3 import A2C, DQN, PPO, SAC
from stable_baselines3.common.atari_wrappers import EpisodicLifeEnv, MaxAndSkipEnv
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import DummyVecEnv, VecFrameStack, VecNormalize
from toy import Toy, drawn

gymnasium.register_envs(ale_py)
SMALL_CNN = {"buffer_size": 1, "policy_kwargs": {"features_extractor_kwargs": {"features_dim": 8}}, "seed": 1}


def test_a_saved_dqn_gives_its_action_values(path):
    env = gymnasium.make("CartPole-v1")
    DQN("MlpPolicy", env, buffer_size=1, seed=1).save(path.with_name("model"))
    model = DQN.load(path.with_name("model"))
    file = recorded(env, model, path, frames=False, saliency=True)
    q = model.q_net(torch.tensor(file.array("features")[:-1])).detach().numpy()
    assert np.allclose(file.array("q"), q, atol=1e-6)
    assert np.array_equal(file.array("actions"), q.argmax(1))
    assert file.array("saliency").min() > 0


@pytest.mark.parametrize(
    ("algorithm", "space"),
    [(A2C, spaces.Discrete(3)), (PPO, spaces.MultiDiscrete([2, 3])), (PPO, spaces.MultiBinary(2))],
)
def test_an_actor_gives_the_probability_of_each_action(path, algorithm, space):
    env = Toy(spaces.Dict(a=spaces.Discrete(3), b=spaces.Box(0, 1, (2,))), space)
    model = algorithm("MultiInputPolicy", env, seed=1, policy_kwargs={"ortho_init": False})
    file = recorded(env, model, path, saliency=True)
    batch, _ = model.policy.obs_to_tensor(env.seen[0])
    _, log_probability, _ = model.policy.evaluate_actions(batch, torch.tensor(np.array(env.taken[:1])).float())
    stored = file.array("probabilities")[0]
    assert stored[file.array("actions")[0]] == pytest.approx(log_probability.exp().item(), 1e-5)
    assert stored.argmax() == file.array("actions")[0]


def test_sac_is_recorded(path):
    env = gymnasium.make("Pendulum-v1")
    with pytest.warns(UserWarning, match="continuous"):
        file = recorded(env, SAC("MlpPolicy", env, buffer_size=1), path, max_steps=5, frames=False, saliency=True)
    assert "probabilities" not in file.manifest
    assert file.array("saliency").max() > 0


def test_a_vec_normalize_is_frozen_and_true_values_are_stored(path):
    vec = VecNormalize(make_vec_env("CartPole-v1"))
    model = A2C("MlpPolicy", vec, seed=1).learn(50)
    mean, inner = vec.obs_rms.mean.copy(), vec.venv.envs[0]
    file = recorded(vec, model, path, episodes=2, saliency=True)

    env = drawn("CartPole-v1")
    observations = [env.reset(seed=2)[0]]
    for _ in range(file.episodes[1]["steps"]):
        observations.append(env.step(int(model.predict(vec.normalize_obs(observations[-1]), deterministic=True)[0]))[0])
    assert np.array_equal(file.array("features", 1), observations)
    assert np.array_equal(file.frames(1)[-1], env.render())
    assert set(file.array("rewards")) == {1}
    assert np.array_equal(vec.obs_rms.mean, mean)
    assert vec.training
    assert vec.venv.envs[0] is inner
    with pytest.warns(UserWarning, match="Pass its VecNormalize"):
        recorded(env, model, path, max_steps=1)


def grey_tetris(shape):
    """conda-forge's ale-py has this one game, and the library's own resizing would need OpenCV."""

    def shrink(screen):
        return np.array(Image.fromarray(screen).convert("L").resize((84, 84), Image.Resampling.BOX)).reshape(shape)

    env = MaxAndSkipEnv(drawn("ALE/Tetris-v5", frameskip=1))
    return TransformObservation(env, shrink, spaces.Box(0, 255, shape, np.uint8))


def test_atari_in_a_vec_frame_stack(path):
    vec = VecFrameStack(DummyVecEnv([lambda: EpisodicLifeEnv(grey_tetris((84, 84, 1)))]), 4)
    model = DQN("CnnPolicy", vec, **SMALL_CNN)
    with pytest.warns(UserWarning, match="terminal_on_life_loss"):
        file = recorded(vec, model, path, max_steps=2, saliency=True)
    assert file.manifest["actions"] == ["do nothing", "fire", "right", "left", "down"]
    assert file.manifest["frames"] == {"width": 160, "height": 210, "perPiece": 64, "perSecond": 15}
    assert file.manifest["saliency"] == {"over": "frame", "width": 17, "height": 17}
    assert np.array_equal(file.array("q").argmax(1), file.array("actions"))
    with pytest.raises(ValueError, match="Wrap the environment as in training"):
        recorded(drawn("ALE/Tetris-v5"), model, path)


def test_atari_in_gymnasiums_frame_stack(path):
    env = FrameStackObservation(grey_tetris((84, 84)), 4)
    file = recorded(env, DQN("CnnPolicy", env, **SMALL_CNN), path, max_steps=3)
    assert np.array_equal(file.frames()[-1], env.render())
    assert file.array("q").shape == (3, 5)


def test_a_vec_env_of_several_is_told_what_to_pass(path):
    with pytest.raises(ValueError, match="n_envs=1"):
        recorded(make_vec_env("CartPole-v1", 2), lambda _: 0, path)


def test_a_model_is_tabulated(path):
    env = gymnasium.make("FrozenLake-v1")
    model = DQN("MlpPolicy", env, buffer_size=1, seed=1)
    table = tabulated(env, model, path, frames=False)
    assert table["q"][4] == pytest.approx(model.q_net(torch.tensor([4]))[0].tolist())
    assert table["policy"][4] == np.argmax(table["q"][4])
    drawing = tabulated(env, PPO("MlpPolicy", env), path, frames=False, deterministic=False)
    assert drawing["policy"][0] == pytest.approx([0.25] * 4, abs=0.01)
