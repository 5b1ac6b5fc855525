"""A fresh process opens no connection, and requires PyTorch only for training."""

import pytest
from helpers import NETWORK_AUDIT_CODE, RUN_CLI_CODE, make_clean_environment, run_python

# A module that is None in `sys.modules` raises ModuleNotFoundError when it is imported.
BLOCK_TRAIN_EXTRA_CODE = "import sys; sys.modules.update(torch=None, timm=None, safetensors=None)"
BLOCK_SLOW_IMPORTS_CODE = "import sys; sys.modules.update(numpy=None, pydantic=None)"


def test_detect_opens_no_connection_and_writes_nothing_in_home(synthetic_airport, tmp_path):
    image_path, _ = synthetic_airport
    home_directory = tmp_path / "home"
    home_directory.mkdir()
    arguments = ("detect", image_path, "-o", tmp_path / "detections.geojson")
    environment = make_clean_environment(home_directory)
    result = run_python(NETWORK_AUDIT_CODE + RUN_CLI_CODE, *arguments, env=environment)
    assert (result.returncode, result.stderr) == (0, "")
    assert not list(home_directory.iterdir())


def test_network_audit_reports_telemetry_and_name_lookups(tmp_path):
    code = NETWORK_AUDIT_CODE + "import openvino, socket; socket.getaddrinfo('localhost', 80)"
    result = run_python(code, env=make_clean_environment(tmp_path))
    assert "TELEMETRY" in result.stderr
    assert "NETWORK" in result.stderr


def test_demo_and_evaluate_run_without_pytorch(voc_directory, tmp_path):
    for arguments in (("demo", "-o", tmp_path), ("evaluate", voc_directory, "-m", "starter")):
        result = run_python(BLOCK_TRAIN_EXTRA_CODE + RUN_CLI_CODE, *arguments)
        assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("command", ["train", "pretrain", "export", "explain"])
def test_command_that_requires_pytorch_names_the_extra(command, voc_directory, tmp_path):
    arguments = {
        "train": (voc_directory, "-o", tmp_path / "run"),
        "pretrain": (voc_directory, "-m", "dfcformer-n", "-o", tmp_path / "run"),
        "export": ("starter", "-o", tmp_path / "model.onnx"),
        "explain": (voc_directory / "train/s0.png", "-o", tmp_path / "images"),
    }
    result = run_python(BLOCK_TRAIN_EXTRA_CODE + RUN_CLI_CODE, command, *arguments[command])
    assert result.returncode == 2, result.stderr
    assert "aerodet[train]" in result.stderr


def test_help_imports_neither_numpy_nor_pydantic():
    result = run_python(BLOCK_SLOW_IMPORTS_CODE + RUN_CLI_CODE, "--help")
    assert "detect" in result.stdout
