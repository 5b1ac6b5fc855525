import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from aerodet.ops.boxes import boxes_to_corners
from aerodet.ops.iou import (
    compute_covered_fractions,
    compute_iou,
    compute_shape_intersection_areas,
    crop_boxes,
)
from aerodet.ops.polygons import compute_bounds_areas, compute_quadrilateral_areas, fix_self_intersections
from aerodet.ops.spatial_join import find_intersecting_pairs

SIZES = st.sampled_from([0, 1e-3, 1, 10]) | st.floats(0.01, 300)
ANGLES = st.sampled_from([0, np.pi / 2, np.pi / 4, np.pi, 1e-9]) | st.floats(-4, 4)
BOXES = st.tuples(st.floats(-20, 20), st.floats(-20, 20), SIZES, SIZES, ANGLES).map(np.array)


@st.composite
def draw_box_pair(draw):
    """Draw two boxes (2, 5) that are identical, touching, overlapping, nested or unrelated."""
    box = draw(BOXES)
    width_offset = np.array([np.cos(box[4]), np.sin(box[4]), 0, 0, 0]) * box[2]
    related_boxes = [
        box,
        box + width_offset,
        box + width_offset / 2,
        box * (1, 1, 0.5, 0.5, 1),
        box * (1, 1, 0.5, 1, 1),
        box + np.array([0, 0, 0, 0, np.pi]),
    ]
    return np.array([box, draw(st.sampled_from(related_boxes) | BOXES)])


@st.composite
def draw_bounds(draw, max_count):
    coordinates = st.integers(-30, 30)
    sizes = st.sampled_from([0, 1, 3, 10, 200])
    rows = np.array(
        draw(st.lists(st.tuples(coordinates, coordinates, sizes, sizes), min_size=1, max_size=max_count))
    )
    return np.hstack([rows[:, :2], rows[:, :2] + rows[:, 2:]]) * 0.1


def compute_reference_intersection_area(corners_a, corners_b):
    polygon_a = shapely.make_valid(shapely.Polygon(corners_a))
    polygon_b = shapely.make_valid(shapely.Polygon(corners_b))
    # A precision grid makes Shapely robust where edges coincide.
    return shapely.intersection(polygon_a, polygon_b, grid_size=1e-12).area


@settings(max_examples=500)
@given(draw_box_pair(), st.sampled_from([0, 1e6]))
def test_iou_matches_shapely_near_and_far_from_the_origin(boxes, offset):
    boxes[:, :2] += offset
    intersection_area = compute_reference_intersection_area(*(boxes_to_corners(boxes) - offset))
    areas = boxes[:, 2] * boxes[:, 3]
    expected = intersection_area / (areas.sum() - intersection_area) if areas.all() else 0
    assert compute_iou(boxes[:1], boxes[1:])[0] == pytest.approx(expected, abs=1e-6)


@settings(max_examples=300)
@given(st.lists(st.integers(0, 12), min_size=16, max_size=16))
def test_quadrilateral_intersection_matches_shapely(coordinates):
    corners = fix_self_intersections(np.reshape(coordinates, (2, 4, 2)).astype(float))
    area = compute_shape_intersection_areas(corners[:1], corners[1:])[0]
    if shapely.is_valid(shapely.polygons(corners)).all():
        assert area == pytest.approx(compute_reference_intersection_area(*corners), abs=1e-9)
    assert 0 <= area <= compute_quadrilateral_areas(corners)[0]


@given(draw_bounds(30), draw_bounds(30))
def test_spatial_join_matches_brute_force(bounds_a, bounds_b):
    groups_a = np.arange(len(bounds_a)) % 2
    groups_b = np.arange(len(bounds_b)) % 2
    expected_mask = np.equal.outer(groups_a, groups_b)
    expected_mask &= (bounds_a[:, None, :2] <= bounds_b[:, 2:]).all(axis=2)
    expected_mask &= (bounds_b[:, :2] <= bounds_a[:, None, 2:]).all(axis=2)
    pairs = np.transpose(find_intersecting_pairs(bounds_a, bounds_b, groups_a, groups_b))
    assert sorted(pairs.tolist()) == np.argwhere(expected_mask).tolist()


@given(draw_bounds(5), draw_bounds(5))
def test_covered_fractions_use_the_union_of_the_regions(bounds, region_bounds):
    nonempty_regions = region_bounds[compute_bounds_areas(region_bounds) > 0]
    union = shapely.union_all(shapely.box(*nonempty_regions.T))
    expected_areas = [union.intersection(shapely.box(*row)).area for row in bounds]
    covered_areas = compute_covered_fractions(bounds, region_bounds) * compute_bounds_areas(bounds)
    assert covered_areas == pytest.approx(expected_areas, abs=1e-9)


@given(BOXES.filter(lambda box: min(box[2:4]) > 0.1))
def test_cropped_box_is_the_smallest_around_the_intersection(box):
    window = (0, 0, 30, 10)
    intersection = shapely.Polygon(boxes_to_corners(box[None])[0]).intersection(shapely.box(*window))
    local_intersection = shapely.affinity.rotate(intersection, -box[4], (0, 0), use_radians=True)
    cropped_boxes = crop_boxes(box[None], window)
    cropped_polygon = shapely.Polygon(boxes_to_corners(cropped_boxes)[0])
    cropped_area = cropped_boxes[0, 2] * cropped_boxes[0, 3]
    assert cropped_area == pytest.approx(local_intersection.envelope.area, abs=1e-5)
    assert intersection.area < 1e-6 or cropped_polygon.buffer(1e-6).contains(intersection)
