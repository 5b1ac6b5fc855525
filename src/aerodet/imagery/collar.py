"""Detection of the undeclared borders of a raster, which must not occlude an overlapping one."""

from enum import IntEnum

import cv2
import numpy as np
from numpy.typing import NDArray

from aerodet.imagery.radiometry import PixelArray

_CONSTANT_REGION_KERNEL = np.ones((15, 15), np.uint8)


class CollarRank(IntEnum):
    """How likely a pixel is to be a border. Where rasters overlap, the lowest rank is shown."""

    IMAGERY = 0
    CONSTANT = 1
    """Part of a square of one color."""
    WHITE = 2
    BLACK = 3


def rank_collar(pixels: PixelArray) -> NDArray[np.uint8]:
    """Return a `CollarRank` for each pixel. Black and white have a tolerance for JPEG noise."""
    gradients = cv2.morphologyEx(pixels[..., :3], cv2.MORPH_GRADIENT, _CONSTANT_REGION_KERNEL)
    center_mask = cv2.inRange(gradients, (0, 0, 0), (0, 0, 0))
    ranks = np.zeros(center_mask.shape, np.uint8)
    ranks[cv2.dilate(center_mask, _CONSTANT_REGION_KERNEL) > 0] = CollarRank.CONSTANT
    red, green, blue = np.moveaxis(pixels[..., :3], 2, 0)
    ranks[(red & green & blue) >= 248] = CollarRank.WHITE
    ranks[(red | green | blue) < 8] = CollarRank.BLACK
    return ranks
