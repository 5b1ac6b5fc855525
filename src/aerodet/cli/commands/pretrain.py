"""`aerodet pretrain`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import aerodet
from aerodet.cli import options
from aerodet.cli.parsing import parse_integers, parse_settings


def run_pretrain(
    images: Annotated[Path, Argument(metavar="IMAGES", help="A directory of imagery; labels are not used.")],
    output: Annotated[Path, options.declare_output("RUN", "The backbone directory to write.")],
    model: Annotated[str, options.declare_model("The preset or YAML config whose backbone is trained.")],
    teacher: Annotated[
        str | None, Option(metavar="REPO", help="A timm ViT on Hugging Face; by default ViT-Tiny.")
    ] = None,
    minutes: options.Minutes = None,
    epochs: options.Epochs = None,
    settings: options.Settings = None,
    scale: Annotated[float, options.declare_scale("1")] = 1.0,
    bands: options.Bands = None,
    seed: options.Seed = None,
    terms: options.Terms = None,
    device: options.TrainingDevice = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Distill a pretrained ViT's features into a backbone, on unlabeled imagery."""
    aerodet.pretrain(
        images,
        output,
        model=model,
        teacher=teacher,
        settings=parse_settings(settings),
        minutes=minutes,
        epochs=epochs,
        scale=scale,
        bands=parse_integers("bands", bands),
        seed=seed or 0,
        terms=terms,
        device=device,
        overwrite=overwrite,
    )
    print(f"Wrote {output}. Start from it with: aerodet train DATA -m {output} -o RUN")
