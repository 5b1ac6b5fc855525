import json

import pytest
from helpers import RUN_CLI_CODE, run_python


def test_the_models_command_reports_the_complexity_of_every_preset(run_cli):
    _, stdout, _ = run_cli("models", "--json")
    entries = json.loads(stdout)
    assert entries["starter"]["kind"] == "bundled"

    # A ViT-B/16 whose blocks have 4C² weights in attention and 24C² in the FCFN, on 4096 tokens.
    linear_weight_count = 12 * 28 * 768**2
    attention_multiply_adds = 12 * 2 * 4096**2 * 768
    transformer_flops = 2 * (4096 * linear_weight_count + attention_multiply_adds)
    assert 1 < entries["det-yolo"]["parameters"] / linear_weight_count < 1.15
    assert 1 < entries["det-yolo"]["gflops"] * 1e9 / transformer_flops < 1.1
    assert 63e6 < entries["yolov4"]["parameters"] < 65e6  # Published: 64 million.
    assert sorted("sml", key=lambda size: entries[f"dfcformer-{size}"]["gflops"]) == list("sml")


def test_a_command_that_imports_triton_exits_without_a_leak_report():
    pytest.importorskip("triton")
    process = run_python("import triton" + RUN_CLI_CODE, "--version")
    assert (process.returncode, process.stderr) == (0, "")
