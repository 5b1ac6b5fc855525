"""The CPU mode of `benchmarks/gpu.py`."""

import json
import subprocess
import sys


def test_stages_write_their_figures_and_are_not_repeated(tmp_path, request):
    figures_path = tmp_path / "figures.json"
    figures_path.write_text(json.dumps({"tests": {"summary": "recorded earlier"}}))
    command = [sys.executable, request.config.rootpath / "benchmarks/gpu.py", "--tiny", "-o", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=280)
    assert result.returncode == 0, result.stderr
    figures = json.loads(figures_path.read_text())
    assert figures["tests"] == {"summary": "recorded earlier"}
    assert figures["training"]["batch 2"]["aerodet"] > 0
    assert figures["scene"]["whole_process"]["aerodet"]["seconds"] > 0
    assert figures["det-yolo"]["steps"] == figures["dfcformer-m"]["steps"] == 1
