"""Options and arguments that several commands share.

These are plain aliases because Typer does not resolve `type` statements in every supported version.
"""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option


def declare_output(metavar: str, help_text: str) -> Any:
    """Return the declaration of `--output`."""
    return Option("--output", "-o", metavar=metavar, help=help_text)


def declare_model(help_text: str) -> Any:
    """Return the declaration of `--model`."""
    return Option("--model", "-m", metavar="MODEL", help=help_text)


def declare_scale(default_description: str) -> Any:
    """Return the declaration of `--scale`."""
    help_text = f"Network pixels per source pixel; by default {default_description}."
    return Option(metavar="F", help=help_text, show_default=False)


# Data sets
Data = Annotated[
    Path, Argument(metavar="DATA", help="A directory of labeled images, a label file, or a raster.")
]
Labels = Annotated[
    list[Path] | None, Option(metavar="FILE", help="A label file to read instead of DATA's. Repeatable.")
]
Format = Annotated[str | None, Option(metavar="NAME", help="The label format; by default it is detected.")]
ClassField = Annotated[str | None, Option(metavar="NAME", help="The field or column with the class names.")]
Layer = Annotated[str | None, Option(metavar="NAME", help="The GeoPackage layer with the labels.")]
Area = Annotated[
    str | None,
    Option(metavar="LAYER", help="The annotated area: a vector file, a layer of the label file, or all."),
]
ClassMapping = Annotated[
    list[str] | None,
    Option("--map", metavar="OLD=NEW", help="Rename a class so that it matches. Repeatable."),
]

# Inference
DEFAULT_MODEL = "starter"
"""Equal to `config.defaults.DEFAULT_MODEL`, whose module imports NumPy and would slow down `--help`."""
MODEL_HELP = "A model directory, or the name of a bundled model."
Model = Annotated[str, declare_model(MODEL_HELP)]
OptionalModel = Annotated[str | None, declare_model(MODEL_HELP)]
DetectionsFile = Annotated[
    Path | None, Option("--detections", metavar="FILE", help="Any tool's detections, instead of a model.")
]
Scale = Annotated[float | None, declare_scale("the model's")]
Bands = Annotated[
    str | None,
    Option(metavar="R,G,B", help="1-based band numbers, such as 3,2,1, then any others; by default RGB."),
]
Tta = Annotated[
    bool, Option("--tta", help="Test-time augmentation: average over flips and scales; five times as slow.")
]
InferenceDevice = Annotated[str, Option(metavar="D", help="cpu, or with PyTorch cuda, cuda:N or mps.")]

# Training
Settings = Annotated[
    list[str] | None,
    Option(
        "--set", metavar="KEY=VALUE", help="Override a network or recipe key, as in pyramid=fpn. Repeatable."
    ),
]
Minutes = Annotated[
    float | None, Option(metavar="N", help="The time budget; by default 20, if the preset has no epochs.")
]
Epochs = Annotated[float | None, Option(metavar="N", help="The number of epochs, instead of --minutes.")]
TrainingDevice = Annotated[
    str | None, Option(metavar="D", help="cpu, cuda, cuda:N or mps; by default CUDA if it is available.")
]
Seed = Annotated[
    int | None,
    Option(min=0, max=2**63 - 1, metavar="N", help="The random seed of initialization and window sampling."),
]
Terms = Annotated[
    str | None, Option(metavar="TEXT", help="The data's attribution and license terms, for the metadata.")
]

# Output
Report = Annotated[Path | None, Option(metavar="FILE", help="Also write an .html report.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the output if it exists.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON instead of a table.")]
