"""Reading of vector files as labels: selection of the label and area layers, and merging of their records."""

import itertools
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from aerodet.datasets.errors import AmbiguousLabelsError
from aerodet.datasets.field_names import SCORE_FIELD_KEYS
from aerodet.datasets.image_index import SPLIT_NAMES, parse_split_name
from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.records import AnnotationRecord, ReaderContext
from aerodet.datasets.vector.areas import subtract_envelopes
from aerodet.datasets.vector.coverage import Coverage
from aerodet.datasets.vector.projection import WHOLE_IMAGE_AREA, project_layer
from aerodet.datasets.vector.rasters import RasterFootprint, read_footprints
from aerodet.errors import InputNotFoundError, InvalidParameterError, Parameter, format_name_list
from aerodet.geo.vector_io import (
    VECTOR_SUFFIXES,
    LayerRole,
    VectorLayer,
    is_area_name,
    list_layer_names,
    read_layer,
)


def read_vector_records(files: list[LabelFile], context: ReaderContext) -> list[AnnotationRecord]:
    """Return one record per annotated raster and split. A file's stem can name its split."""
    area_paths = [
        path for path in context.files if path.suffix.lower() in VECTOR_SUFFIXES and is_area_name(path.stem)
    ]
    label_paths = _select_label_paths([file.path for file in files], area_paths, context)
    rasters = read_footprints(context.image_index.image_paths, context.validation_report)
    if not rasters:
        raise InputNotFoundError(
            t"{label_paths[0]} needs the raster on which it was drawn. "
            t"Pass the raster as the dataset, and the layer with {Parameter('labels')}.",
            path=label_paths[0],
        )

    layers = [read_layer(path, context.layer, LayerRole.LABELS) for path in label_paths]
    records: dict[tuple[Path | None, str | None], AnnotationRecord] = {}
    for layer in _select_label_layers(layers, context):
        coverage = Coverage.from_layer(layer)
        area_layer = None
        split = None
        if not context.has_scores:
            # Recorded coverage takes precedence over an area file that is merely in the same directory.
            area_layer = _read_area_layer(layer, [] if coverage else area_paths, context)
            split = parse_split_name(layer.path.stem)
        for record in project_layer(layer, area_layer, coverage, rasters, context):
            record.splits = frozenset([split] if split else [])
            key = (record.image_path, split)
            records[key] = _merge_records(records[key], record) if key in records else record

    for raster in rasters:
        keys = [(raster.path, split) for split in (None, *SPLIT_NAMES) if (raster.path, split) in records]
        for key, other_key in itertools.permutations(keys, 2):
            records[key] = _exclude_other_split(records[key], records[other_key], raster)
    return list(records.values())


def _select_label_paths(paths: list[Path], area_paths: list[Path], context: ReaderContext) -> list[Path]:
    """Return `paths` without the files that define the annotated area, unless there are no others."""
    label_paths = [path for path in paths if path not in area_paths]
    if context.area and os.path.isfile(context.area):
        label_paths = [path for path in label_paths if not path.samefile(context.area)]
    return label_paths or paths


def _select_label_layers(layers: list[VectorLayer], context: ReaderContext) -> list[VectorLayer]:
    """Skip the predictions that a project directory also contains, and reject duplicate exports of labels."""
    if context.has_explicit_files or len(layers) == 1:
        return layers
    label_layers = [layer for layer in layers if not layer.find_field_values(SCORE_FIELD_KEYS)] or layers
    paths_by_stem: dict[Path, Path] = {}
    for layer in label_layers:
        first_path = paths_by_stem.setdefault(layer.path.with_suffix(""), layer.path)
        if first_path != layer.path:
            raise AmbiguousLabelsError(
                t"{first_path} and {layer.path} appear to be the same labels. "
                t"Select one with {Parameter('labels')}.",
                paths=[first_path, layer.path],
            )
    name_list = format_name_list([layer.path.name for layer in label_layers], 8)
    context.validation_report.add_note(
        t"The labels are from {name_list}. {Parameter('labels')} selects others."
    )
    return label_layers


def _read_area_layer(
    label_layer: VectorLayer, area_paths: list[Path], context: ReaderContext
) -> VectorLayer | None:
    """Read the layer that defines the annotated area of `label_layer`, or return None if there is none.

    `context.area` names a file, or a layer in the label file. The default is one of `area_paths` in the label
    file's directory, else a layer in the label file that is named like an area.
    """
    label_path = label_layer.path
    if context.area == WHOLE_IMAGE_AREA:
        return None
    if context.area and os.path.isfile(context.area):
        return read_layer(Path(context.area), None, LayerRole.ANNOTATED_AREA)
    if not context.area:
        for path in area_paths:
            if path.parent == label_path.parent and path != label_path:
                return read_layer(path, None, LayerRole.ANNOTATED_AREA)

    other_layer_names = [name for name in list_layer_names(label_path) if name != label_layer.name]
    layer_name = context.area or next(filter(is_area_name, other_layer_names), None)
    if not layer_name:
        return None
    if layer_name not in other_layer_names:
        expected = f"a file, a layer of {label_path}, or '{WHOLE_IMAGE_AREA}'"
        raise InvalidParameterError("area", layer_name, expected)
    return read_layer(label_path, layer_name, LayerRole.ANNOTATED_AREA)


def _merge_records(first: AnnotationRecord, second: AnnotationRecord) -> AnnotationRecord:
    """Combine two layers' records for the same raster and split. An area of None is the whole raster."""
    if first.annotated_area is None or second.annotated_area is None:
        annotated_area = None
    else:
        annotated_area = first.annotated_area.union(second.annotated_area)
    return replace(
        first,
        objects=first.objects + second.objects,
        ignored_regions=[*first.ignored_regions, *second.ignored_regions],
        annotated_area=annotated_area,
    )


def _exclude_other_split(
    record: AnnotationRecord, other_record: AnnotationRecord, raster: RasterFootprint
) -> AnnotationRecord:
    """Subtract the objects of `other_record` from the area of `record`, so that they are not background."""
    vertices = [shapely.multipoints(np.reshape(item.points, (-1, 2))) for item in other_record.objects]
    area = raster.pixel_extent if record.annotated_area is None else record.annotated_area
    return replace(record, annotated_area=subtract_envelopes(area, np.array(vertices, object)))
