"""The image and category IDs that a COCO label file has for the sources and the classes of a model."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from aerodet.datasets.image_index import count_common_prefix, find_directory_split, parse_image_name
from aerodet.datasets.parsing import LabelFile
from aerodet.errors import InputNotFoundError, format_name_list, warn_skipped
from aerodet.imagery.raster import RasterSource
from aerodet.imagery.source import ImageSource
from aerodet.outputs.errors import CocoIdError
from aerodet.structures.class_names import get_default_aliases, normalize_name, resolve_class_names

type CocoId = int | str


class _Image(Struct):
    id: CocoId
    file_name: str
    width: float | None = None
    height: float | None = None


class CocoCategory(Struct):
    """A category of the label file."""

    id: CocoId
    name: str


class _Annotation(Struct, gc=False):
    category_id: CocoId


class _Document(Struct):
    images: list[_Image]
    categories: list[CocoCategory]
    annotations: tuple[_Annotation, ...] = ()
    """Absent from the file of a test set."""


class ResultIds(NamedTuple):
    """The IDs to write. The objects of a source or class that has none are omitted."""

    image_ids: dict[str, CocoId]
    """By source name."""
    categories: dict[str, CocoCategory]
    """By the model's class name."""


def read_result_ids(path: Path, sources: Sequence[ImageSource], class_names: Sequence[str]) -> ResultIds:
    """Return the IDs that the COCO label file at `path` has for `sources` and `class_names`.

    Warns about the sources that it lacks.

    Raises:
        CocoIdError: The file has none of the sources or none of the classes, or a match is uncertain.
    """
    if not path.is_file():
        raise InputNotFoundError(f"{path} is not a file. Pass the .json file of COCO labels.", path=path)
    document = LabelFile(path).read_json(_Document)
    for entries in (document.images, document.categories):
        repeated_ids = [
            str(key) for key, count in Counter(entry.id for entry in entries).items() if count > 1
        ]
        if repeated_ids:
            message = f"{path} has several images or categories with the id {repeated_ids[0]}."
            raise CocoIdError(message, path=path, names=repeated_ids)
    categories = _match_categories(path, document, class_names)
    image_ids = _match_images(path, document.images, sources)
    missing_names = [source.name for source in sources if source.name not in image_ids]
    if not image_ids:
        file_names = format_name_list([image.file_name for image in document.images])
        message = f"{path} has none of the images {format_name_list(missing_names)}. It has: {file_names}."
        raise CocoIdError(message, path=path, names=missing_names)
    warn_skipped(f"image(s) in the COCO results, because {path.name} has no ID for them", missing_names)
    return ResultIds(image_ids, categories)


def _match_categories(path: Path, document: _Document, class_names: Sequence[str]) -> dict[str, CocoCategory]:
    """Match classes by name or synonym. Of categories with one name, the one with annotations is used."""
    annotated_ids = {annotation.category_id for annotation in document.annotations}
    ids_by_name = defaultdict(list)
    for category in sorted(document.categories, key=lambda category: category.id not in annotated_ids):
        ids_by_name[normalize_name(category.name)].append(category.id)
    category_names = resolve_class_names(
        class_names, list(ids_by_name), aliases=get_default_aliases(class_names)
    )

    categories = {}
    for class_name, category_name in zip(class_names, category_names, strict=True):
        if category_name is None:
            continue
        candidates = ids_by_name[category_name]
        candidates = [key for key in candidates if key in annotated_ids] or candidates
        if len(candidates) > 1:
            message = f"{path} has several categories named '{category_name}'. Merge or rename them."
            raise CocoIdError(message, path=path, names=[class_name])
        categories[class_name] = CocoCategory(candidates[0], category_name)
    if not categories:
        message = (
            f"{path} has none of the model's classes, {format_name_list(class_names, 8)}. "
            f"Its categories are: {format_name_list(list(ids_by_name), 8)}."
        )
        raise CocoIdError(message, path=path, names=class_names)
    return categories


def _match_images(path: Path, images: Sequence[_Image], sources: Sequence[ImageSource]) -> dict[str, CocoId]:
    """Match sources to images one to one, by the trailing components of their paths.

    The directories that all `images` share may be from another machine, so they only break ties. Those
    below them must be equal.
    """
    image_names = [parse_image_name(image.file_name) for image in images]
    root_depth = len(commonprefix([name.directories for name in image_names]))  # noqa: RUF071 (of tuples)
    indices_by_key = defaultdict(list)
    for index, name in enumerate(image_names):
        indices_by_key[*name.directories[root_depth:], name.stem].append(index)

    ranked_sources = defaultdict(list)
    for source in sources:
        directories, stem, suffix = parse_image_name(_get_full_name(source))
        source_split = find_directory_split(directories[-2:])
        ranks = {}
        for start in range(len(directories) + 1):
            for index in indices_by_key.get((*directories[start:], stem), ()):
                name = image_names[index]
                shared_depth = count_common_prefix(directories[::-1], name.directories[::-1])
                if len({source_split, find_directory_split(name.directories[-2:])} - {None}) < 2:
                    ranks[index] = (shared_depth, name.suffix == suffix)
        best_rank = max(ranks.values(), default=None)
        best_indices = [index for index, rank in ranks.items() if rank == best_rank]
        if len(best_indices) > 1:
            file_names = format_name_list([images[index].file_name for index in best_indices])
            message = f"{source.name} matches several images of {path}: {file_names}. Make file_name unique."
            raise CocoIdError(message, path=path, names=[source.name])
        for index in best_indices:
            ranked_sources[index].append((ranks[index], source))

    image_ids = {}
    for index, candidates in ranked_sources.items():
        best_rank = max(rank for rank, _ in candidates)
        best_sources = [source for rank, source in candidates if rank == best_rank]
        _validate_match(path, images[index], best_sources)
        image_ids[best_sources[0].name] = images[index].id
    return image_ids


def _get_full_name(source: ImageSource) -> str:
    """Return the absolute path of a local file, and otherwise the name of `source`."""
    return (
        source.path.absolute().as_posix() if isinstance(source, RasterSource) and source.path else source.name
    )


def _validate_match(path: Path, image: _Image, sources: Sequence[ImageSource]) -> None:
    """Raise unless `sources` is one source with the size of `image`, before or after EXIF rotation."""
    source_names = [source.name for source in sources]
    if len(sources) > 1:
        message = f"'{image.file_name}' in {path} matches {format_name_list(source_names)}. Pass only one."
        raise CocoIdError(message, path=path, names=source_names)
    width, height = sources[0].get_size()
    if image.width and image.height and {image.width, image.height} != {width, height}:
        message = (
            f"'{image.file_name}' in {path} is {image.width:g}×{image.height:g} pixels, but "
            f"{source_names[0]} is {width}×{height}. Pass the images that were labeled."
        )
        raise CocoIdError(message, path=path, names=source_names)
