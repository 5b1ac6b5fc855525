import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import RedRegionBackend, write_synthetic_voc
from hypothesis import settings

import aerodet
from aerodet.cli import main
from aerodet.synthetic import SyntheticScene

if (
    "PYTEST_XDIST_WORKER" in os.environ
):  # The workers share the cores. PyTorch reads this when it is imported.
    os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    """The directory of real datasets."""
    if "AERODET_DATA" not in os.environ:
        pytest.skip("AERODET_DATA is not set to a directory of real datasets")
    return Path(os.environ["AERODET_DATA"])


@pytest.fixture(scope="session")
def synthetic_airport(tmp_path_factory):
    """The path of a synthetic GeoTIFF, and the scene that it was rendered from."""
    scene = SyntheticScene(1536, 1536, seed=3)
    path = tmp_path_factory.mktemp("airport") / "airport.tif"
    scene.write_geotiff(path)
    return path, scene


@pytest.fixture(scope="session")
def voc_directory(tmp_path_factory):
    """A small synthetic dataset in Pascal VOC format."""
    return write_synthetic_voc(tmp_path_factory.mktemp("voc"), train_count=8, val_count=3)


@pytest.fixture
def exact_detector():
    """The real inference pipeline at scale 1, with a `RedRegionBackend` instead of a network."""
    default_detector = aerodet.load()
    metadata = replace(default_detector.card, scale=1, gsd=None, longest=0, shortest={}, shortest_m={})
    backend = RedRegionBackend(len(default_detector.classes))
    return aerodet.Detector.from_backend(backend, metadata, path=default_detector.path)


@pytest.fixture
def exact_backend(exact_detector):
    """The backend of `exact_detector`."""
    return exact_detector.backend


@pytest.fixture
def run_cli(monkeypatch, capsys):
    """A function that runs a command, and returns its exit status, standard output and standard error."""

    def run_command(*arguments):
        monkeypatch.setattr(sys, "argv", ["aerodet", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        stdout, stderr = capsys.readouterr()
        return exit_info.value.code, stdout, stderr

    return run_command
