"""The problems found in a data set and the assumptions made about it, for warnings and for `inspect`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self

from aerodet.errors import AerodetWarning, Message, emit_warning, format_name_list


class Problem(StrEnum):
    """A kind of defect in a data set. The values are the keys of `inspect(...)["problems"]`."""

    LABELS_WITHOUT_IMAGES = auto()
    IMAGES_WITHOUT_LABELS = auto()
    IMAGES_TAKEN_AS_BACKGROUND = auto()
    LINES_WITHOUT_IMAGES = auto()
    SHAPES_WITHOUT_BOXES = auto()
    FEATURES_WITHOUT_CLASS = auto()
    FEATURES_OFF_THE_IMAGERY = auto()
    FEATURES_OUTSIDE_THE_AREA = auto()
    FEATURES_ON_SEVERAL_RASTERS = auto()
    SCATTERED_FEATURES = auto()
    DUPLICATE_OBJECTS = auto()
    BOXES_WITHOUT_AREA = auto()
    BOXES_OUTSIDE = auto()
    BOXES_PAST_THE_EDGE = auto()
    IMAGES_OF_ANOTHER_SIZE = auto()
    UNREADABLE_IMAGES = auto()
    DUPLICATES_ACROSS_SPLITS = auto()
    CLASSES_DIFFERING_BY_CASE = auto()


_DESCRIPTIONS = {
    Problem.LABELS_WITHOUT_IMAGES: "set(s) of labels have no image, and are skipped",
    Problem.IMAGES_WITHOUT_LABELS: "image(s) have no labels, and are skipped",
    Problem.IMAGES_TAKEN_AS_BACKGROUND: "image(s) have no label file, which in YOLO means no objects",
    Problem.LINES_WITHOUT_IMAGES: "line(s) of the split lists match no image",
    Problem.SHAPES_WITHOUT_BOXES: "point(s), line(s) or empty shape(s) have no box, and are skipped",
    Problem.FEATURES_WITHOUT_CLASS: "feature(s) have no class, and are ignored in training and evaluation",
    Problem.FEATURES_OFF_THE_IMAGERY: "feature(s) lie outside the imagery, and are skipped",
    Problem.FEATURES_OUTSIDE_THE_AREA: "feature(s) lie outside the annotated area, and are skipped",
    Problem.FEATURES_ON_SEVERAL_RASTERS: "feature(s) lie on more than one raster, and count on each",
    Problem.SCATTERED_FEATURES: "feature(s) have distant parts, each of which is read as an object",
    Problem.DUPLICATE_OBJECTS: "object(s) repeat another with the same class and box, and are skipped",
    Problem.BOXES_WITHOUT_AREA: "box(es) have no area, and are used in evaluation but not in training",
    Problem.BOXES_OUTSIDE: "box(es) lie outside their image, and cannot be detected",
    Problem.BOXES_PAST_THE_EDGE: "box(es) extend past the edge of their image",
    Problem.IMAGES_OF_ANOTHER_SIZE: "image(s) differ from the size in their labels, so boxes may be offset",
    Problem.UNREADABLE_IMAGES: "image(s) cannot be read",
    Problem.DUPLICATES_ACROSS_SPLITS: "image(s) are in more than one split",
    Problem.CLASSES_DIFFERING_BY_CASE: "group(s) of class names differ only by case or punctuation",
}


def describe_problem(problem: str, locations: Sequence[str]) -> str:
    """Return one sentence with the number of occurrences of a `Problem` and its first distinct locations."""
    distinct_locations = list(dict.fromkeys(locations))
    return f"{len(locations)} {_DESCRIPTIONS[Problem(problem)]}: {format_name_list(distinct_locations)}."


class DatasetProblemWarning(AerodetWarning):
    """A data set has `problem` once at each of `locations`."""

    def __init__(self, problem: Problem, locations: Sequence[str]) -> None:
        super().__init__(describe_problem(problem, locations))
        self.problem = problem
        self.locations = tuple(locations)


@dataclass
class ValidationReport:
    """Accumulates problems and notes while labels are read and checked."""

    problems: dict[Problem, list[str]] = field(default_factory=dict)
    """One location for each occurrence: an image, a file, a feature or a group of class names."""
    notes: list[Message] = field(default_factory=list)
    """Assumptions and choices that the readers made."""

    def add_problem(self, problem: Problem, locations: Sequence[str]) -> None:
        """Record one occurrence of `problem` for each of `locations`, which may be empty."""
        if locations:
            self.problems.setdefault(problem, []).extend(locations)

    def add_note(self, message: Message) -> None:
        """Record an assumption or a choice."""
        self.notes.append(message)

    def copy(self) -> Self:
        """Return a report with the same entries, which can be extended without changing this one."""
        problems = {problem: list(locations) for problem, locations in self.problems.items()}
        return type(self)(problems, list(self.notes))

    def emit_warnings(self) -> None:
        """Issue a warning for each note, then one for each kind of problem."""
        for note in self.notes:
            emit_warning(note)
        for problem, locations in self.problems.items():
            emit_warning(DatasetProblemWarning(problem, locations))
