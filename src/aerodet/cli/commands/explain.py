"""`aerodet explain`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_integers


def run_explain(
    image: Annotated[Path, Argument(metavar="IMAGE", help="A GeoTIFF, JPEG, PNG, BMP or WebP.")],
    output: Annotated[Path, options.declare_output("DIR", "The output directory for the images.")],
    model: options.Model = options.DEFAULT_MODEL,
    centre: Annotated[
        str | None, Option(metavar="X,Y", help="The center of the window in a large image, in pixels.")
    ] = None,
    scale: options.Scale = None,
    bands: options.Bands = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Draw a model's feature heat maps and the sampling locations of its deformable layers."""
    image_paths = aerodet.explain(
        image,
        output,
        model=model,
        centre=parse_integers("centre", centre),
        scale=scale,
        bands=parse_integers("bands", bands),
        overwrite=overwrite,
    )
    print("Wrote", *image_paths)
