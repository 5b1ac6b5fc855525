"""CSV and COCO outputs."""

import csv
import json

import pytest
from helpers import UTM_PROFILE, add_sample
from output_helpers import (
    OBJECT_BOUNDS,
    make_single_object_pixels,
    override_detections,
    write_single_object_raster,
)

import aerodet


def test_csv_has_pixel_and_map_columns_and_escapes_formulas(exact_detector, tmp_path):
    georeferenced_raster = write_single_object_raster(tmp_path / '=a,"b".tif', **UTM_PROFILE)
    plain_image = write_single_object_raster(tmp_path / "plain.png")
    detections = exact_detector.detect([georeferenced_raster, plain_image], scale=1)
    override_detections(detections, ("@é", *detections.classes[1:])).save(tmp_path / "a.csv")

    with (tmp_path / "a.csv").open(encoding="utf-8", newline="") as file:
        georeferenced_row, plain_row = csv.DictReader(file)
    assert list(georeferenced_row)[:5] == ["source", "class", "score", "x1", "y1"]
    assert georeferenced_row["source"] == '\'=a,"b".tif'
    assert georeferenced_row["class"] == "'@é"
    assert georeferenced_row["crs"] == "EPSG:32633"
    values = [
        float(georeferenced_row[key]) for key in ("x3", "y3", "map_x3", "map_y3", "length_m", "azimuth")
    ]
    assert values == pytest.approx([680, 340, 500340, 4999830, 40, 90], abs=0.02)
    assert (plain_row["x3"], plain_row["map_x3"], plain_row["length_m"]) == ("680.0", "", "")


def test_csv_of_points_keeps_measurements(exact_detector, tmp_path):
    detections = exact_detector.detect(write_single_object_raster(tmp_path / "a.tif", **UTM_PROFILE))
    detections.save(tmp_path / "a.csv", points=True)
    assert "a.tif,aircraft,0.9,640.0,320.0,500320.0,4999840.0,40." in (tmp_path / "a.csv").read_text()


def test_coco_results_can_be_evaluated(exact_detector, tmp_path):
    for stem in ("007", "north"):
        add_sample(tmp_path / "data", stem, [("aircraft", OBJECT_BOUNDS)], make_single_object_pixels())
    exact_detector.detect(tmp_path / "data", output=tmp_path / "a.json")

    records = json.loads((tmp_path / "a.json").read_text())
    assert [record["image_id"] for record in records] == ["007", "north"]
    assert records[0]["bbox"] == [600, 300, 80, 40]
    assert aerodet.evaluate(tmp_path / "data", detections=tmp_path / "a.json").map50 == 1
