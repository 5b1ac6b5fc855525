"""The description of an inference run, as a list of independent tile tasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from aerodet.imagery.source import ImageSource
from aerodet.inference.backends.base import TileShape
from aerodet.inference.postprocess import ScoreFilter
from aerodet.inference.scale_levels import LevelTile, ScaleLevelPlan
from aerodet.inference.tta import MIN_TTA_SCORE, compute_tta_shapes


class TileTask(NamedTuple):
    """One tile of one image."""

    plan_index: int
    """The index into `InferenceJob.plans`."""
    level_tile: LevelTile


@dataclass(frozen=True, eq=False)
class InferenceJob:
    """Everything that an executor needs except the model. It is picklable, for worker processes."""

    plans: Sequence[ScaleLevelPlan]
    """One per image, mosaic or video frame."""
    tasks: Sequence[TileTask]
    score_filter: ScoreFilter
    grid: int
    """The sides of the network's input are multiples of this."""
    use_tta: bool

    @classmethod
    def from_plans(
        cls, plans: Sequence[ScaleLevelPlan], score_filter: ScoreFilter, grid: int, *, use_tta: bool
    ) -> Self:
        """Create a job whose tasks are in the order that decodes each image once."""
        tasks = [
            TileTask(plan_index, level_tile)
            for plan_index, plan in enumerate(plans)
            for level_tile in plan.list_tiles_in_read_order()
        ]
        return cls(plans, tasks, score_filter, grid, use_tta)

    @property
    def candidate_threshold(self) -> float:
        """The score below which an anchor cannot affect the result, so that a backend can discard it."""
        return MIN_TTA_SCORE if self.use_tta else self.score_filter.candidate_threshold

    def list_merged_sources(self) -> tuple[ImageSource, ...]:
        """Return each image, mosaic and video once. A frame is represented by its video."""
        merged_sources = (
            plan.source if len(plan.source.members) > 1 else plan.source.members[0] for plan in self.plans
        )
        return tuple(dict.fromkeys(merged_sources))

    def list_input_shapes(self) -> list[TileShape]:
        """Return the height and width of the input of every network call."""
        tile_shapes = [(tile.height, tile.width) for _, (_, tile) in self.tasks]
        if not self.use_tta:
            return tile_shapes
        return [shape for tile_shape in tile_shapes for shape in compute_tta_shapes(tile_shape, self.grid)]
