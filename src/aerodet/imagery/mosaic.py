"""Adjacent or overlapping rasters, read as one image source."""

import copy
import math
import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio import Affine
from rasterio.windows import Window

from aerodet.errors import AerodetError
from aerodet.geo.georeference import Georeference
from aerodet.imagery.collar import rank_collar
from aerodet.imagery.radiometry import PixelArray, Radiometry
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource, OpenFileCache, PointLocations, WindowData
from aerodet.ops.boxes import FloatArray

_MAX_OPEN_MEMBERS = 64
_MAX_SAMPLED_MEMBERS = 16
_SAMPLE_WINDOWS_PER_AXIS = 16
"""The sampled members together contribute about the square of this number of windows."""
_GRID_TOLERANCE = 1e-3
"""Coordinates within this many pixels of a grid line are snapped to it, because world files are rounded."""
_JACOBIAN_STEP = 1000
"""The step of the central differences, in pixels."""


def get_georeference(source: ImageSource) -> Georeference:
    """Return the georeference of a mosaic or of a member, which always has one."""
    assert source.georeference
    return source.georeference


def sample_boundary(source: ImageSource, margin: float = 0) -> FloatArray:
    """Return pixel coordinates (N, 2) around `source`, `margin` pixels outside, dense enough to reproject."""
    rectangle = shapely.box(-margin, -margin, source.width + margin, source.height + margin)
    max_segment_length = max(source.width, source.height) / 4
    return np.asarray(shapely.get_coordinates(rectangle.segmentize(max_segment_length)))


class MosaicSource(ImageSource):
    """The union of `members` on the pixel grid of `reference`.

    Where members overlap, the first has priority, except for its nodata and its collar.
    """

    def __init__(self, members: Sequence[RasterSource], reference: Georeference) -> None:
        self._members = members
        self.channel_count = members[0].channel_count
        self.name = f"{members[0].name} and {len(members) - 1} more"
        boundaries = [
            get_georeference(member).transform_pixels(sample_boundary(member), reference)
            for member in members
        ]
        boundary_points = np.vstack(boundaries)
        origin = np.floor(boundary_points.min(axis=0) + _GRID_TOLERANCE)
        size = np.ceil(boundary_points.max(axis=0) - origin - _GRID_TOLERANCE)
        self.width, self.height = size.astype(int).tolist()
        self.georeference = replace(reference, transform=reference.transform @ Affine.translation(*origin))
        self._footprints = shapely.STRtree([shapely.Polygon(boundary - origin) for boundary in boundaries])
        self.region_of_interest = shapely.union_all(self._footprints.geometries)
        self._has_shared_radiometry = False
        self._lock = threading.Lock()
        self._open_members = OpenFileCache(_MAX_OPEN_MEMBERS)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_lock": None, "_open_members": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.Lock(), _open_members=OpenFileCache(_MAX_OPEN_MEMBERS))

    @property
    def members(self) -> Sequence[RasterSource]:
        return self._members

    def close(self) -> None:
        self._open_members.close()

    def get_fingerprint(self) -> object:
        return [member.get_fingerprint() for member in self.members]

    def locate_points(self, points: FloatArray, excluded_names: Collection[str] = ()) -> list[PointLocations]:
        """Assign each point to the member whose edge, and therefore whose collar, is farthest from it."""
        geometries = shapely.points(points)
        point_indices, member_indices = self._footprints.query_nearest(geometries)
        boundaries = shapely.boundary(self._footprints.geometries)
        edge_distances = shapely.distance(geometries[point_indices], boundaries[member_indices])
        excluded_mask = np.array([member.name in excluded_names for member in self.members])
        pair_order = np.lexsort(
            (member_indices, -edge_distances, excluded_mask[member_indices], point_indices)
        )
        _, best_pairs = np.unique(point_indices[pair_order], return_index=True)
        assigned_members = member_indices[pair_order][best_pairs]

        point_order = np.argsort(assigned_members, kind="stable")
        used_members, group_starts = np.unique(assigned_members[point_order], return_index=True)
        georeference = get_georeference(self)
        locations = []
        # With no points, `np.split` still returns one empty group.
        for member_index, indices in zip(used_members, np.split(point_order, group_starts[1:]), strict=False):
            member = self.members[member_index]
            member_georeference = get_georeference(member)
            member_points = georeference.transform_pixels(points[indices], member_georeference)
            jacobian = _estimate_jacobian(georeference, member_georeference, points[indices].mean(axis=0))
            locations.append(PointLocations(member, indices, member_points, jacobian))
        return locations

    def read_into(self, window: Window, output: WindowData) -> None:
        self._ensure_shared_radiometry()
        (top, bottom), (left, right) = window.toranges()
        window_polygon = shapely.box(left, top, right, bottom)
        height, width = output.valid_mask.shape
        output_scale = Affine.scale(window.width / width, window.height / height)
        output_to_mosaic = Affine.translation(left, top) @ output_scale
        for member_index in sorted(self._footprints.query(window_polygon, "intersects")):
            member = self.members[member_index]
            intersection = self._footprints.geometries[member_index].intersection(window_polygon)
            try:
                self._composite_member(
                    member, np.reshape(intersection.bounds, (2, 2)), output_to_mosaic, output
                )
            except AerodetError as error:
                # The copy has no traceback, which would keep this window's pixels in memory.
                output.read_errors[member.name] = copy.copy(error)
            self._open_members.mark_used(member)

    def _composite_member(
        self, member: RasterSource, extent: FloatArray, output_to_mosaic: Affine, output: WindowData
    ) -> None:
        """Composite `member` beneath `output`, between the two corners `extent` (2, 2) in mosaic pixels."""
        output_x, output_y = ~output_to_mosaic @ extent.T
        left, right = np.floor(output_x + 0.5).astype(int).tolist()
        top, bottom = np.floor(output_y + 0.5).astype(int).tolist()
        pixels = output.pixels[top:bottom, left:right]
        valid_mask = output.valid_mask[top:bottom, left:right]
        if not valid_mask.size:
            return
        height, width = valid_mask.shape
        region_to_mosaic = output_to_mosaic @ Affine.translation(left, top)
        region = read_on_grid(
            member, get_georeference(self), region_to_mosaic, width, height, extent.mean(axis=0)
        )
        if valid_mask.any():
            replaces_collar = rank_collar(pixels) > rank_collar(region.pixels)
            copy_mask = region.valid_mask & (~valid_mask | replaces_collar)
            pixels[copy_mask] = region.pixels[copy_mask]
        else:
            pixels[:] = region.pixels
        valid_mask |= region.valid_mask

    def _ensure_shared_radiometry(self) -> None:
        with self._lock:
            if not self._has_shared_radiometry:
                share_radiometry(self.members)
                self._has_shared_radiometry = True


def read_on_grid(
    raster: RasterSource,
    grid: Georeference,
    output_to_grid: Affine,
    width: int,
    height: int,
    center: FloatArray,
) -> WindowData:
    """Resample `raster` to a window of `width` and `height`, which is around `center` in pixels of `grid`."""
    grid_to_raster = _linearize_transform(grid, get_georeference(raster), center)
    read_region = _read_aligned if _is_axis_aligned(grid_to_raster) else _read_warped
    return read_region(raster, grid_to_raster @ output_to_grid, width, height)


def share_radiometry(rasters: Sequence[RasterSource]) -> None:
    """Assign one stretch to all `rasters` of each data type, so that their seams are invisible."""
    rasters_by_dtype = defaultdict(list)
    for raster in rasters:
        if raster.dtype != np.uint8:
            rasters_by_dtype[raster.dtype].append(raster)
    for group in rasters_by_dtype.values():
        radiometry = _fit_shared_radiometry(group)
        if radiometry is not None:
            for raster in group:
                raster.radiometry = radiometry


def _fit_shared_radiometry(members: Sequence[RasterSource]) -> Radiometry | None:
    """Fit a stretch to a sample of `members`; None if none is readable or a sampled one has a palette."""
    sampled_members = members[:: math.ceil(len(members) / _MAX_SAMPLED_MEMBERS)]
    windows_per_axis = math.ceil(_SAMPLE_WINDOWS_PER_AXIS / math.sqrt(len(sampled_members)))
    samples = []
    for member in sampled_members:
        with suppress(AerodetError), closing(member):  # Reading the member's pixels reports the cause.
            sample = member.sample_values(windows_per_axis)
            if sample is None:
                return None
            samples.append(sample)
    return Radiometry.from_samples(samples) if samples else None


def _estimate_jacobian(source: Georeference, target: Georeference, point: FloatArray) -> FloatArray:
    """Return the Jacobian (2, 2) of `target` pixels with respect to `source` pixels, at `point`."""
    offsets = _JACOBIAN_STEP * np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])
    target_points = source.transform_pixels(point + offsets, target)
    jacobian = (target_points[::2] - target_points[1::2]).T / (2 * _JACOBIAN_STEP)
    return np.where(np.abs(jacobian) < 1e-7 * np.abs(jacobian).max(), 0, jacobian)


def _linearize_transform(source: Georeference, target: Georeference, point: FloatArray) -> Affine:
    """Return the affine approximation, at `point`, of the mapping from `source` to `target` pixels."""
    jacobian = _estimate_jacobian(source, target, point)
    target_x, target_y = source.transform_pixels(point[None], target)[0]
    return Affine(*jacobian[0], target_x, *jacobian[1], target_y) @ Affine.translation(*-point)


def _is_axis_aligned(transform: Affine) -> bool:
    """Return whether `transform` has no rotation, shear or flip."""
    return bool(transform.a > 0 and transform.e > 0 and transform.b == 0 and transform.d == 0)


def _read_aligned(member: RasterSource, output_to_member: Affine, width: int, height: int) -> WindowData:
    """Read from a member whose pixel axes are parallel to the mosaic's."""
    corners = np.array([output_to_member @ (0, 0), output_to_member @ (width, height)])
    corners = np.where(np.abs(corners - corners.round()) < 10 * _GRID_TOLERANCE, corners.round(), corners)
    start, stop = np.clip(corners, 0, member.get_size())
    output = member.create_empty_window(width, height)
    if (stop > start).all():
        member.read_into(Window(*start.tolist(), *(stop - start).tolist()), output)
    return output


def _read_warped(member: RasterSource, output_to_member: Affine, width: int, height: int) -> WindowData:
    """Read from a member that is rotated or in another projection, which is affine within one window."""
    scale = min(1, abs(output_to_member.determinant) ** -0.5)
    resized_size = member.get_size(scale)
    output_to_resized = Affine.scale(scale) @ output_to_member
    output_corners = (np.array([0, width, 0, width]), np.array([0, 0, height, height]))
    corners = np.transpose(output_to_resized @ output_corners)
    start = np.clip(np.floor(corners.min(axis=0)) - 1, 0, np.subtract(resized_size, 1)).astype(int)
    stop = np.clip(np.ceil(corners.max(axis=0)) + 1, start + 1, resized_size).astype(int)
    x, y = start.tolist()
    read_width, read_height = (stop - start).tolist()
    member_data = member.read(x, y, read_width, read_height, scale)
    # OpenCV's integer coordinates are pixel centers.
    transform = Affine.translation(*(-start - 0.5)) @ output_to_resized @ Affine.translation(0.5, 0.5)
    matrix = np.reshape(transform[:6], (2, 3))

    def warp_image(image: PixelArray, interpolation: int, border_mode: int) -> NDArray[Any]:
        flags = interpolation | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, matrix, (width, height), flags=flags, borderMode=border_mode)

    mask_bytes = warp_image(member_data.valid_mask.view(np.uint8), cv2.INTER_NEAREST, cv2.BORDER_CONSTANT)
    valid_mask = mask_bytes.view(np.bool_)
    pixels = warp_image(member_data.pixels, cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
    return WindowData(pixels * valid_mask[..., None], valid_mask, {})
