"""Resampling sources to the model's ground sample distance (GSD), and transforming the boxes back."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import (
    UTM_PROFILE,
    RedRegionBackend,
    make_utm_profile,
    matches_rectangles,
    override_metadata,
    paint_rectangles,
    write_raster,
)
from rasterio import Affine

import aerodet
from aerodet.errors import ParameterConflictError
from aerodet.imagery.errors import GsdTooCoarseError
from aerodet.imagery.gsd import compute_network_scale
from aerodet.imagery.raster import RasterSource
from aerodet.inference.collection import transform_to_source
from aerodet.structures.instances import Instances

METERS_PER_SURVEY_FOOT = 1200 / 3937
BLANK_PIXELS = paint_rectangles(9, 9, [])


class RecordingBackend(RedRegionBackend):
    """Records the boxes that it predicts, which are in network pixels."""

    def __init__(self, class_count):
        super().__init__(class_count)
        self.predicted_boxes = []

    def infer(self, pixels):
        boxes, scores = super().infer(pixels)
        self.predicted_boxes.append(boxes)
        return boxes, scores


@pytest.mark.parametrize(
    ("crs", "transform", "expected_scale"),
    [
        ("EPSG:32633", Affine(0.25, 0, 500_000, 0, -0.25, 5e6), (0.5, 0.5)),
        ("EPSG:32633", Affine(0.51, 0, 500_000, 0, -0.51, 5e6), (1, 1)),
        ("EPSG:32633", Affine(0.25, 0, 500_000, 0, -1, 5e6), (0.5, 2)),
        ("EPSG:32633", Affine(1, 0, 500_000, 0, -1, 5e6) @ Affine.rotation(40), (2, 2)),
        ("EPSG:2263", Affine(1, 0, 1e6, 0, -1, 2e5), (2 * METERS_PER_SURVEY_FOOT,) * 2),
        ("EPSG:3857", Affine(2, 0, 0, 0, -2, 8_399_738), (2, 2)),  # At 60° north.
        ("EPSG:4326", Affine(1e-5, 0, 10, 0, -1e-5, 60), (1.116, 2.228)),
    ],
)
def test_network_scale_matches_the_model_gsd(tmp_path, crs, transform, expected_scale):
    source = RasterSource(write_raster(tmp_path / "a.tif", BLANK_PIXELS, crs=crs, transform=transform))
    assert compute_network_scale(source, 1, (0.5, 0.5)) == pytest.approx(expected_scale, rel=0.01)


def test_network_scale_of_a_georeferenced_source(tmp_path):
    source = RasterSource(write_raster(tmp_path / "a.tif", BLANK_PIXELS, **UTM_PROFILE))
    assert compute_network_scale(source, 0.8, (0.1, 2)) == (0.8, 0.8)
    assert compute_network_scale(source, 1, (1, 2)) == (0.5, 0.5)
    assert compute_network_scale(source, 1, None) == (1, 1)
    assert compute_network_scale(source, 1, (0.1, 2), gsd=0.25) == (2, 2)


def test_network_scale_of_a_source_without_a_georeference():
    source = RasterSource(BLANK_PIXELS)
    assert compute_network_scale(source, 1, (1, 2)) == (1, 1)
    assert compute_network_scale(source, 1, (1, 2), gsd=0.25) == (0.25, 0.25)
    with pytest.raises(ParameterConflictError) as error_info:
        compute_network_scale(source, 1, None, gsd=0.25)
    assert error_info.value.parameters == ("gsd", "scale")


def test_non_square_pixels_are_resampled_for_the_network(exact_detector, tmp_path):
    backend = RecordingBackend(len(exact_detector.classes))
    detector = aerodet.Detector.from_backend(backend, replace(exact_detector.card, gsd=(0.5, 0.5)))
    rectangles = [(200, 50, 360, 90)]
    profile = UTM_PROFILE | {"transform": Affine(0.25, 0, 500_000, 0, -1, 5e6)}
    path = write_raster(tmp_path / "a.tif", paint_rectangles(800, 200, rectangles), **profile)
    assert matches_rectangles(detector.detect(path), rectangles, 0.1)
    assert backend.predicted_boxes[0][0, 2:4].tolist() == [80, 80]


def test_oriented_box_on_non_square_pixels_is_a_rectangle_in_map_coordinates():
    scale = (0.5, 2)
    instances = Instances(np.array([[100.0, 100, 60, 20, 0.5]]), np.ones(1), np.zeros(1, int))
    (source_instances,) = transform_to_source(instances, RasterSource(paint_rectangles(400, 100, [])), scale)
    network_corners = source_instances.instances.corners[0] * scale
    _, side_lengths, _ = cv2.minAreaRect(network_corners.astype(np.float32))
    assert sorted(side_lengths) == pytest.approx([20, 60], abs=0.01)


def test_too_coarse_source_is_rejected_unless_scale_is_given(exact_detector, tmp_path):
    pixels = paint_rectangles(99, 99, [(5, 5, 20, 20)])
    path = write_raster(tmp_path / "a.tif", pixels, **make_utm_profile(0, 0, gsd=10))
    override_metadata(exact_detector, gsd=(0.3, 0.5))
    with pytest.raises(GsdTooCoarseError) as error_info:
        exact_detector.detect(path)
    assert error_info.value.gsd == pytest.approx(10, rel=0.001)
    assert error_info.value.target_gsd == 0.5
    assert len(exact_detector.detect(path, scale=1)) == 1
