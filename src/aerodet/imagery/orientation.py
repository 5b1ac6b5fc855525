"""The EXIF orientation of the formats for which GDAL does not apply it."""

import struct
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_ORIENTATION_TAG = 0x0112
_BIGTIFF_VERSION = 43


class Orientation(NamedTuple):
    """The transform that makes an image upright: a counterclockwise rotation, and then a horizontal flip."""

    quarter_turns: int
    flip: bool

    def make_upright(self, planes: NDArray[Any]) -> NDArray[Any]:
        """Return an upright view of `planes` (..., height, width)."""
        rotated_planes = np.rot90(planes, self.quarter_turns, (-2, -1))
        return rotated_planes[..., ::-1] if self.flip else rotated_planes


_EXIF_ORIENTATIONS: dict[object, Orientation] = {
    2: Orientation(0, flip=True),
    3: Orientation(2, flip=False),
    4: Orientation(2, flip=True),
    5: Orientation(3, flip=True),
    6: Orientation(3, flip=False),
    7: Orientation(1, flip=True),
    8: Orientation(1, flip=False),
}


def read_orientation(path: Path, driver: str) -> Orientation | None:
    """Return the orientation of a PNG, TIFF or WebP file; None if it is upright or the tag is unreadable."""
    read_tag = {"PNG": _read_png_tag, "GTiff": _read_tiff_tag, "WEBP": _read_webp_tag}.get(driver)
    with suppress(OSError, SyntaxError, ValueError, struct.error):
        return _EXIF_ORIENTATIONS.get(read_tag(path)) if read_tag else None
    return None


def _read_png_tag(path: Path) -> object:
    from PIL.PngImagePlugin import PngImageFile

    with PngImageFile(path) as image:
        # Without EXIF in the header, `getexif` would decode the whole image.
        return image.getexif().get(_ORIENTATION_TAG) if "exif" in image.info else None


def _read_tiff_tag(path: Path) -> object:
    # `TiffImageFile` rejects most multiband and 16-bit layouts.
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    with path.open("rb") as file:
        header = file.read(16)
        directory = ImageFileDirectory_v2(header if header[2] == _BIGTIFF_VERSION else header[:8])
        file.seek(directory.next)
        directory.load(file)
    return directory.get(_ORIENTATION_TAG)


def _read_webp_tag(path: Path) -> object:
    from PIL.WebPImagePlugin import WebPImageFile

    with WebPImageFile(path) as image:
        return image.getexif().get(_ORIENTATION_TAG)
