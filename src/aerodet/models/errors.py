"""Errors in building a network or initializing it from pretrained weights."""

from aerodet.errors import AerodetError, Message


class UnsupportedBackboneError(AerodetError):
    """The timm or custom backbone `name` does not exist, or cannot provide the required feature maps."""

    def __init__(self, message: Message, *, name: str) -> None:
        super().__init__(message)
        self.name = name


class PretrainedWeightsError(AerodetError):
    """A problem with the pretrained weights at `source`, a Hugging Face repository or a file."""

    def __init__(self, message: Message, *, source: str) -> None:
        super().__init__(message)
        self.source = source


class PretrainedWeightsUnavailableError(PretrainedWeightsError):
    """The weights cannot be downloaded or read, or are in an unsupported layout."""


class PretrainedWeightsMismatchError(PretrainedWeightsError):
    """The tensor shapes differ from those of the configured backbone."""
