"""Detection of the label format of a data set, and selection of the files in that format."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from aerodet.datasets.errors import MissingHeaderError
from aerodet.datasets.formats import csv_table, uavdt
from aerodet.datasets.formats.registry import FORMATS
from aerodet.datasets.image_index import ImageIndex
from aerodet.datasets.parsing import LabelFile
from aerodet.datasets.records import LabelFormat, ReaderContext
from aerodet.errors import FileError, InputNotFoundError, InvalidFileError, InvalidParameterError, Parameter

_FORMAT_ALIASES = {
    "yolo-obb": "yolo",
    "hrsc2016": "hrsc",
    "dior": "voc",
    "labelstudio": "label-studio",
    "ucas": "ucas-aod",
    "nwpu-vhr10": "nwpu",
}

type _FilesByFormat = dict[str, list[LabelFile]]


class UnrecognizedFormatError(InvalidFileError):
    """A label or prediction file is in none of the supported formats."""


def normalize_format_name(name: str) -> str:
    """Convert `name` to lower case, with hyphens in place of underscores."""
    return name.lower().replace("_", "-")


def get_format(name: str) -> LabelFormat:
    """Return the label format with this name or alias."""
    normalized_name = normalize_format_name(name)
    label_format = FORMATS.get(_FORMAT_ALIASES.get(normalized_name, normalized_name))
    if label_format is None:
        raise InvalidParameterError("format", name, f"one of {', '.join(sorted(FORMATS))}")
    return label_format


def detect_format(
    paths: Sequence[Path], location: str, context: ReaderContext, formats: Mapping[str, LabelFormat]
) -> tuple[LabelFormat, list[LabelFile]]:
    """Return the one of `formats` that `paths` support best, and its label files.

    Args:
        paths: The candidate label files.
        location: The path or paths that the user gave, for messages.
        context: Receives a note if the files of another format are not read.
        formats: The formats to choose from, by name, in order of precedence. A single format is chosen even
            if no file matches it, so that its reader reports the syntax error.
    """
    suffixes = {suffix for label_format in formats.values() for suffix in label_format.suffixes}
    files = [
        LabelFile(path)
        for path in paths
        if path.suffix.lower() in suffixes and not path.name.lower().endswith(".aux.xml")
    ]
    files_by_format = _group_files_by_format(files, formats)
    if not context.has_explicit_files:
        files_by_format = _exclude_prediction_tables(files_by_format)
    if not files_by_format and (len(formats) > 1 or not files):
        raise _diagnose_missing_labels(location, files, context, formats)

    candidates = [formats[name] for name in formats if name in files_by_format or not files_by_format]
    label_format = _select_format(candidates, files_by_format, len(context.image_index.image_paths))
    other_names = [name for name in files_by_format if name != label_format.name]
    if other_names and not label_format.has_file_per_image:
        context.validation_report.add_note(
            t"Read the {label_format.name} labels in {location}. It also has {' and '.join(other_names)} "
            t"labels: {Parameter('format')} or {Parameter('labels')} selects them."
        )

    same_suffix_files = [file for file in files if file.suffix in label_format.suffixes]
    if context.has_explicit_files:
        return label_format, same_suffix_files
    matched_files = files_by_format.get(label_format.name, [])
    if label_format.has_file_per_image:
        return label_format, _add_unrecognized_files(matched_files, same_suffix_files, context.image_index)
    return label_format, matched_files or same_suffix_files


def _group_files_by_format(files: Sequence[LabelFile], formats: Mapping[str, LabelFormat]) -> _FilesByFormat:
    """Assign each file to the first format that matches it."""
    files_by_format: _FilesByFormat = defaultdict(list)
    trial_order = list(formats.values())
    for file in files:
        matched_format = _find_matching_format(file, trial_order)
        if matched_format is None:
            continue
        files_by_format[matched_format.name].append(file)
        if matched_format is not trial_order[0] and file.suffix == ".txt":
            # The next text file is likely to have the same format, so that is tried early. UAVDT stays in
            # front, because it is identified by file name and its rows also parse as other formats.
            front_names = (uavdt.FORMAT.name, matched_format.name)
            front = [candidate for candidate in trial_order if candidate.name in front_names]
            trial_order = front + [
                candidate for candidate in trial_order if candidate.name not in front_names
            ]
    return dict(files_by_format)


def _find_matching_format(file: LabelFile, formats: Sequence[LabelFormat]) -> LabelFormat | None:
    for label_format in formats:
        if file.suffix in label_format.suffixes and label_format.matches_file(file):
            return label_format
    return None


def _exclude_prediction_tables(files_by_format: _FilesByFormat) -> _FilesByFormat:
    """Remove CSV files with scores, which are often saved beside the labels, unless nothing else remains."""
    csv_name = csv_table.FORMAT.name
    if csv_name not in files_by_format:
        return files_by_format
    label_tables = [file for file in files_by_format[csv_name] if not csv_table.has_score_column(file)]
    filtered = files_by_format | {csv_name: label_tables}
    return {name: files for name, files in filtered.items() if files} or files_by_format


def _select_format(
    candidates: Sequence[LabelFormat], files_by_format: _FilesByFormat, image_count: int
) -> LabelFormat:
    """Return the first candidate that has at least half as many files as the best-supported one.

    A format with one file for many images always qualifies, and counts as a tenth of `image_count` files.
    """
    file_counts = {
        candidate.name: len(files_by_format.get(candidate.name, ()))
        for candidate in candidates
        if candidate.has_file_per_image
    }
    max_count = max(file_counts.values(), default=0)
    if len(file_counts) < len(candidates):
        max_count = max(max_count, image_count // 10)
    return next(
        candidate for candidate in candidates if 2 * file_counts.get(candidate.name, max_count) >= max_count
    )


def _add_unrecognized_files(
    matched_files: list[LabelFile], files: list[LabelFile], image_index: ImageIndex
) -> list[LabelFile]:
    """Extend `matched_files` by the empty or malformed `files` that are named after an image.

    No format matches such a file, but it is still that image's label file.
    """
    if len(matched_files) == len(files):
        return matched_files
    matched_set = set(matched_files)
    all_formats = list(FORMATS.values())
    matched_directories = {file.path.parts[:-1] for file in matched_files}
    other_format_directories = {
        file.path.parts[:-1]
        for file in files
        if file not in matched_set and _find_matching_format(file, all_formats)
    }

    def is_label_file(file: LabelFile) -> bool:
        if file in matched_set:
            return True
        directory = file.path.parts[:-1]
        if not image_index.image_paths:
            return directory in matched_directories and not file.get_first_lines()
        is_label_directory = directory in matched_directories or directory not in other_format_directories
        return is_label_directory and image_index.contains_name(file.path.stem)

    return [file for file in files if is_label_file(file)]


def _diagnose_missing_labels(
    location: str, files: Sequence[LabelFile], context: ReaderContext, formats: Mapping[str, LabelFormat]
) -> FileError:
    """Return the error that explains why the most likely label file matches no format."""
    format_list = ", ".join(sorted(formats))
    for file in files:
        is_likely_label_file = (
            context.has_explicit_files
            or context.image_index.contains_name(file.path.stem)
            or file.suffix == ".csv"
        )
        if not is_likely_label_file or not file.get_first_lines():
            continue
        _check_syntax(file)
        if file.suffix in (".csv", ".tsv"):
            return MissingHeaderError(file.path)
        excerpt = file.get_first_lines()[0][:60]
        message = f"{file.path}, line 1: {excerpt!r} is in none of the supported formats: {format_list}."
        return UnrecognizedFormatError(message, path=file.path, line=1)
    message = f"{location} contains no labels in a supported format: {format_list}."
    return InputNotFoundError(message, path=location)


def _check_syntax(file: LabelFile) -> None:
    """Raise the parser's error if `file` is invalid XML, JSON or UTF-8, because that is more specific."""
    if file.suffix == ".xml":
        file.read_xml()
    elif file.suffix == ".json":
        file.read_json(object)
    elif file.suffix in (".txt", ".csv"):
        file.read_text()
