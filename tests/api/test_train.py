"""Whole training runs."""

import csv
import os

import numpy as np
import pytest
from helpers import (
    add_sample,
    make_noise,
    make_utm_profile,
    make_voc_xml,
    paint_rectangles,
    write_raster,
    write_synthetic_voc,
)
from tensorboardX.proto.event_pb2 import Event
from training_helpers import SMALL_ARGUMENTS, SMALL_SETTINGS, write_ships

import aerodet
from aerodet.config.presets import restore_preset
from aerodet.errors import ParameterConflictError
from aerodet.storage.model_directory import MODEL_FILENAMES
from aerodet.training import trainer
from aerodet.training.initialization import InitialModel


def read_log(directory):
    with (directory / "log.csv").open() as file:
        return list(csv.DictReader(file))


def read_tensorboard_scalars(directory, tag):
    """Return each step's value. A record is an 8-byte length, a checksum, the event and another checksum."""
    (path,) = directory.iterdir()
    scalars = {}
    with path.open("rb") as file:
        while header := file.read(12):
            event = Event.FromString(file.read(int.from_bytes(header[:8], "little") + 4)[:-4])
            for value in event.summary.value:
                if value.tag == tag:
                    scalars[event.step] = value.simple_value
    return scalars


def test_fine_tuning_learns_new_classes_validates_and_writes_a_model(tmp_path, run_cli):
    data = write_synthetic_voc(tmp_path / "data", train_count=8, val_count=3, class_names=("jet", "silo"))
    run = tmp_path / "runs/a"
    options = ("--epochs", 16, "--scale", 1, "--set", "recipe.window=256", "--set", "recipe.batch=4")
    status, stdout, stderr = run_cli("train", data, "-o", run, *options, "--terms", "Drawn.", "--tensorboard")
    assert status == 0
    assert "Training 100%" in stderr
    assert "Protocol voc12" in stdout
    expected_files = {*MODEL_FILENAMES, "batch.jpg", "config.yaml", "curves.png", "log.csv"}
    expected_files |= {"tensorboard", "training-images.msgpack"}
    assert set(os.listdir(run)) - {".aerodet.sha256"} == expected_files
    card = aerodet.load(run).card
    assert card.terms == (*aerodet.load().card.terms, "Drawn.")
    assert card.figures["data"]["map50"] == pytest.approx(aerodet.evaluate(data, run).map50)
    assert card.figures["data"]["map50"] > 0.7
    assert InitialModel.resolve(run / "config.yaml").preset == restore_preset(
        card.architecture, card.training
    )

    rows = read_log(run)
    assert int(rows[-1]["step"]) == card.training["steps"]
    assert float(rows[-1]["loss"]) < float(rows[0]["loss"])
    scores = {int(row["step"]): float(row["ap50_95"]) for row in rows if row["ap50"]}
    assert len(scores) >= 3
    assert scores[card.training["best_step"]] in (max(scores.values()), scores[card.training["steps"]])
    assert read_tensorboard_scalars(run / "tensorboard", "val/ap50_95") == pytest.approx(scores)


def test_callback_receives_the_log_and_can_end_the_run(voc_directory, tmp_path):
    rows = []

    def stop_after_three_steps(row):
        rows.append(row)
        return row.step == 3

    detector = aerodet.train(
        voc_directory,
        tmp_path,
        settings=SMALL_SETTINGS,
        epochs=5,
        progress=False,
        callback=stop_after_three_steps,
    )
    assert detector.card.training["steps"] == 3
    assert [row.step for row in rows] == [1, 2, 3, 3]
    assert rows[-1].ap50 == pytest.approx(detector.card.figures[voc_directory.name]["map50"], abs=1e-4)
    assert [float(row["loss"]) for row in read_log(tmp_path)] == [row.loss for row in rows[:3]]
    assert not (tmp_path / "checkpoint.safetensors").exists()


def test_shortest_run_in_bfloat16_writes_a_model(voc_directory, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "supports_bfloat16", lambda _: True)
    card = aerodet.train(
        voc_directory, tmp_path, settings={"recipe.at_once": 1}, minutes=1e-6, progress=False
    ).card
    assert card.training["steps"] == 1
    assert card.figures[voc_directory.name]["map50"] > 0.5


@pytest.fixture(scope="module")
def ships_directory(tmp_path_factory):
    rng = np.random.default_rng(0)
    centers = [(x, y) for x in (48, 128, 208) for y in (48, 128, 208)]
    boxes_by_name = {
        f"{split}/{index}": [
            (*(center + rng.uniform(-8, 8, 2)), rng.uniform(50, 64), 20, rng.uniform(0, np.pi))
            for center in centers
        ]
        for split in ("train", "val")
        for index in range(4)
    }
    return write_ships(tmp_path_factory.mktemp("ships"), boxes_by_name)


def test_oriented_labels_train_an_oriented_model_by_default(ships_directory, tmp_path, run_cli):
    options = ("--epochs", 120, "--scale", 1, "--set", "recipe.window=256", "--set", "recipe.batch=4")
    status, stdout, stderr = run_cli("train", ships_directory, "-o", tmp_path, *options)
    assert status == 0
    assert "--horizontal" in stderr
    assert "oriented boxes" in stdout
    scores = aerodet.evaluate(ships_directory, tmp_path)
    assert scores.oriented
    assert scores.map50 > 0.9
    assert scores.angle_error < 5


def test_horizontal_option_trains_on_envelopes(ships_directory, tmp_path, run_cli):
    status, stdout, _ = run_cli("train", ships_directory, "-o", tmp_path, "--epochs", 1, "--horizontal")
    assert status == 0
    assert "horizontal boxes" in stdout
    detections = aerodet.load(tmp_path).detect(ships_directory / "val/0.png", min_score=0)
    assert len(detections)
    assert not detections.boxes[:, 4].any()


def test_each_of_several_datasets_is_scored(tmp_path, run_cli):
    rng = np.random.default_rng(0)
    for name, class_names in (("planes", ["airplane"]), ("port", ["ship", "Plane"])):
        objects = [
            (class_name, (10 + 50 * index, 20, 40 + 50 * index, 50))
            for index, class_name in enumerate(class_names)
        ]
        for index in range(3):
            pixels = rng.integers(1, 255, (128, 128, 3), np.uint8)
            add_sample(tmp_path / name / ("train" if index else "val"), f"s{index}", objects, pixels)
    arguments = ("-o", tmp_path / "run", "--map", "airplane=aircraft", "--epochs", 1, *SMALL_ARGUMENTS)
    status, stdout, stderr = run_cli("train", tmp_path / "planes", tmp_path / "port", *arguments)
    assert status == 0
    card = aerodet.load(tmp_path / "run").card
    assert sorted(card.classes) == ["Plane", "aircraft", "ship"]
    assert list(card.figures) == ["planes", "port"]
    assert "--map Plane=aircraft" in stderr
    assert "mobile-n" in stderr
    assert stdout.count("Protocol") == 2


def test_model_learns_from_a_fourth_band_and_records_the_gsd(tmp_path):
    rng = np.random.default_rng(0)
    for index in range(8):
        corners = np.array([(10, 10), (130, 130)]) + rng.integers(0, 80, (2, 2))
        bounds = [(x, y, x + 32, y + 32) for x, y in corners]
        infrared = paint_rectangles(256, 256, bounds)[..., 0]
        pixels = np.dstack([paint_rectangles(256, 256, []), infrared])
        directory = tmp_path / "data" / ("train" if index < 6 else "val")
        directory.mkdir(parents=True, exist_ok=True)
        write_raster(directory / f"s{index}.tif", pixels, **make_utm_profile(1000 * index, 0))
        (directory / f"s{index}.xml").write_text(make_voc_xml([("warm", item) for item in bounds]))
    detector = aerodet.train(
        tmp_path / "data",
        tmp_path / "run",
        bands=[1, 2, 3, 4],
        settings=SMALL_SETTINGS,
        epochs=12,
        progress=False,
    )
    assert (detector.card.bands, detector.card.gsd) == ((1, 2, 3, 4), (0.5, 0.5))
    assert detector.card.figures["data"]["map50"] > 0.8
    finer_path = write_raster(
        tmp_path / "finer.tif", pixels.repeat(4, 0).repeat(4, 1), **make_utm_profile(0, 0, gsd=0.125)
    )
    assert np.sort(detector.detect(finer_path)[:2].boxes[:, 0]) == pytest.approx(
        4 * corners[:, 0] + 64, abs=24
    )
    with pytest.raises(ParameterConflictError) as error:
        detector.detect(make_noise(64, 64))
    assert error.value.parameters == ("bands",)


def test_model_records_a_false_color_band_order(voc_directory, tmp_path):
    detector = aerodet.train(
        voc_directory, tmp_path, bands=[3, 1, 2], settings=SMALL_SETTINGS, epochs=0.1, progress=False
    )
    with pytest.warns(aerodet.AerodetWarning) as warnings:
        assert detector.detect(make_noise(9, 9)).result.sources[0].bands == [3, 1, 2]
    assert warnings[0].message.parameters == ("bands",)
