"""The manual's commands and Python examples, run page by page in a generated project, and its links."""

import pkgutil
import re
import shlex
import shutil
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import cv2
import huggingface_hub.constants
import numpy as np
import pytest
import rasterio.shutil
import shapely
import torch
import typer.main
from helpers import write_layer, write_synthetic_voc
from safetensors.torch import save_file
from torch.optim.optimizer import register_optimizer_step_pre_hook

import aerodet
from aerodet.cli import app
from aerodet.ops.boxes import boxes_to_corners
from aerodet.storage.model_directory import find_model_directory, write_model_metadata
from aerodet.synthetic import SyntheticScene
from aerodet.training.checkpoint import CHECKPOINT_FILENAME
from aerodet.training.distillation import DEFAULT_TEACHER

PROJECT_ROOT = Path(__file__).parent.parent
PAGE_PATHS = [PROJECT_ROOT / "README.md", *sorted(PROJECT_ROOT.glob("docs/*.md"))]

CODE_BLOCK_PATTERN = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)
COMMAND_PATTERN = re.compile(r"^(?:torchrun .* -m )?aerodet (.*)", re.MULTILINE)
FILENAME_COMMENT_PATTERN = re.compile(r"# (\w+\.\w+)\n")
"""A code block that starts with this comment is a file that later commands read."""
MODULE_TABLE_ROW_PATTERN = re.compile(r"^\|[^|]+\| `([\w/]+)\.py` \|(.*)", re.MULTILINE)
DOTTED_NAME_PATTERN = re.compile(r"`((?:models|training\.losses)\.[\w.]+)`")
RELATIVE_LINK_PATTERN = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)")
PARSE_ONLY_PATTERN = re.compile(r"cuda|tcp://|-m det-yolo |ablation|--centre| rsod/| nwpu/")
"""These commands need a GPU, a cluster, a large network, a large image or a benchmark's own data."""

SINGLE_STEP_OPTIONS = {"minutes": None, "epochs": 1e-6}
SMALL_RECIPE_SETTINGS = {"recipe.window": 128, "recipe.batch": 2}


class SimulatedKill(BaseException):
    """Ends a training run and leaves its checkpoint, as a killed process does."""


def write_imagery(root):
    """Write one synthetic scene under every file name that the manual uses, with its labels as map layers."""
    scene = SyntheticScene(768, 768, seed=3)
    scene.write_geotiff(root / "scene.tif")
    for name in (
        "airport.tif",
        "ortho.tif",
        "port.tif",
        "orthophotos/a.tif",
        "rsod-train-images/a.tif",
        "imagery/a.tif",
    ):
        (root / name).parent.mkdir(exist_ok=True)
        shutil.copy(root / "scene.tif", root / name)
    (root / "extra").mkdir()
    rasterio.shutil.copy(root / "scene.tif", root / "extra/a.jp2", driver="JP2OpenJPEG")

    boxes, _ = scene.get_ground_truth()
    corners = boxes_to_corners(boxes)
    map_x, map_y = scene.transform @ (corners[..., 0], corners[..., 1])
    polygons = shapely.polygons(np.stack([map_x, map_y], axis=-1))
    for name in ("trees.gpkg", "parcels.gpkg"):
        write_layer(root / name, polygons, str(scene.crs))

    video_writer = cv2.VideoWriter(str(root / "flight.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 5, (256, 256))
    video_writer.write(scene.render_window(0, 0, 256, 256))
    video_writer.release()


def write_datasets(root):
    write_synthetic_voc(root / "labels", train_count=1, val_count=5, image_size=384)
    for name in ("airfields", "ports"):
        write_synthetic_voc(root / name, 1, 1, image_size=384, class_names=("airplane", "tank"))
    aerodet.convert(root / "labels", root / "DOTA", to="dota")
    for benchmark_name in ("DOTA", "FAIR1M"):
        image_directory = root / benchmark_name / "test/images"
        image_directory.mkdir(parents=True)
        pixels = SyntheticScene(384, 384, seed=9).render_window(0, 0, 384, 384)
        cv2.imwrite(str(image_directory / "1.png"), pixels[..., ::-1])


def write_models_and_predictions(root):
    for name in ("mine", "dota"):
        shutil.copytree(find_model_directory("starter"), root / "runs" / name)
    aerodet.load().detect(root / "labels", output=root / "results.json")
    (root / "detections.csv").write_text(
        "source,class,score,x1,y1,x2,y2,x3,y3,x4,y4\n1.png,A220,0.9,9,0,40,9,31,40,0,31\n"
    )


@pytest.fixture(scope="module")
def project_template(tmp_path_factory):
    """A directory with the input files that the manual's examples name."""
    root = tmp_path_factory.mktemp("project")
    write_imagery(root)
    write_datasets(root)
    write_models_and_predictions(root)
    return root


@pytest.fixture
def offline_teacher(tmp_path, monkeypatch):
    """A Hugging Face cache with an untrained default teacher, so that `pretrain` downloads nothing."""
    repository_directory = tmp_path / "hub" / f"models--{DEFAULT_TEACHER.replace('/', '--')}"
    snapshot_directory = repository_directory / "snapshots/0"
    snapshot_directory.mkdir(parents=True)
    (repository_directory / "refs").mkdir()
    (repository_directory / "refs/main").write_text("0")
    (snapshot_directory / "config.json").write_text(
        '{"architecture": "vit_tiny_patch16_224", "pretrained_cfg": {"mean": [0, 0, 0], "std": [1, 1, 1]}}'
    )
    save_file({"cls_token": torch.zeros(1, 1, 192)}, snapshot_directory / "model.safetensors")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(repository_directory.parent))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)


def train_single_step(train, data, output, **options):
    """Call `train` for one step, and lower the thresholds so that later commands have detections to use."""
    if options.get("resume"):
        return train(data, output, **options)
    # `train` does not overwrite a model whose metadata was edited, as an earlier call's is below.
    shutil.rmtree(output, ignore_errors=True)
    settings = dict(options.get("settings") or {}) | SMALL_RECIPE_SETTINGS
    if options.get("model") in ("mobile-n", "det-yolo-n") and "backbone" not in settings:
        settings["backbone.pretrained"] = None
    detector = train(data, output, **options | SINGLE_STEP_OPTIONS | {"settings": settings})
    thresholds = dict.fromkeys(detector.classes, 0.001)
    write_model_metadata(replace(detector.card, thresholds=thresholds), detector.path)
    return detector


def pretrain_single_step(pretrain, *arguments, **options):
    return pretrain(*arguments, **options | SINGLE_STEP_OPTIONS | {"settings": SMALL_RECIPE_SETTINGS})


def check_resume_command(run_cli, arguments):
    """Kill the same command without `--resume` in its first step, and check that `--resume` finishes it."""

    def kill_training(*_):
        raise SimulatedKill

    initial_arguments = [argument for argument in arguments if argument != "--resume"]
    with register_optimizer_step_pre_hook(kill_training), pytest.raises(SimulatedKill):
        run_cli("train", *initial_arguments, "--overwrite")
    checkpoint_path = Path(arguments[arguments.index("-o") + 1], CHECKPOINT_FILENAME)
    assert checkpoint_path.exists()
    status, _, stderr = run_cli("train", *arguments)
    assert status == 0, stderr
    assert not checkpoint_path.exists()


def check_command(run_cli, command_line, *, parse_only):
    """Parse `aerodet command_line`, and unless it is `parse_only`, run it and expect exit status 0."""
    name, *arguments = shlex.split(command_line, comments=True)
    typer.main.get_command(app).commands[name].make_context(name, list(arguments))
    if parse_only:
        return
    if "--resume" in arguments:
        check_resume_command(run_cli, arguments)
        return
    overwrite_options = [] if name == "models" else ["--overwrite"]
    status, _, stderr = run_cli(name, *arguments, *overwrite_options)
    assert status == 0, (command_line, stderr)


@pytest.mark.usefixtures("offline_teacher")
@pytest.mark.parametrize("page_path", PAGE_PATHS, ids=lambda path: path.stem)
def test_commands_and_examples_run(page_path, project_template, tmp_path, monkeypatch, run_cli):
    monkeypatch.chdir(shutil.copytree(project_template, tmp_path / "project"))
    monkeypatch.setattr(aerodet, "train", partial(train_single_step, aerodet.train), raising=False)
    monkeypatch.setattr(aerodet, "pretrain", partial(pretrain_single_step, aerodet.pretrain), raising=False)
    for language, code in CODE_BLOCK_PATTERN.findall(page_path.read_text("utf-8")):
        if filename_match := FILENAME_COMMENT_PATTERN.match(code):
            Path(filename_match[1]).write_text(code)
        # ONNX Runtime has no build for the latest Python.
        if language == "python" and ("onnxruntime" not in code or find_spec("onnxruntime")):
            exec(code, {})
        for command_line in COMMAND_PATTERN.findall(code):
            command_without_comment, _, _ = command_line.partition("#")
            parse_only = page_path.stem == "hardware" or PARSE_ONLY_PATTERN.search(command_without_comment)
            check_command(run_cli, command_line, parse_only=parse_only)


def list_anchors(page_path):
    """Return the anchors that GitHub generates for the headings of a Markdown page."""
    headings = re.findall(r"^#+ (.*)", page_path.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    "page_path", [*PAGE_PATHS, PROJECT_ROOT / "CHANGELOG.md"], ids=lambda path: path.stem
)
def test_relative_links_resolve(page_path):
    for relative_path, anchor in RELATIVE_LINK_PATTERN.findall(page_path.read_text("utf-8")):
        target_path = page_path.parent / relative_path if relative_path else page_path
        assert target_path.exists(), relative_path
        if anchor:
            assert anchor in list_anchors(target_path)


@pytest.mark.parametrize("page_name", ["architecture", "det-yolo", "dfcformer"])
def test_documented_module_paths_resolve(page_name):
    text = (PROJECT_ROOT / f"docs/{page_name}.md").read_text("utf-8")
    dotted_names = DOTTED_NAME_PATTERN.findall(text)
    for module_path, names_cell in MODULE_TABLE_ROW_PATTERN.findall(text):
        module_name = module_path.replace("/", ".")
        dotted_names.append(module_name)
        dotted_names += [f"{module_name}.{name}" for name in re.findall(r"`(\w+)`", names_cell)]
    assert dotted_names
    for dotted_name in dotted_names:
        pkgutil.resolve_name(f"aerodet.{dotted_name}")
