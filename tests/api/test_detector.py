import errno
import os
import shutil
from dataclasses import replace

import pytest
from helpers import matches_rectangles, paint_rectangles

import aerodet
from aerodet.errors import InvalidParameterError, OutputWriteError, ParameterConflictError
from aerodet.inference.errors import MissingGraphError, NoModelDirectoryError
from aerodet.storage.model_directory import write_model_metadata

RECTANGLES = [(5, 5, 30, 30)]
PIXELS = paint_rectangles(64, 64, RECTANGLES)


def test_classes_and_min_score_filter_the_detections(synthetic_airport):
    path, _ = synthetic_airport
    detector = aerodet.load()
    all_detections = detector.detect(path)
    tank_detections = detector.detect(path, classes=["storage-tank"])
    assert 0 < len(tank_detections) < len(all_detections)
    assert tank_detections.boxes == pytest.approx(
        all_detections[all_detections.names == "storage-tank"].boxes
    )
    assert all_detections[0].scores.tolist() == [all_detections.scores.max()]
    assert len(detector.detect(path, min_score=1)) == 0


@pytest.mark.parametrize(
    ("parameter", "value"),
    [
        ("min_score", 1.5),
        ("classes", "tree"),
        ("gsd", 0),
        ("scale", 99),
        ("every", 0),
        ("tile", 64),
        ("threads", 0),
    ],
)
def test_invalid_option_is_reported_by_its_parameter_name(exact_detector, parameter, value):
    with pytest.raises(InvalidParameterError) as error_info:
        exact_detector.detect(PIXELS, **{parameter: value})
    assert error_info.value.parameter == parameter
    assert error_info.value.value == value


def test_gsd_conflicts_with_scale(exact_detector):
    with pytest.raises(ParameterConflictError) as error_info:
        exact_detector.detect(PIXELS, gsd=1, scale=1)
    assert error_info.value.parameters == ("gsd", "scale")


def test_detector_from_a_backend_needs_no_model_directory(exact_detector, exact_backend, tmp_path):
    detector = aerodet.Detector.from_backend(exact_backend, exact_detector.card)
    assert detector.backend is exact_backend
    assert "in memory" in repr(detector)
    assert matches_rectangles(detector.detect(PIXELS, output=tmp_path / "a.csv"), RECTANGLES)
    with pytest.raises(NoModelDirectoryError):
        detector.detect(PIXELS, cluster="local")


def test_model_directory_without_a_graph_is_rejected(exact_detector, tmp_path):
    weights_path = shutil.copy(exact_detector.path / "weights.safetensors", tmp_path)
    sizes = {"weights.safetensors": os.path.getsize(weights_path)}
    write_model_metadata(replace(exact_detector.card, sizes=sizes), tmp_path)
    with pytest.raises(MissingGraphError) as error_info:
        aerodet.load(tmp_path)
    assert error_info.value.path == tmp_path
    assert error_info.value.parameters == ("resume",)


def test_no_output_is_left_if_one_of_several_fails(exact_detector, tmp_path, monkeypatch):
    def fail_to_save(*arguments, **keywords):
        raise OSError(errno.EIO, os.strerror(errno.EIO))

    monkeypatch.setattr("PIL.Image.Image.save", fail_to_save)
    with pytest.raises(OutputWriteError):
        exact_detector.detect(PIXELS, output=tmp_path / "a.csv", annotated=tmp_path / "a.png")
    assert not os.listdir(tmp_path)
