"""Validation of VRT files. GDAL follows any reference in one, remote ones too, so all are checked first."""

import os
from pathlib import Path
from typing import Any

from aerodet.errors import InputNotFoundError, LimitExceededError
from aerodet.imagery.errors import CorruptImageError, UnsupportedVrtError

_MAX_FILE_BYTES = 64 << 20
_SOURCE_TAGS = ("sourcefilename", "sourcedataset")
_SUPPORTED_SUBCLASSES = (
    None,
    "vrtsourcedrasterband",
    "vrtderivedrasterband",
    "vrtwarpeddataset",
    "vrtwarpedrasterband",
)
_INDIRECTION_TAGS = ("geoloctransformer", "rpctransformer", "verticalshiftgrids", "ooi")
"""Elements that reference further files, or change how source paths are resolved."""


def read_vrt_sources(path: Path) -> list[Path]:
    """Return the local files that the VRT at `path` references. Raise if it references anything else."""
    sources: dict[Path, None] = {}
    for element in _parse_elements(path):
        # GDAL ignores case, and an XML namespace must not hide an element.
        tag = element.tag.rpartition("}")[2].lower()
        attributes = {key.lower(): value.lower() for key, value in element.attrib.items()}
        if not _is_supported_element(element, tag, attributes):
            raise UnsupportedVrtError(
                f"{path} is not a plain mosaic or warp. Convert it to a GeoTIFF first.", path=path
            )
        if tag in _SOURCE_TAGS:
            name = (element.text or "").strip()
            sources[_resolve_source(path, name, is_relative=attributes.get("relativetovrt") == "1")] = None
    return list(sources)


def list_dependency_files(path: Path) -> list[Path]:
    """Return `path`, a validated raster, and, if it is a VRT, the files that it references recursively."""
    files = [path]
    if path.suffix.lower() == ".vrt" and b"<VRT" in path.read_bytes()[:256]:
        for source in read_vrt_sources(path):
            files += list_dependency_files(source)
    return files


def _parse_elements(path: Path) -> list[Any]:
    from lxml import etree

    file_size = path.stat().st_size
    if file_size > _MAX_FILE_BYTES:
        raise LimitExceededError(
            f"{path} exceeds the limit of {_MAX_FILE_BYTES >> 20} MB for a VRT. Pass its sources instead.",
            actual=file_size,
            limit=_MAX_FILE_BYTES,
        )
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        return list(etree.fromstring(path.read_bytes(), parser).iter(etree.Element))
    except etree.XMLSyntaxError as error:
        raise CorruptImageError(f"{path} is not a well-formed VRT: {error}.", path=path) from error


def _is_supported_element(element: Any, tag: str, attributes: dict[str, str]) -> bool:
    """Return false if `element` could make GDAL open a file that `read_vrt_sources` does not report."""
    # GDAL accepts a setting as either a child element or an attribute.
    subclass = (element.text or "").lower() if tag == "subclass" else attributes.get("subclass")
    if subclass not in _SUPPORTED_SUBCLASSES:
        return False
    has_children = len(element) > 0
    if tag in _SOURCE_TAGS:
        return not has_children
    if attributes.keys() & _SOURCE_TAGS:
        return False
    is_indirection = tag in _INDIRECTION_TAGS and attributes.get("key") != "overview_level"
    return not (is_indirection and (has_children or element.text))


def _resolve_source(vrt_path: Path, name: str, *, is_relative: bool) -> Path:
    _, name_without_drive = os.path.splitdrive(name)
    if name.startswith("/vsi") or ":" in name_without_drive:
        raise UnsupportedVrtError(
            f"{vrt_path} references a source that is not a local file. Pass that source directly.",
            path=vrt_path,
        )
    source = vrt_path.parent / name if is_relative else Path(name)
    if not os.path.isfile(source):
        raise InputNotFoundError(f"{vrt_path} references {source}, which does not exist.", path=source)
    return source
