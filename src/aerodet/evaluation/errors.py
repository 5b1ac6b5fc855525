"""The errors and warnings of evaluation."""

from collections.abc import Sequence

from aerodet.errors import AerodetError, AerodetWarning, Message, Parameter, format_name_list

MAX_LISTED_CLASS_NAMES = 8


class NoGroundTruthError(AerodetError):
    """The images of `split` have no object that can be scored."""

    def __init__(self, message: Message, *, split: str) -> None:
        super().__init__(message)
        self.split = split


class ClassMismatchError(AerodetError):
    """None of `predicted_names` resolves to one of `annotated_names`."""

    def __init__(self, predicted_names: Sequence[str], annotated_names: Sequence[str]) -> None:
        example = Parameter("mapping", {predicted_names[0]: annotated_names[0]})
        super().__init__(
            t"No class name matches: the detections have "
            t"{format_name_list(predicted_names, MAX_LISTED_CLASS_NAMES)}, and the labels have "
            t"{format_name_list(annotated_names, MAX_LISTED_CLASS_NAMES)}. "
            t"Specify which are equivalent, as in {example}."
        )
        self.predicted_names = tuple(predicted_names)
        self.annotated_names = tuple(annotated_names)


class UnmatchedClassesWarning(AerodetWarning):
    """Some classes occur only in the labels or only in the detections; `Scores.unmatched` lists them."""
