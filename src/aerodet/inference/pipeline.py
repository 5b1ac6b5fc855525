"""Running a job: execute or restore its tile tasks, and merge the results of each image."""

import itertools
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing

import numpy as np

from aerodet.inference.collection import SourceInstances, transform_to_source
from aerodet.inference.failures import FailureCollector
from aerodet.inference.job import InferenceJob
from aerodet.inference.journal import Journal
from aerodet.inference.level_merging import merge_levels
from aerodet.inference.postprocess import ScoreFilter, penalize_undersized_boxes
from aerodet.inference.scale_levels import LevelTile, ScaleLevelPlan
from aerodet.inference.seam_merging import merge_tiles
from aerodet.inference.tile_task import TileResult
from aerodet.inference.tiling import Tile
from aerodet.ops.boxes import FloatArray
from aerodet.structures.instances import Instances
from aerodet.utils.progress import ProgressCallback, print_status, show_progress

type TaskExecutor = Callable[[InferenceJob, Sequence[int]], Generator[TileResult]]
"""Takes a job and task indices, and yields the results of those tasks in order."""


def run_job(
    job: InferenceJob, executor: TaskExecutor, journal: Journal, failures: FailureCollector, *, progress: bool
) -> list[SourceInstances]:
    """Return the objects of each file or video frame, in source pixels. Read errors go to `failures`."""
    task_count = len(job.tasks)
    pending_indices = [index for index in range(task_count) if index not in journal.restored_results]
    if progress and journal.restored_results:
        restored_count = len(journal.restored_results)
        print_status(f"Resuming from {journal.path}: {restored_count} of {task_count} tiles are complete.")
    source_instances: list[SourceInstances] = []
    with (
        show_progress("Detecting", enabled=progress) as report_progress,
        closing(executor(job, pending_indices)) as tile_results,
    ):
        meter = _ProgressMeter(job, pending_indices, report_progress)

        def get_task_instances(task_index: int) -> Instances:
            """Return a task's objects from the journal, or else from the executor, whose next task it is."""
            if task_index in journal.restored_results:
                return journal.restored_results.pop(task_index)
            instances, read_errors = next(tile_results)
            if read_errors:
                failures.record_errors(read_errors)
            else:
                journal.record_result(task_index, instances)
            meter.record_task(task_index)
            return instances

        for plan, task_indices in _group_tasks_by_plan(job):
            tile_instances = (
                (job.tasks[index].level_tile, get_task_instances(index)) for index in task_indices
            )
            instances = _merge_image(tile_instances, plan, job.score_filter)
            source_instances += transform_to_source(instances, plan.source, plan.scale, failures.errors)
    return source_instances


def _group_tasks_by_plan(job: InferenceJob) -> Iterator[tuple[ScaleLevelPlan, Iterator[int]]]:
    """Yield each plan that has tasks, with its task indices."""
    task_indices = range(len(job.tasks))
    for plan_index, group in itertools.groupby(task_indices, lambda index: job.tasks[index].plan_index):
        yield job.plans[plan_index], group


def _merge_image(
    tile_instances: Iterable[tuple[LevelTile, Instances]], plan: ScaleLevelPlan, score_filter: ScoreFilter
) -> Instances:
    """Return an image's objects in network pixels. The thresholds apply again, after the size penalties."""
    # Intermediate results are not kept in variables, because an image can have millions of objects.
    level_count = len(plan.tiles_by_level)
    instances = merge_levels(_merge_each_level(tile_instances, level_count), plan.max_object_size)
    instances = penalize_undersized_boxes(instances, plan.min_lengths)
    return instances[score_filter.compute_keep_mask(instances.scores, instances.class_ids)]


def _merge_each_level(
    tile_instances: Iterable[tuple[LevelTile, Instances]], level_count: int
) -> list[Instances]:
    """Merge the tiles of each level in row-major order, so the result is independent of the read order."""
    levels: list[dict[Tile, Instances]] = [{} for _ in range(level_count)]
    for (level, tile), instances in tile_instances:
        levels[level][tile] = instances
    instances_by_level = []
    for instances_by_tile in levels:
        tiles = sorted(instances_by_tile, key=lambda tile: (tile.y, tile.x))
        instances_by_level.append(merge_tiles(tiles, [instances_by_tile.pop(tile) for tile in tiles]))
    return instances_by_level


class _ProgressMeter:
    """Reports the completed fraction of a job and its throughput, both measured in source pixels."""

    def __init__(self, job: InferenceJob, pending_indices: list[int], report: ProgressCallback) -> None:
        self._report = report
        self._task_pixel_counts = _estimate_task_pixel_counts(job)
        job_pixel_count = self._task_pixel_counts.sum()
        self._total_pixel_count = max(job_pixel_count, 1)
        self._restored_pixel_count = job_pixel_count - self._task_pixel_counts[pending_indices].sum()
        self._processed_pixel_count = 0.0
        self._start_time = time.monotonic()

    def record_task(self, task_index: int) -> None:
        """Count a task as complete, and report the progress."""
        self._processed_pixel_count += self._task_pixel_counts[task_index]
        fraction = (self._restored_pixel_count + self._processed_pixel_count) / self._total_pixel_count
        elapsed_seconds = max(time.monotonic() - self._start_time, 1e-3)
        megapixels_per_second = self._processed_pixel_count / 1e6 / elapsed_seconds
        self._report(fraction, f"{megapixels_per_second:.1f} Mpx/s")


def _estimate_task_pixel_counts(job: InferenceJob) -> FloatArray:
    """Divide the source pixels of each image's region of interest among its tasks, by tile area."""
    plan_indices = np.array([task.plan_index for task in job.tasks], np.int64)
    tile_areas = np.array([tile.width * tile.height for _, (_, tile) in job.tasks])
    plan_tile_areas = np.bincount(plan_indices, tile_areas)
    plan_pixel_counts = np.array([plan.count_source_pixels() for plan in job.plans])
    return np.asarray(plan_pixel_counts[plan_indices] * tile_areas / plan_tile_areas[plan_indices])
