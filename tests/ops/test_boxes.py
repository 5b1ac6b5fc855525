import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from aerodet.ops.boxes import bounds_to_boxes, boxes_to_bounds, boxes_to_corners, clip_boxes, corners_to_boxes
from aerodet.ops.polygons import corners_to_bounds

COORDINATES = st.integers(-400, 400).map(lambda value: value / 8)
SIZES = st.integers(0, 400).map(lambda value: value / 8)
ANGLES = st.sampled_from([0.0, 0.0, 0.3, -1.1, 2.0])


def test_positive_angle_rotates_clockwise_on_screen():
    corners = boxes_to_corners(np.array([[10, 20, 4, 2, math.pi / 2]]))
    assert corners[0] == pytest.approx(np.array([[11, 18], [11, 22], [9, 22], [9, 18]]))


@given(st.lists(st.tuples(COORDINATES, COORDINATES, SIZES, SIZES, ANGLES), max_size=25))
def test_box_bounds_equal_corner_bounds(rows):
    boxes = np.array(rows, float).reshape(-1, 5)
    expected_bounds = corners_to_bounds(boxes_to_corners(boxes))
    assert bounds_to_boxes(boxes_to_bounds(boxes)) == pytest.approx(bounds_to_boxes(expected_bounds))


def test_clip_boxes_keeps_the_intersection():
    clipped_boxes = clip_boxes(bounds_to_boxes([-5, 2, 8, 30]), (0, 0, 10, 10))
    assert boxes_to_bounds(clipped_boxes).tolist() == [[0, 2, 8, 10]]


@given(st.lists(st.integers(0, 40), min_size=8, max_size=8))
def test_corners_to_boxes_matches_shapely_oriented_envelope(coordinates):
    corners = np.reshape(coordinates, (1, 4, 2)).astype(float)
    points = shapely.multipoints(corners[0])
    boxes = corners_to_boxes(corners)
    assert boxes[0, 2] * boxes[0, 3] == pytest.approx(shapely.oriented_envelope(points).area, abs=1e-6)
    assert shapely.multipoints(boxes_to_corners(boxes)[0]).convex_hull.buffer(1e-6).contains(points)
