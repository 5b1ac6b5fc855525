"""Batches, samplers and data sets that the training tests share."""

import numpy as np
import torch
from helpers import add_sample, make_noise, paint_rectangles
from layouts import format_rows, write_files
from PIL import Image, ImageDraw

import aerodet
from aerodet.config.presets import Recipe
from aerodet.ops.boxes import boxes_to_corners
from aerodet.training.data.batch import collate_windows
from aerodet.training.data.regions import TrainingImage
from aerodet.training.data.sampler import WindowSampler
from aerodet.training.data.window import Window
from aerodet.training.losses.anchor_grid import AnchorGrid

SMALL_SETTINGS = {"recipe.window": 128, "recipe.batch": 4}
SMALL_ARGUMENTS = ("--set", "recipe.window=128", "--set", "recipe.batch=4")


def make_window(boxes=(), class_ids=None, *, size=96, ignored_boxes=(), unannotated=(False,), envelope=False):
    boxes = np.array(boxes, np.float32).reshape(-1, 5)
    return Window(
        pixels=np.zeros((size, size, 3), np.uint8),
        boxes=boxes,
        class_ids=np.array([0] * len(boxes) if class_ids is None else class_ids, np.int64),
        envelope_mask=np.full(len(boxes), envelope),
        ignored_boxes=np.array(ignored_boxes, np.float32).reshape(-1, 5),
        unannotated_mask=np.full((size // 8, size // 8, len(unannotated)), unannotated),
        source_name="window",
    )


def make_batch(*arguments, **options):
    """Return a batch of one `make_window`."""
    return collate_windows([make_window(*arguments, **options)])


def make_grid(size=96, strides=(8,)):
    centers = [
        torch.cartesian_prod(*[torch.arange(stride / 2, size, stride)] * 2).flip(1) for stride in strides
    ]
    return AnchorGrid(strides, size, size, torch.cat(centers))


def write_red_objects(directory, *objects):
    """Write one 900×700 image whose `objects`, each (name, bounds), are red, and return its samples."""
    add_sample(directory, "a", objects, paint_rectangles(900, 700, [bounds for _, bounds, *_ in objects]))
    return aerodet.read_dataset(directory).samples


def make_sampler(
    samples,
    cache_directory,
    *,
    scale=1.0,
    seed=0,
    oriented=False,
    circular_class_ids=(),
    envelopes=False,
    **recipe_values,
):
    images = [
        TrainingImage(sample.open_image(), sample, np.ones(2), np.ones(1, bool), envelopes)
        for sample in samples
    ]
    recipe = Recipe(**{"window": 256} | recipe_values)
    return WindowSampler(
        images,
        recipe,
        scale=scale,
        oriented=oriented,
        seed=seed,
        cache_directory=cache_directory / ".cache",
        circular_class_ids=circular_class_ids,
    )


def sample_windows(sampler, count, batch_index=0):
    return sampler.sample_windows(batch_index, np.empty((count, *sampler.window_shape), np.uint8))


def get_red_mask(pixels):
    return pixels[..., 0] > 140


def draw_boxes(boxes, size):
    """Return a gray image with the oriented `boxes` in red."""
    image = Image.new("RGB", (4 * size, 4 * size), (40, 40, 40))
    for corners in boxes_to_corners(np.array(boxes, float).reshape(-1, 5)):
        ImageDraw.Draw(image).polygon((4 * corners - 0.5).ravel().tolist(), (240, 40, 40))
    return np.array(image.reduce(4))


def write_ships(root, boxes_by_name):
    """Write a DOTA data set of 256² images with red oriented boxes, and return `root`."""
    for name, boxes in boxes_by_name.items():
        corners = boxes_to_corners(np.array(boxes, float)).reshape(-1, 8)
        write_files(root, {f"{name}.txt": format_rows("{} ship 0", corners)})
        Image.fromarray(draw_boxes(boxes, 256) + make_noise(256, 256) // 32).save(root / f"{name}.png")
    return root
