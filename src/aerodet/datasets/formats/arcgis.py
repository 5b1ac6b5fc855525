"""The Esri model definition (.emd), which names the class values in the training data that ArcGIS exports."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from aerodet.datasets.formats.class_lists import find_nearest_files
from aerodet.datasets.parsing import LabelFile
from aerodet.structures.class_names import normalize_name

DEFINITION_SUFFIX = ".emd"


class _EsriClass(Struct, rename="pascal"):
    value: int | str
    name: int | str = ""


class _EsriModelDefinition(Struct, rename="pascal"):
    classes: list[_EsriClass] = []


def read_class_names(definition_paths: Sequence[Path], label_path: Path) -> dict[str, str]:
    """Return the class names by value, from the one of `definition_paths` that is nearest to `label_path`."""
    nearest_path, *_ = find_nearest_files(definition_paths, label_path)
    definition = LabelFile(nearest_path).read_json(_EsriModelDefinition)
    return {
        str(entry.value): normalize_name(str(entry.name)) or str(entry.value) for entry in definition.classes
    }
