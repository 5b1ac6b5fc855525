"""`aerodet export`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import aerodet
from aerodet.cli import options


def run_export(
    model: Annotated[str, Argument(metavar="MODEL", help=options.MODEL_HELP)],
    output: Annotated[Path, options.declare_output("FILE", "The .onnx file to write.")],
    to: Annotated[str, Option(metavar="FORMAT", help="onnx, or deepness for that QGIS plugin.")] = "onnx",
    gsd: Annotated[
        float | None,
        Option(metavar="METERS", help="For Deepness, the ground sample distance; by default the model's."),
    ] = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Export a model as ONNX, and check that its outputs match the model's."""
    parity = aerodet.export(model, output, to=to, gsd=gsd, overwrite=overwrite)
    print(f"Scores agree with the model's to {parity['score']:.1g}, and boxes to IoU {parity['iou']:.4f}.")
    print(f"Wrote {output}")
