"""The names that aerodet 0.1.0.dev0 released. Later versions may add names, but not remove or rename one.

These tests use only the public API and the CLI, and share no code with the other tests.
"""

import csv
import inspect
import itertools
import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import time
import tomllib
import zipfile
from pathlib import Path

import cv2
import huggingface_hub.constants
import numpy as np
import onnx
import pyogrio
import pytest
import torch
import yaml
from safetensors import safe_open
from safetensors.torch import save_file
from torch.optim.optimizer import register_optimizer_step_pre_hook

import aerodet

FIXTURE_DIRECTORY = Path(__file__).parent / "fixtures"
PROJECT_ROOT = Path(__file__).parents[2]

LABEL_OPTIONS = "--labels --format --class-field --layer --area"
TRAINING_OPTIONS = "-m --model --minutes --epochs --set --scale --bands --seed --terms --device"
OUTPUT_OPTIONS = "-o --output --overwrite"
COMMAND_OPTIONS = {
    "demo": f"{OUTPUT_OPTIONS} --seed",
    "detect": f"{OUTPUT_OPTIONS} -m --model --min-score --classes --aoi --aoi-layer --gsd --scale --bands "
    "--points --annotated --report --every --separate --tile --tta --device --compile --threads --cluster",
    "train": f"{OUTPUT_OPTIONS} {TRAINING_OPTIONS} {LABEL_OPTIONS} --map --oriented --horizontal --gsd "
    "--resume",
    "pretrain": f"{OUTPUT_OPTIONS} {TRAINING_OPTIONS} --teacher",
    "evaluate": f"{OUTPUT_OPTIONS} {LABEL_OPTIONS} -m --model --detections --split --protocol --oriented "
    "--horizontal --map --min-score --bootstrap --scale --bands --report --tta --device --json",
    "inspect": f"{OUTPUT_OPTIONS} {LABEL_OPTIONS} --json",
    "convert": f"{OUTPUT_OPTIONS} {LABEL_OPTIONS} --to --tile --overlap --hold-out --bands",
    "submit": f"{OUTPUT_OPTIONS} --to -m --model --detections --dota-version --map --scale --bands",
    "report": f"{OUTPUT_OPTIONS} --bands",
    "export": f"{OUTPUT_OPTIONS} --to --gsd",
    "explain": f"{OUTPUT_OPTIONS} -m --model --centre --scale --bands",
    "models": "--json",
}
# None marks a script that has no argument parser.
SCRIPT_OPTIONS = {
    "benchmarks/latency.py": "--only --runs",
    "benchmarks/overfit.py": "--steps --memory",
    "benchmarks/reading.py": "--files --objects --runs",
    "benchmarks/report.py": "--scene --screenshot",
    "benchmarks/scaling.py": "--model --scenes",
    "benchmarks/scoring.py": "--detections --images --runs",
    "benchmarks/seams.py": "--model",
    "benchmarks/speed.py": "--only scene image images start training --side --runs --model --device --peers",
    "benchmarks/starter.py": "unseen new_class --model",
    "benchmarks/turned_boxes.py": None,
    "recipes/ablations.py": "--size small paper --study det-yolo dfcformer --only --epochs --scale --set "
    "--results --runs",
    "recipes/bundle.py": "starter rsod --runs",
    "recipes/papers.py": "rsod ucas-aod dota uavdt fair1m -o --output -m --model --epochs --set",
}

# Parameters before `*` are positional, and their order is fixed.
SIGNATURES = {
    "load": "model * device compile",
    "Detector": "model * device compile",
    "Detector.detect": "self source * output annotated report points overwrite min_score classes gsd scale "
    "tile bands aoi aoi_layer tta every separate strict cluster threads progress",
    "Detections.save": "self path * overwrite points",
    "Detections.to_geodataframe": "self * points",
    "train": "data output * model labels mapping oriented settings minutes epochs gsd scale bands seed terms "
    "device resume overwrite progress",
    "pretrain": "images output * model settings teacher minutes epochs scale bands seed terms device "
    "overwrite progress",
    "evaluate": "data model * detections labels split protocol oriented mapping min_score bootstrap output "
    "report overwrite scale bands tta progress",
    "read_dataset": "data * labels format class_field layer area quiet",
    "inspect": "path * labels output overwrite",
    "convert": "data output * to labels tile overlap hold_out bands overwrite progress",
    "submit": "images output * to model detections dota_version mapping scale bands overwrite progress",
    "report": "source detections output * bands overwrite",
    "export": "model output * to gsd overwrite",
    "explain": "image output * model centre scale bands overwrite",
}
PUBLIC_NAMES = (
    "AerodetError AerodetWarning Dataset Detections Detector Scores convert evaluate explain export inspect "
    "load pretrain read_dataset report submit train"
)
PRESET_NAMES = "mobile-n det-yolo-n det-yolo yolov4 dfcformer-n dfcformer-s dfcformer-m dfcformer-l"
LABEL_FORMATS = "uavdt fair1m hrsc voc dota visdrone nwpu ucas-aod rsod labelme yolo coco csv vector"
PROTOCOLS = "voc12 voc07 coco dota1.0 dota1.5 fair1m visdrone uavdt"

# Together, these set every key and every enumerated value.
DEVIT_SETTINGS = (
    "backbone=devit backbone.pretrained=null backbone.width=12 backbone.heads=2 backbone.depth=1 "
    "backbone.eps=0.001"
)
DMVIT_SETTINGS = (
    "backbone=dmvit backbone.widths=[8,8,8,8] backbone.heads=[2,2,2,2] backbone.depths=[0,1,1,1] "
    "backbone.ratios=[1,1,1,1] backbone.window=128 fusion=frgc-caim fusion.window=128"
)
SETTING_GROUPS = [
    "backbone=mobile backbone.pretrained=null pyramid=plain fusion=panet head=points head.oriented=true "
    "activation=relu light=true bands=3 recipe.optimiser=muon recipe.at_once=1 recipe.epochs=2 "
    "recipe.memory=1 recipe.rate=0.002 recipe.backbone_rate=0.001 recipe.decay=0.01 recipe.warmup=0.1 "
    "recipe.augment=false recipe.mosaic=0.1 recipe.paste=0.2 recipe.false_colour=0.3 recipe.zoom=1.2 "
    "recipe.tilt=5 recipe.levels=true recipe.anywhere=0.4 recipe.class_weight=2 recipe.box_weight=4 "
    "recipe.balance=0.6 recipe.small=0.7 recipe.focus=1.5",
    f"{DEVIT_SETTINGS} backbone.embedding=deformable backbone.offset_groups=1 backbone.feedforward=fcfn "
    "backbone.window=4 backbone.reduction=2 backbone.detail=[8,8] pyramid=dsdp pyramid.offset_groups=2 "
    "pyramid.reach=2 head=anchors activation=mish recipe.optimiser=sgd",
    f"{DEVIT_SETTINGS} backbone.embedding=plain backbone.feedforward=lean-fcfn backbone.reduction=1 "
    "pyramid=fpn activation=silu light=false recipe.optimiser=adamw",
    f"{DEVIT_SETTINGS} backbone.offset_groups=3 backbone.feedforward=ffn pyramid=pal",
    f"{DEVIT_SETTINGS} backbone.feedforward=sat pyramid=spp",
    f"{DMVIT_SETTINGS} backbone.embedding=deformable fusion.guidance=frgc fusion.merge=caim",
    f"{DMVIT_SETTINGS} backbone.embedding=plain fusion.guidance=interpolation fusion.merge=concatenation",
    f"{DMVIT_SETTINGS} fusion.merge=addition",
    "backbone=timm backbone.name=resnet10t backbone.pretrained=false",
]

MODEL_FILES = {"card.json", "weights.safetensors", "graph.xml", "graph.bin"}
CORNER_COLUMNS = [f"{axis}{number}" for number in range(1, 5) for axis in "xy"]
MEASUREMENT_COLUMNS = ["length_m", "width_m", "azimuth"]


class TrainingStepReached(BaseException):
    """Ends a training run at its first optimizer step."""


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FIXTURE_DIRECTORY, tmp_path / "fixtures"))


@pytest.fixture
def run_cli(monkeypatch, capsys):
    """Return a function that runs `python -m aerodet COMMAND_LINE` and returns its standard output."""

    def run_command(command_line, expected_status=0):
        monkeypatch.setattr(sys, "argv", ["aerodet", *shlex.split(command_line)])
        with pytest.raises(SystemExit) as exit_info:
            runpy.run_module("aerodet", run_name="__main__")
        output = capsys.readouterr()
        assert exit_info.value.code == expected_status, output.err
        return output.out

    return run_command


@pytest.fixture
def run_until_first_step(run_cli):
    """Return a function that runs a `train` command until its config and first checkpoint are written."""

    def stop_training(*_):
        raise TrainingStepReached

    def run_command(command_line):
        with register_optimizer_step_pre_hook(stop_training), pytest.raises(TrainingStepReached):
            run_cli(command_line)

    return run_command


def find_words(text):
    return set(re.findall(r"[\w-]+", text))


def list_files(directory):
    return {path.relative_to(directory).as_posix() for path in Path(directory).rglob("*") if path.is_file()}


def read_json(path):
    return json.loads(Path(path).read_text("utf-8"))


def read_csv_header(path):
    with open(path, newline="", encoding="utf-8") as file:
        return next(csv.reader(file))


def list_key_paths(document, prefix=""):
    """Return the dotted paths of all keys in nested dictionaries."""
    if not isinstance(document, dict):
        return set()
    nested_paths = (list_key_paths(value, f"{prefix}{key}.") for key, value in document.items())
    return {prefix + key for key in document}.union(*nested_paths)


def read_checkpoint_document(path):
    with safe_open(path, "pt") as file:
        return json.loads(file.metadata()["aerodet"])


def test_commands_and_version(run_cli):
    assert {*COMMAND_OPTIONS, "--version"} <= find_words(run_cli("--help"))
    assert run_cli("--version").split() == ["aerodet", aerodet.__version__]


@pytest.mark.parametrize("command", COMMAND_OPTIONS)
def test_command_options(run_cli, command):
    option_declarations = re.findall(r"^  (-\S.*?)(?:  |$)", run_cli(f"{command} --help"), re.MULTILINE)
    assert set(COMMAND_OPTIONS[command].split()) <= find_words(" ".join(option_declarations))


def test_exit_statuses_and_journal_name(run_cli, monkeypatch):
    # Only a run of over a second writes a journal, so the clock advances by two seconds on every read.
    monkeypatch.setattr(time, "monotonic", itertools.count(time.monotonic(), 2).__next__)
    run_cli("detect missing.tif -m model -o none.csv", expected_status=2)
    assert not Path("none.csv").exists()
    Path("damaged.tif").write_bytes(b"not a TIFF")
    run_cli("detect scene.tif damaged.tif -m model -o partial.csv", expected_status=1)
    assert Path("partial.csv").exists()
    assert Path("partial.csv.unfinished").exists()


def test_extras_and_entry_point():
    project = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {"train", "cluster", "dev"} <= project["optional-dependencies"].keys()
    assert "aerodet" in project["scripts"]


@pytest.mark.parametrize("script", SCRIPT_OPTIONS)
def test_script_options(script):
    assert (PROJECT_ROOT / script).is_file()
    if SCRIPT_OPTIONS[script] is not None:
        command = [sys.executable, PROJECT_ROOT / script, "--help"]
        environment = os.environ | {"AERODET_DATA": "data"}
        help_text = subprocess.check_output(command, env=environment, text=True, timeout=200)
        assert set(SCRIPT_OPTIONS[script].split()) <= find_words(help_text)


def test_preset_and_bundled_model_names(run_cli):
    entries = json.loads(run_cli("models --json"))
    for name in PRESET_NAMES.split():
        assert entries[name]["kind"] == "preset"
        assert {"parts", "parameters", "gflops"} <= entries[name].keys()
    for name in ("starter", "rsod"):
        assert entries[name]["kind"] == "bundled"
        assert tuple(entries[name]["classes"]) == aerodet.load(name).classes


def test_label_format_names():
    assert aerodet.read_dataset("dataset", format="dota").samples
    with pytest.raises(aerodet.AerodetError) as error_info:
        aerodet.read_dataset("dataset", format="unknown")
    assert set(LABEL_FORMATS.split()) <= find_words(str(error_info.value))


def test_protocol_and_split_names(run_cli):
    run_cli("detect dataset/images -m model -o predictions.csv")
    evaluate_command = "evaluate dataset --detections predictions.csv --json"
    for protocol in PROTOCOLS.split():
        assert json.loads(run_cli(f"{evaluate_command} --protocol {protocol}"))["protocol"] == protocol
    for split in ("train", "val", "all"):
        assert json.loads(run_cli(f"{evaluate_command} --split {split}"))["split"] == split


@pytest.mark.parametrize("settings", SETTING_GROUPS, ids=range(len(SETTING_GROUPS)))
def test_setting_keys_and_values(run_until_first_step, settings):
    assignments = [*settings.split(), "recipe.window=128", "recipe.batch=2", "pyramid.widths=[8,8,8]"]
    options = " ".join(f"--set {assignment}" for assignment in assignments)
    run_until_first_step(f"train dataset -o output -m mobile-n --device cpu {options}")
    config = yaml.safe_load(Path("output/config.yaml").read_text("utf-8"))
    assert "preset" in config
    for assignment in assignments:
        key, value = assignment.split("=")
        section, _, name = key.partition(".")
        stored_value = config[section][name or "kind"] if isinstance(config[section], dict) else config[key]
        assert stored_value == yaml.safe_load(value), key


def test_public_names():
    assert set(PUBLIC_NAMES.split()) <= set(aerodet.__all__)
    assert all(callable(getattr(aerodet, name)) for name in PUBLIC_NAMES.split())
    assert issubclass(aerodet.AerodetError, Exception)
    assert issubclass(aerodet.AerodetWarning, Warning)


@pytest.mark.parametrize("name", SIGNATURES)
def test_parameter_names(name):
    function = aerodet
    for attribute in name.split("."):
        function = getattr(function, attribute)
    parameters = inspect.signature(function).parameters
    positional_names, keyword_names = (names.split() for names in SIGNATURES[name].split("*"))
    assert list(parameters)[: len(positional_names)] == positional_names
    assert all(parameters[name].kind is inspect.Parameter.POSITIONAL_OR_KEYWORD for name in positional_names)
    assert set(keyword_names) <= parameters.keys()


def test_detections_attributes_and_indexing():
    detections = aerodet.load("model").detect("scene.tif", aoi="aoi.geojson")
    count = len(detections)
    assert isinstance(detections, aerodet.Detections)
    assert count > 1
    assert detections.boxes.shape == (count, 5)
    assert detections.corners.shape == (count, 4, 2)
    assert detections.scores.shape == (count,)
    assert [detections.classes[class_id] for class_id in detections.labels] == list(detections.names)
    assert list(detections.sources) == ["scene.tif"] * count
    assert detections.frames is None
    assert not detections.failures
    assert sum(detections.counts().values()) == count
    assert detections.counts_by_area() == {"north": detections.counts()}
    assert len(detections.to_geodataframe(points=True)) == count
    for index in (1, [1], slice(1, 2), np.arange(count) == 1):
        assert detections[index].scores.tolist() == [detections.scores[1]]
    detections.save("output.csv", overwrite=False, points=False)


def test_dataset_attributes():
    dataset = aerodet.read_dataset("dataset")
    assert isinstance(dataset, aerodet.Dataset)
    assert dataset.classes == ("aircraft", "oiltank")
    assert len(dataset.samples) == 12


def test_scores_attributes_and_evaluation_files():
    scores = aerodet.evaluate("dataset", "model", split="all", bootstrap=5, output="output")
    assert isinstance(scores, aerodet.Scores)
    document = scores.as_dict()
    groups = [
        (
            scores,
            document,
            "protocol iou oriented split images map map50 map75 map50_95 map_f precision recall classes "
            "sizes mar angle_error unmatched intervals",
        ),
        (
            scores.classes["aircraft"],
            document["classes"]["aircraft"],
            "objects ap ap50 ap50_95 ap_f precision recall threshold",
        ),
        (scores.sizes["50–300 px"], document["sizes"]["50–300 px"], "objects map50 map50_95 mar"),
        (scores.unmatched, document["unmatched"], "labels detections map50_without"),
        (scores.intervals, document["intervals"], "resamples map map50 map50_95 ap50"),
    ]
    for record, dictionary, names in groups:
        for name in names.split():
            assert hasattr(record, name)
            assert name in dictionary
    assert list_key_paths(document) <= list_key_paths(read_json("output/scores.json"))
    expected_files = {"report.html", "curves.png", "confusion.png", "confusion.csv", "sizes.png"}
    assert expected_files <= list_files("output")


@pytest.mark.parametrize(("option", "coordinate_columns"), [("", CORNER_COLUMNS), ("--points", ["x", "y"])])
def test_csv_columns(run_cli, option, coordinate_columns):
    run_cli(f"detect scene.tif -m model -o output.csv --aoi aoi.geojson {option}")
    map_columns = [f"map_{name}" for name in coordinate_columns]
    expected = ["source", "class", "score", *coordinate_columns, *map_columns, *MEASUREMENT_COLUMNS, "crs"]
    header = read_csv_header("output.csv")
    assert [name for name in header if name in expected] == expected
    assert "aoi" in header


def test_video_outputs(run_cli):
    frame = cv2.imread("dataset/images/alfa.jpg")
    writer = cv2.VideoWriter("video.mp4", cv2.VideoWriter.fourcc(*"mp4v"), 5, frame.shape[1::-1])
    writer.write(frame)
    writer.release()
    run_cli("detect video.mp4 -m model -o output.csv --annotated annotated.mp4")
    assert "frame" in read_csv_header("output.csv")
    assert Path("annotated.mp4").exists()


@pytest.mark.parametrize("suffix", ["gpkg", "geojson", "shp", "fgb"])
def test_layer_fields(run_cli, suffix):
    run_cli(f"detect scene.tif -m model -o output.{suffix} --aoi aoi.geojson")
    fields = pyogrio.read_info(f"output.{suffix}", "detections" if suffix == "gpkg" else None)["fields"]
    assert {"class", "score", "source", *MEASUREMENT_COLUMNS, "aoi"} <= set(fields)


def test_other_output_formats_and_coco_keys():
    detections = aerodet.load("model").detect("scene.tif")
    for suffix in ("json", "parquet", "html", "png", "jpg"):
        detections.save(f"output.{suffix}")
        assert Path(f"output.{suffix}").stat().st_size
    expected_keys = {"image_id", "file_name", "category_id", "category_name", "score", "bbox", "segmentation"}
    assert expected_keys <= read_json("output.json")[0].keys()


def test_demo_files_and_layers(run_cli):
    run_cli("demo")
    expected_files = {"synthetic-scene.tif", "detections.gpkg", "detections.png", "report.html"}
    assert expected_files <= list_files("aerodet-demo")
    assert {"detections", "layer_styles"} <= set(pyogrio.list_layers("aerodet-demo/detections.gpkg")[:, 0])


def test_explain_files():
    paths = aerodet.explain("scene.tif", "output", model="model", centre=(100, 100))
    assert {"features.png", "sampling.png"} <= {path.name for path in paths} <= list_files("output")


@pytest.mark.parametrize("target", ["onnx", "deepness"])
def test_onnx_names_and_opset(run_cli, target):
    run_cli(f"export model --to {target} -o output.onnx")
    model = onnx.load("output.onnx")
    assert [opset.version for opset in model.opset_import if opset.domain in ("", "ai.onnx")] == [17]
    assert model.ir_version <= 9
    if target == "onnx":
        assert [value.name for value in model.graph.input] == ["pixels"]
        assert [value.name for value in model.graph.output] == ["boxes", "scores"]
        properties = {entry.key: entry.value for entry in model.metadata_props}
        assert json.loads(properties["aerodet_card"])["classes"] == ["aircraft", "oiltank"]


@pytest.mark.parametrize(
    ("target", "expected_files"),
    [
        ("coco", "train/images/{}.jpg train/annotations.json val/annotations.json"),
        ("dota", "train/images/{}.jpg train/labelTxt/{}.txt"),
        ("voc", "JPEGImages/{}.jpg Annotations/{}.xml ImageSets/Main/train.txt ImageSets/Main/val.txt"),
        ("yolo", "train/images/{}.jpg train/labels/{}.txt data.yaml"),
        ("yolo-obb", "train/images/{}.jpg train/labels/{}.txt data.yaml"),
    ],
)
def test_convert_layouts(target, expected_files):
    dataset = aerodet.convert("dataset", "output", to=target, hold_out=True)
    assert len(dataset.samples) == 12
    assert {".aerodet", *expected_files.replace("{}", "alfa").split()} <= list_files("output")


@pytest.mark.parametrize(
    ("target", "dota_version", "class_name", "expected_file"),
    [
        ("dota-task1", "1.0", "plane", "Task1_plane.txt"),
        ("dota-task2", "1.5", "plane", "Task2_container-crane.txt"),
        ("dota-task2", "2.0", "plane", "Task2_helipad.txt"),
        ("fair1m", None, "A220", "alfa.xml"),
    ],
)
def test_submission_layouts(target, dota_version, class_name, expected_file):
    options = {"to": target, "model": "model", "dota_version": dota_version}
    counts = aerodet.submit("dataset/images", "output", mapping={"aircraft": class_name}, **options)
    assert counts[class_name] > 0
    assert {".aerodet", expected_file} <= list_files("output")
    aerodet.submit("dataset/images", "output.zip", mapping={"aircraft": class_name}, **options)
    with zipfile.ZipFile("output.zip") as archive:
        assert ("test/" if target == "fair1m" else "") + expected_file in archive.namelist()


def test_run_files_and_stored_keys(run_cli):
    run_cli("train dataset -o output -m model --epochs 1e-6 --device cpu")
    assert MODEL_FILES | {"config.yaml", "log.csv", "curves.png", "batch.jpg"} <= list_files("output")
    assert {"step", "epoch", "seconds", "rate", "loss"} <= set(read_csv_header("output/log.csv"))
    assert list_key_paths(read_json("model/card.json")) <= list_key_paths(read_json("output/card.json"))


def test_checkpoint_keys(run_until_first_step):
    run_until_first_step("train dataset -o output -m backbone --device cpu --set recipe.batch=4")
    stored_keys = list_key_paths(read_checkpoint_document("run-muon/checkpoint.safetensors"))
    written_keys = list_key_paths(read_checkpoint_document("output/checkpoint.safetensors"))
    assert stored_keys - {"request.settings.recipe.window"} <= written_keys


def test_backbone_files_and_stored_keys(run_cli, monkeypatch):
    # A Hugging Face cache with an untrained teacher, so that the test needs no connection.
    repository_directory = Path("hub/models--local--teacher").absolute()
    snapshot_directory = repository_directory / "snapshots/0"
    snapshot_directory.mkdir(parents=True)
    (repository_directory / "refs").mkdir()
    (repository_directory / "refs/main").write_text("0")
    config = {"architecture": "vit_tiny_patch16_224", "pretrained_cfg": {"mean": [0.5] * 3, "std": [0.5] * 3}}
    (snapshot_directory / "config.json").write_text(json.dumps(config))
    save_file({"cls_token": torch.zeros(1, 1, 192)}, snapshot_directory / "model.safetensors")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(repository_directory.parent))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)

    run_cli(
        "pretrain dataset/images -o output -m backbone --teacher local/teacher --epochs 1e-6 --device cpu "
        "--set recipe.window=128"
    )
    assert {"backbone.json", "backbone.safetensors"} <= list_files("output")
    stored_keys = list_key_paths(read_json("backbone/backbone.json"))
    assert stored_keys <= list_key_paths(read_json("output/backbone.json"))
