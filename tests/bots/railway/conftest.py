import pytest

from bots.railway import STRATEGIES


@pytest.fixture
def compiled():
    """Through the level's lock, so that of several test processes only one compiles the kernels."""
    STRATEGIES["grandmaster"].load()
