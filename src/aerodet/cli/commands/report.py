"""`aerodet report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_integers
from aerodet.cli.tables import print_class_counts


def run_report(
    source: Annotated[
        str, Argument(metavar="SOURCE", help="The image, directory or glob pattern of the detections.")
    ],
    detections: Annotated[Path, Argument(metavar="DETECTIONS", help="The output of detect or another tool.")],
    output: Annotated[Path, options.declare_output("FILE", "The .html file to write.")],
    bands: options.Bands = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Show detections on their imagery, in one HTML file that works offline."""
    reported_detections = aerodet.report(
        source, detections, output, bands=parse_integers("bands", bands), overwrite=overwrite
    )
    print_class_counts(reported_detections.counts())
    print(f"Wrote {output}")
