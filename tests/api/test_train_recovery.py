"""Runs that are killed, interrupted, concurrent or distributed, and runs whose last steps fail."""

import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest
import torch
from helpers import run_python
from PIL import Image
from safetensors.torch import load_file
from training_helpers import SMALL_SETTINGS

import aerodet
from aerodet.api import training_run
from aerodet.errors import OutputExistsError, ParameterConflictError
from aerodet.storage.model_directory import WEIGHTS_FILENAME
from aerodet.training import trainer
from aerodet.training.errors import FinalizationError, ResumeError, TrainingError
from aerodet.training.losses import factory
from aerodet.utils.file_lock import OutputLockedError

KILLED_RUN_CODE = """
import json, os, sys, torch, aerodet
from aerodet.training.checkpoint import CheckpointWriter
torch.set_num_threads(int(sys.argv[3]))
def write_then_die(writer, steps=iter(range(1, 99))):
    step = next(steps)
    if step == 3:
        writer.write()
    if step == 5:
        os._exit(9)
CheckpointWriter.write_if_due = write_then_die
aerodet.train(sys.argv[1], sys.argv[2], settings={settings}, epochs=1, seed=4)
"""


class PausedError(Exception):
    pass


def pause_run(_row):
    raise PausedError


def train_briefly(data, directory, **options):
    return aerodet.train(
        data, directory, **{"settings": SMALL_SETTINGS, "epochs": 0.1, "progress": False} | options
    )


def test_killed_run_resumes_to_the_weights_of_an_uninterrupted_one(voc_directory, tmp_path, run_cli):
    expected_run = tmp_path / "uninterrupted"
    run = tmp_path / "killed"
    settings = SMALL_SETTINGS | {"recipe.memory": 0}
    train_briefly(voc_directory, expected_run, settings=settings, epochs=1, seed=4)
    killed = run_python(
        KILLED_RUN_CODE.format(settings=settings), voc_directory, run, torch.get_num_threads()
    )
    assert killed.returncode == 9, killed.stderr
    with pytest.raises(OutputExistsError) as error:
        aerodet.train(voc_directory, run)
    assert error.value.parameters == ("resume", "overwrite")
    with pytest.raises(ParameterConflictError) as error:
        aerodet.train(voc_directory, run, resume=True, seed=5)
    assert error.value.parameters == ("seed",)
    with pytest.raises(ResumeError):
        aerodet.train(voc_directory / "train", run, resume=True)

    status, _, stderr = run_cli("train", voc_directory, "-o", run, "--resume")
    assert status == 0
    assert "after step 3" in stderr
    assert (run / WEIGHTS_FILENAME).read_bytes() == (expected_run / WEIGHTS_FILENAME).read_bytes()
    log, expected_log = (
        np.loadtxt(path / "log.csv", delimiter=",", skiprows=1, usecols=(0, 3, 4))
        for path in (run, expected_run)
    )
    assert log.tolist() == expected_log.tolist()
    assert sorted(os.listdir(run)) == sorted(os.listdir(expected_run))
    with pytest.raises(ResumeError) as error:
        aerodet.train(voc_directory, run, resume=True)
    assert error.value.parameters == ("model",)


def test_resuming_requires_a_run(voc_directory, tmp_path):
    with pytest.raises(ResumeError) as error:
        aerodet.train(voc_directory, tmp_path, resume=True)
    assert error.value.path == tmp_path


def test_resuming_accepts_copied_images_and_rejects_changed_ones(voc_directory, tmp_path):
    with pytest.raises(PausedError):
        train_briefly(voc_directory, tmp_path / "run", callback=pause_run)
    copy = shutil.copytree(voc_directory, tmp_path / "copy", copy_function=shutil.copy)
    with pytest.raises(PausedError):
        aerodet.train(copy, tmp_path / "run", resume=True, progress=False, callback=pause_run)
    with Image.open(copy / "train/s0.png") as image:
        image.rotate(180).save(copy / "train/s0.png")
    with pytest.raises(ResumeError):
        aerodet.train(copy, tmp_path / "run", resume=True, progress=False)


def test_second_run_on_one_directory_is_refused(voc_directory, tmp_path):
    def start_second_run(_row):
        with pytest.raises(OutputLockedError) as error:
            train_briefly(voc_directory, tmp_path, overwrite=True)
        assert error.value.path == tmp_path
        raise PausedError

    with pytest.raises(PausedError):
        train_briefly(voc_directory, tmp_path, callback=start_second_run)


@pytest.mark.parametrize("failing_function", ["export_graph", "calibrate_model"])
def test_failed_finalization_keeps_the_weights_and_resumes_without_training(
    voc_directory, tmp_path, monkeypatch, failing_function
):
    def fail(*_):
        raise RuntimeError("simulated failure")

    with monkeypatch.context() as patch:
        patch.setattr(training_run, failing_function, fail)
        with pytest.raises(FinalizationError) as error:
            train_briefly(voc_directory, tmp_path)
    assert error.value.parameters == ("resume",)
    weights = (tmp_path / WEIGHTS_FILENAME).read_bytes()
    monkeypatch.setattr(factory, "compute_task_aligned_loss", fail)
    detector = aerodet.train(voc_directory, tmp_path, resume=True, progress=False)
    assert (tmp_path / WEIGHTS_FILENAME).read_bytes() == weights
    assert voc_directory.name in detector.card.figures
    assert not (tmp_path / "checkpoint.safetensors").exists()


def replace_third_predictions(monkeypatch, transform):
    """Pass the third step's predictions through `transform`. Return the list of all steps' predictions."""
    compute_loss = factory.compute_task_aligned_loss
    history = []

    def compute_altered_loss(predictions, batch, **options):
        history.append(predictions)
        return compute_loss(transform(predictions) if len(history) == 3 else predictions, batch, **options)

    monkeypatch.setattr(factory, "compute_task_aligned_loss", compute_altered_loss)
    return history


def test_non_finite_loss_ends_the_run_and_keeps_the_last_finite_weights(voc_directory, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "supports_bfloat16", lambda _: True)
    history = replace_third_predictions(monkeypatch, lambda item: item._replace(boxes=item.boxes * torch.nan))
    with pytest.warns(aerodet.AerodetWarning), pytest.raises(TrainingError, match=r"train/s\d\.png") as error:
        train_briefly(voc_directory, tmp_path, epochs=50, oriented=True)
    assert error.value.__cause__.step == 3
    assert {(item.boxes.dtype, item.angle_vectors.dtype) for item in history} == {
        (torch.float32, torch.float32)
    }
    assert all(tensor.isfinite().all() for tensor in load_file(tmp_path / WEIGHTS_FILENAME).values())
    assert np.isfinite(aerodet.load(tmp_path).detect(voc_directory / "val", min_score=0).boxes).all()


def test_ctrl_c_writes_the_model(voc_directory, tmp_path, monkeypatch):
    def interrupt(_predictions):
        raise KeyboardInterrupt

    replace_third_predictions(monkeypatch, interrupt)
    with pytest.warns(aerodet.AerodetWarning):
        assert train_briefly(voc_directory, tmp_path, epochs=50).card.training["steps"] == 2
    assert (tmp_path / "checkpoint.safetensors").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_under_torchrun_match_one(voc_directory, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = SMALL_SETTINGS | {"recipe.at_once": 2, "recipe.optimiser": "sgd", "recipe.rate": 0.001}
    command = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node",
        2,
        "--master-addr",
        "127.0.0.1",
        "--master-port",
        port,
    ]
    command += [
        "-m",
        "aerodet",
        "train",
        voc_directory,
        "-o",
        tmp_path / "two",
        "--epochs",
        0.1,
        "--device",
        "cpu",
    ]
    command += [argument for key, value in settings.items() for argument in ("--set", f"{key}={value}")]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    result = subprocess.run(
        [sys.executable, *map(str, command)],
        capture_output=True,
        text=True,
        env=environment,
        check=False,
        timeout=200,
    )
    assert (result.returncode, result.stdout.count("Wrote")) == (0, 1), result.stderr
    train_briefly(voc_directory, tmp_path / "one", settings=settings, device="cpu")
    initial, one_process, two_processes = (
        load_file(directory / WEIGHTS_FILENAME)["fusion.halve.0.0.weight"]
        for directory in (aerodet.load().path, tmp_path / "one", tmp_path / "two")
    )
    assert (one_process - two_processes).norm() < 0.05 * (one_process - initial).norm()
