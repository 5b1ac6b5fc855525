"""The output of commands that succeed."""

import csv
import json

import pyogrio
from helpers import make_voc_xml, run_python
from layouts import OBJECT_BOUNDS, QUADRILATERALS, format_rows, write_files

from aerodet.cli import options
from aerodet.config.defaults import DEFAULT_MODEL


def test_importing_the_cli_loads_no_heavy_library():
    code = "import sys, aerodet.cli; print(sorted({'numpy', 'pydantic', 'rich'} & set(sys.modules)))"
    assert run_python(code).stdout.strip() == "[]"


def test_default_model_equals_that_of_the_library():
    assert options.DEFAULT_MODEL == DEFAULT_MODEL


def test_demo_states_that_it_is_synthetic_and_writes_a_layer_and_an_image(run_cli, tmp_path):
    status, stdout, _ = run_cli("demo", "-o", tmp_path / "demo")
    assert status == 0
    assert "synthetic" in stdout
    assert pyogrio.read_info(tmp_path / "demo/detections.gpkg", layer="detections")["features"] > 40
    assert (tmp_path / "demo/detections.png").stat().st_size > 100_000
    _, _, stderr = run_cli("demo", "-o", tmp_path / "demo")
    assert "already exists" in stderr
    assert "--overwrite" in stderr


def test_detect_prints_counts_and_overwrites_on_request(run_cli, synthetic_airport, tmp_path):
    image_path, _ = synthetic_airport
    output_path = tmp_path / "a.csv"
    output_path.write_text("old")
    status, stdout, _ = run_cli(
        "detect", image_path, "-o", output_path, "--overwrite", "--classes", "aircraft"
    )
    assert status == 0
    counts = dict(line.split() for line in stdout.splitlines()[1:-1])
    row_count = output_path.read_text().count("\n") - 1
    assert int(counts["aircraft"]) == int(counts["all"]) == row_count > 0


def test_evaluate_prints_json_or_a_table(run_cli, voc_directory):
    _, json_output, _ = run_cli("evaluate", voc_directory, "-m", "starter", "--json")
    scores = json.loads(json_output)
    assert {"protocol", "map50", "map50_95", "precision", "recall"} < set(scores)
    _, table, _ = run_cli("evaluate", voc_directory, "-m", "starter")
    assert "Protocol voc12, split val, 3 images" in table
    assert f"{scores['classes']['oiltank']['ap50_95']:.3f}" in table


def test_evaluate_names_its_protocol_and_writes_intervals_and_plots(run_cli, tmp_path):
    class_name = "=$x^^$"  # A spreadsheet formula, and invalid Matplotlib mathtext.
    for index in range(8):
        xml = make_voc_xml([(class_name, OBJECT_BOUNDS[0])])
        write_files(tmp_path / "data", {f"{index}.png": None, f"{index}.xml": xml})
    rows = [format_rows(f"{index},'{class_name},0.9,{{}}", QUADRILATERALS[:1], ",") for index in range(6)]
    write_files(tmp_path, {"results.csv": "source,class,score,x1,y1,x2,y2,x3,y3,x4,y4\n" + "".join(rows)})
    output_directory = tmp_path / "output"
    command = ("evaluate", tmp_path / "data", "--detections", tmp_path / "results.csv", "--protocol", "coco")

    status, stdout, _ = run_cli(*command, "--bootstrap", 200, "-o", output_directory)
    assert status == 0
    assert "Protocol coco" in stdout
    assert "95%" in stdout
    scores = json.loads((output_directory / "scores.json").read_text())
    lower_bound, upper_bound = scores["intervals"]["map50"]
    assert 0.3 < lower_bound < scores["map50"] < upper_bound <= 1
    with (output_directory / "confusion.csv").open() as file:
        assert list(csv.reader(file))[1:] == [[f"'{class_name}", "6", "2"], ["background", "0", "0"]]
    assert {path.stem for path in output_directory.glob("*.png")} == {"curves", "confusion", "sizes"}

    status, _, _ = run_cli(*command, "-o", output_directory)
    assert status == 2
