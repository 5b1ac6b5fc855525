"""The approximate georeference of a nadir drone photo, from its EXIF and XMP metadata."""

import math
import re

from PIL.ExifTags import GPS, IFD, Base
from PIL.Image import Image
from rasterio import Affine

from aerodet.geo.georeference import WGS84, Georeference

PHOTO_POSITION_ERROR = 0.03
"""As a fraction of the photo's width. Its causes are the receiver, the compass and the terrain."""
_FULL_FRAME_WIDTH_MM = 36
_METERS_PER_DEGREE = 111_320
_MAX_TILT_DEGREES = 10
_MAX_LATITUDE = 89
_CAMERA_ASPECT_RATIOS = (4 / 3, 3 / 2, 16 / 9)
"""An image of another shape is a crop, which may have kept the metadata of the whole photo."""
_XMP_VALUE_PATTERN = re.compile(rb'drone-dji:(\w+)(?:="|>)([+-]?\d+(?:\.\d+)?)')


def estimate_photo_georeference(image: Image) -> Georeference | None:
    """Return the georeference of `image` on level ground at take-off height; None without the metadata."""
    xmp_values = {
        name: float(value) for name, value in _XMP_VALUE_PATTERN.findall(image.info.get("xmp", b""))
    }
    if not xmp_values:
        return None
    exif = image.getexif()
    gps_tags = exif.get_ifd(IFD.GPSInfo)
    try:
        altitude = xmp_values[b"RelativeAltitude"]
        tilt = abs(xmp_values[b"GimbalPitchDegree"] + 90)
        # A gimbal that points straight down reports some headings as a roll of 180°.
        heading = xmp_values[b"GimbalYawDegree"] + xmp_values.get(b"GimbalRollDegree", 0)
        focal_length = float(exif.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm])
        latitude = _convert_to_degrees(gps_tags[GPS.GPSLatitude], gps_tags[GPS.GPSLatitudeRef])
        longitude = _convert_to_degrees(gps_tags[GPS.GPSLongitude], gps_tags[GPS.GPSLongitudeRef])
    except KeyError, TypeError, ValueError:
        return None
    width, height = image.size
    is_whole_photo = any(math.isclose(width / height, ratio, rel_tol=0.01) for ratio in _CAMERA_ASPECT_RATIOS)
    has_position = 0 < abs(latitude) < _MAX_LATITUDE and abs(longitude) <= 180
    if not (
        is_whole_photo and has_position and altitude > 0 and focal_length > 0 and tilt <= _MAX_TILT_DEGREES
    ):
        return None
    degrees_per_pixel = altitude * _FULL_FRAME_WIDTH_MM / focal_length / width / _METERS_PER_DEGREE
    transform = (
        Affine.translation(longitude, latitude)
        @ Affine.scale(degrees_per_pixel / math.cos(math.radians(latitude)), -degrees_per_pixel)
        @ Affine.rotation(heading)
        @ Affine.translation(-width / 2, -height / 2)
    )
    return Georeference(transform, WGS84, anchor=(width / 2, height / 2))


def _convert_to_degrees(sexagesimal: tuple[float, float, float], hemisphere: str) -> float:
    degrees, minutes, seconds = map(float, sexagesimal)
    return (degrees + minutes / 60 + seconds / 3600) * (-1 if hemisphere in ("S", "W") else 1)
