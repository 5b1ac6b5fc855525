"""The training log: `log.csv`, and TensorBoard events on request."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aerodet.training.trainer import TrainingState
from aerodet.training.validation import ValidationMetrics
from aerodet.utils.files import replace_file

LOG_FILENAME = "log.csv"
TENSORBOARD_DIRECTORY_NAME = "tensorboard"
_COLUMNS = ("step", "epoch", "seconds", "rate", "loss", "ap50", "ap50_95")
_MAX_ROW_COUNT = 500


class LogRow(NamedTuple):
    """One row of the log, in the order of its columns. The APs are None unless the step was validated."""

    step: int
    epoch: float
    seconds: float
    learning_rate: float
    loss: float
    ap50: float | None = None
    ap50_95: float | None = None


class TrainingLogger:
    """Logs every validated step, and every other step of a short run or about 500 of a longer one."""

    def __init__(self, directory: Path, rows: Iterable[LogRow] = ()) -> None:
        self._directory = directory
        self._last_interval_index = -1
        self._tensorboard_writer = None
        self.rows = list(rows)

    def enable_tensorboard(self) -> None:
        """Write the rows so far, and every later row, as TensorBoard events too."""
        from tensorboardX import SummaryWriter

        # `purge_step` hides the events of an earlier or interrupted run in the same directory.
        self._tensorboard_writer = SummaryWriter(
            str(self._directory / TENSORBOARD_DIRECTORY_NAME), purge_step=0, flush_secs=10
        )
        for row in self.rows:
            self._write_events(row)

    def log_step(
        self, state: TrainingState, epoch_count: float, metrics: ValidationMetrics | None
    ) -> LogRow | None:
        """Add and return a row for the last step, if it has `metrics` or begins a 1/500 of the run."""
        interval_index = int(state.progress_fraction * _MAX_ROW_COUNT)
        if interval_index <= self._last_interval_index and metrics is None:
            return None
        self._last_interval_index = interval_index
        row = LogRow(
            step=state.step_count,
            epoch=round(epoch_count, 3),
            seconds=round(state.training_seconds, 1),
            learning_rate=float(f"{state.learning_rate:.4g}"),
            loss=round(state.smoothed_loss, 4),
            ap50=round(metrics.ap50, 4) if metrics else None,
            ap50_95=round(metrics.ap50_95, 4) if metrics else None,
        )
        if self.rows and self.rows[-1].step == row.step:  # The final validation follows the last step's row.
            self.rows.pop()
        self.rows.append(row)
        self._write_events(row)
        return row

    def write_csv(self) -> None:
        """Atomically replace `log.csv`."""
        lines = (
            ",".join("" if value is None else str(value) for value in row) + "\n"
            for row in (_COLUMNS, *self.rows)
        )
        replace_file(self._directory / LOG_FILENAME, "".join(lines).encode())

    def close(self) -> None:
        """Flush and close the TensorBoard event file."""
        if self._tensorboard_writer:
            self._tensorboard_writer.close()

    def _write_events(self, row: LogRow) -> None:
        if not self._tensorboard_writer:
            return
        scalars = {
            "train/loss": row.loss,
            "train/learning_rate": row.learning_rate,
            "val/ap50": row.ap50,
            "val/ap50_95": row.ap50_95,
        }
        for tag, value in scalars.items():
            if value is not None:
                self._tensorboard_writer.add_scalar(tag, value, row.step)
