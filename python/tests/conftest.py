import os

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "agent.xrl"
