import pytest

from aerodet.training.data import sampler


@pytest.fixture
def no_color_jitter(monkeypatch):
    """Keeps red objects red, so that their pixels can be compared with their boxes."""
    monkeypatch.setattr(sampler, "jitter_colors", lambda pixels, *_: pixels)
