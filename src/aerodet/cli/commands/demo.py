"""`aerodet demo`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from aerodet.cli import options
from aerodet.cli.tables import print_class_counts


def run_demo(
    output: Annotated[Path, options.declare_output("DIR", "The output directory.")] = Path("aerodet-demo"),
    seed: Annotated[int, Option(min=0, metavar="N", help="The random seed of the scene.")] = 0,
    overwrite: options.Overwrite = False,
) -> None:
    """Generate a synthetic scene, and detect the aircraft and tanks in it."""
    from aerodet.api import demo

    detections, object_count = demo.run_demo(output, seed=seed, overwrite=overwrite)
    print(
        f"Generated a synthetic scene, of no real location, with {object_count} aircraft and tanks: "
        f"{output / demo.SCENE_NAME}"
    )
    print_class_counts(detections.counts())
    print(f"Map layer: {output / demo.LAYER_NAME}")
    print(f"Image:     {output / demo.IMAGE_NAME}")
    print(f"Report:    {output / demo.REPORT_NAME}")
