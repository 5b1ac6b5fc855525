"""Format-1 files written by aerodet 0.1.0.dev0 still open, run, fine-tune and resume.

These tests use only the public API and share no code with the other tests, so they also run against an
installed release: `pytest --noconftest tests/release`. Do not edit them or `fixtures/` to suit a change;
write a storage migration instead.
"""

import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pyogrio
import pyogrio.raw
import pytest
import rasterio
import shapely
import torch
import yaml
from safetensors.torch import load_file

import aerodet

FIXTURE_DIRECTORY = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURE_DIRECTORY / "expected/results.json").read_text("utf-8"))
SINGLE_STEP_EPOCHS = 1e-6
LOSS_TOLERANCE = 0.01
MIN_UPDATE_COSINE = 0.95


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    """Run in a copy of the fixtures, because resuming and opening a GeoPackage can write to them."""
    monkeypatch.chdir(shutil.copytree(FIXTURE_DIRECTORY, tmp_path / "fixtures"))


@pytest.fixture(autouse=True)
def disable_autocast(monkeypatch):
    """Train in float32, as the recorded runs did, also on processors that support bfloat16."""
    monkeypatch.setattr(torch.autocast, "__enter__", lambda self: self)
    monkeypatch.setattr(torch.autocast, "__exit__", lambda self, *exception: False)


def read_json(path):
    return json.loads(Path(path).read_text("utf-8"))


def read_losses(run_directory):
    with Path(run_directory, "log.csv").open(newline="", encoding="utf-8") as file:
        return [float(row["loss"]) for row in csv.DictReader(file)]


def assert_contains(actual, expected, tolerance=0.0, path="root"):
    """Assert that nested JSON `actual` equals `expected`, except that it may have additional keys."""
    if isinstance(expected, dict):
        assert expected.keys() <= actual.keys(), path
        for key, value in expected.items():
            assert_contains(actual[key], value, tolerance, f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), path
        for index, value in enumerate(expected):
            assert_contains(actual[index], value, tolerance, f"{path}[{index}]")
    elif isinstance(expected, float):
        assert actual == pytest.approx(expected, rel=tolerance, abs=tolerance), path
    else:
        assert actual == expected, path


def assert_recorded_detections(detections):
    expected = EXPECTED["detections"]
    assert list(detections.names) == expected["names"]
    np.testing.assert_allclose(detections.scores, expected["scores"], atol=0.002)
    np.testing.assert_allclose(detections.boxes, expected["boxes"], atol=0.05)


def train_single_step(model, data="dataset", **options):
    return aerodet.train(data, "output", model=model, epochs=SINGLE_STEP_EPOCHS, device="cpu", **options)


def test_model_metadata_keeps_every_stored_value():
    detector = aerodet.load("model")
    stored_metadata = read_json("model/card.json")
    assert detector.classes == ("aircraft", "oiltank")
    assert detector.path.samefile("model")
    del stored_metadata["format_version"]
    assert_contains({key: getattr(detector.card, key) for key in stored_metadata}, stored_metadata)


def test_model_gives_the_recorded_detections():
    assert_recorded_detections(aerodet.load("model").detect("scene.tif"))


def test_model_gives_the_recorded_scores_on_the_hold_out():
    scores = aerodet.evaluate("dataset", "model", split="val")
    assert_contains(scores.as_dict(), EXPECTED["scores"], tolerance=0.005)


def test_model_weights_export_with_parity_to_the_stored_graph():
    parity = aerodet.export("model", "model.onnx")
    assert parity["score"] <= 0.002
    assert parity["iou"] >= 0.99


def test_automatic_hold_out_selects_the_recorded_images():
    aerodet.convert("dataset", "output", to="dota", hold_out=True)
    assert sorted(path.name for path in Path("output/val/images").iterdir()) == EXPECTED["held_out_images"]


@pytest.mark.parametrize(
    ("source", "weights_path"),
    [("model", "model/weights.safetensors"), ("backbone", "backbone/backbone.safetensors")],
)
def test_training_starts_from_every_stored_weight(source, weights_path):
    detector = train_single_step(source)
    assert read_losses("output") == pytest.approx([EXPECTED["first_losses"][source]], rel=LOSS_TOLERANCE)
    assert detector.card.training["start"] == source
    trained_weights = load_file("output/weights.safetensors")
    for key, stored_tensor in load_file(weights_path).items():
        if not key.endswith(("running_mean", "running_var", "num_batches_tracked")):
            torch.testing.assert_close(trained_weights[key], stored_tensor, rtol=0, atol=0.01, msg=key)


def test_config_file_gives_the_same_network_and_recipe():
    detector = train_single_step("config.yaml")
    stored_config = yaml.safe_load(Path("config.yaml").read_text("utf-8"))
    assert_contains(yaml.safe_load(Path("output/config.yaml").read_text("utf-8")), stored_config)
    assert_contains(detector.card.architecture, read_json("model/card.json")["architecture"])
    expected_loss = EXPECTED["first_losses"]["config.yaml"]
    assert read_losses("output") == pytest.approx([expected_loss], rel=LOSS_TOLERANCE)


@pytest.mark.parametrize("run_name", ["run-muon", "run-sgd"])
def test_unfinished_run_resumes_to_the_recorded_losses_and_weights(run_name):
    checkpoint = load_file(f"{run_name}/checkpoint.safetensors")
    detector = aerodet.train("dataset", run_name, resume=True, device="cpu")

    assert not Path(run_name, "checkpoint.safetensors").exists()
    assert read_losses(run_name) == pytest.approx(EXPECTED["resumed_losses"][run_name], rel=LOSS_TOLERANCE)
    assert detector.card.figures["dataset"]["images"] == len(EXPECTED["held_out_images"])

    # The logged loss is a running mean and hardly depends on the optimizer state. The direction of each
    # kernel's update does, so it shows state that was dropped or restored to the wrong parameter.
    weights = load_file(f"{run_name}/weights.safetensors")
    for key, expected_tensor in load_file(f"expected/{run_name}.safetensors").items():
        if expected_tensor.ndim < 2 or not key.endswith("weight"):
            continue
        expected_update = (expected_tensor - checkpoint[f"average.{key}"]).flatten()
        update = (weights[key] - checkpoint[f"average.{key}"]).flatten()
        if expected_update.norm() > 1e-5:
            assert torch.cosine_similarity(update, expected_update, dim=0) > MIN_UPDATE_COSINE, key


def test_unfinished_run_rejects_changed_labels():
    for label_path in Path("dataset/labelTxt").iterdir():
        label_path.write_text(label_path.read_text() + "1 1 30 1 30 30 1 30 aircraft 0\n")
    with pytest.raises(aerodet.AerodetError):
        aerodet.train("dataset", "run-muon", resume=True, device="cpu")
    assert Path("run-muon/checkpoint.safetensors").exists()


def test_geopackage_is_written_with_the_stored_features_coverage_and_style():
    aerodet.load("model").detect("scene.tif", output="output.gpkg", aoi="aoi.geojson")

    stored_schema, _, stored_geometries, stored_columns = pyogrio.raw.read("detections.gpkg", "detections")
    schema, _, geometries, columns = pyogrio.raw.read("output.gpkg", "detections")
    assert schema["crs"] == stored_schema["crs"]
    assert shapely.equals_exact(shapely.from_wkb(geometries), shapely.from_wkb(stored_geometries), 0.05).all()
    assert_contains(
        {name: column.tolist() for name, column in zip(schema["fields"], columns, strict=True)},
        {name: column.tolist() for name, column in zip(stored_schema["fields"], stored_columns, strict=True)},
        tolerance=0.02,
    )

    stored_coverage, coverage = (
        json.loads(pyogrio.read_info(path, "detections")["layer_metadata"]["AERODET_SEARCHED"])["scene.tif"]
        for path in ("detections.gpkg", "output.gpkg")
    )
    assert coverage["scene"] == stored_coverage["scene"]
    footprints = shapely.from_wkt([coverage["ground"], stored_coverage["ground"]])
    assert shapely.hausdorff_distance(*footprints) < 0.05

    stored_style, style = (
        pyogrio.read_info(path, "layer_styles") for path in ("detections.gpkg", "output.gpkg")
    )
    assert set(stored_style["fields"]) <= set(style["fields"])
    assert style["features"] >= stored_style["features"] == 1


def test_geopackage_is_read_as_predictions():
    feature_count = pyogrio.read_info("detections.gpkg", "detections")["features"]
    assert len(aerodet.report("scene.tif", "detections.gpkg", "report.html")) == feature_count > 0
    scores = aerodet.evaluate("scene.tif", labels="detections.gpkg", detections="detections.gpkg")
    assert scores.map50 == pytest.approx(1)


def test_geopackage_coverage_limits_the_annotated_area():
    aerodet.convert("scene.tif", "output", labels="detections.gpkg", to="dota")
    (image_path,) = Path("output").rglob("images/scene.png")
    with rasterio.open(image_path) as image:
        is_annotated = image.read().max(axis=0) > 8
    # The area of interest was the top 288 of 384 rows. Below it, convert blacks out all but the boxes that
    # cross its edge, none of which is in the first 40 columns.
    assert is_annotated[:280].mean() > 0.99
    assert not is_annotated[296:, :40].any()


def test_model_fine_tunes_on_the_geopackage():
    detector = train_single_step("model", "scene.tif", labels="detections.gpkg")
    feature_count = pyogrio.read_info("detections.gpkg", "detections")["features"]
    assert sum(detector.card.training["data"]["objects"].values()) == feature_count


@pytest.mark.parametrize(
    ("kind", "path", "labels"),
    [
        ("dataset", "dataset", None),
        ("raster", "scene.tif", None),
        ("model", "model", None),
        ("layer", "scene.tif", "detections.gpkg"),
    ],
)
def test_inspect_returns_the_recorded_values(kind, path, labels):
    summary = aerodet.inspect(path, labels=labels)
    expected = EXPECTED["inspect"][kind]
    assert expected.keys() <= summary.keys()
    # The wording of notes may change, and a migration raises the format version.
    stable_values = {key: value for key, value in expected.items() if key not in ("notes", "format_version")}
    assert_contains(json.loads(json.dumps(summary)), stable_values, tolerance=1e-6)
