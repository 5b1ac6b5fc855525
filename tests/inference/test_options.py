"""The types of the arguments of `Detector.detect`."""

import numpy as np
import pytest
from helpers import paint_rectangles

from aerodet.errors import InvalidParameterError

PIXELS = paint_rectangles(200, 100, [(20, 20, 60, 60)])


def test_numpy_arguments_are_accepted(exact_detector):
    detections = exact_detector.detect(
        PIXELS,
        min_score=np.float32(0.5),
        classes=np.array(exact_detector.classes[:2]),
        bands=np.array([1, 2, 3]),
        scale=np.int64(1),
        tile=np.int64(512),
        threads=np.int64(1),
    )
    assert len(detections) == 1


@pytest.mark.parametrize(
    ("parameter", "value"),
    [
        ("min_score", "0.5"),
        ("gsd", "1"),
        ("tile", 512.5),
        ("every", None),
        ("threads", "2"),
        ("bands", "3,2,1"),
    ],
)
def test_argument_of_the_wrong_type_is_named(exact_detector, parameter, value):
    with pytest.raises(InvalidParameterError) as error_info:
        exact_detector.detect(PIXELS, **{parameter: value})
    assert error_info.value.parameters == (parameter,)
