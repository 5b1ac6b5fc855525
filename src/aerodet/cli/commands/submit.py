"""`aerodet submit`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_class_mapping, parse_integers, require_model_or_detections
from aerodet.cli.tables import print_class_counts


def run_submit(
    images: Annotated[Path, Argument(metavar="IMAGES", help="The directory of the benchmark's test images.")],
    to: Annotated[str, Option(metavar="TASK", help="dota-task1, dota-task2 or fair1m.")],
    output: Annotated[Path, options.declare_output("OUT", "A new or empty directory, or a .zip file.")],
    model: options.OptionalModel = None,
    detections: options.DetectionsFile = None,
    dota_version: Annotated[
        str | None,
        Option(metavar="V", help="1.0, 1.5 or 2.0; by default the first that has all the classes."),
    ] = None,
    mapping: options.ClassMapping = None,
    scale: options.Scale = None,
    bands: options.Bands = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Write the files for the DOTA or FAIR1M evaluation server."""
    require_model_or_detections(model, detections)
    class_counts = aerodet.submit(
        images,
        output,
        to=to,
        model=model,
        detections=detections,
        dota_version=dota_version,
        mapping=parse_class_mapping(mapping),
        scale=scale,
        bands=parse_integers("bands", bands),
        overwrite=overwrite,
        progress=True,
    )
    print_class_counts(class_counts)
    print(f"Wrote {output}")
