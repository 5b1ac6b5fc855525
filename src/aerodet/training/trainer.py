"""The training loop, for detectors and for distillation."""

import itertools
import math
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from aerodet.config.presets import Recipe
from aerodet.errors import AerodetError, Parameter, emit_warning, format_name_list
from aerodet.training.data.batch import Batch, copy_to_device
from aerodet.training.data.loader import load_batches_in_processes, load_batches_on_threads
from aerodet.training.data.sampler import WindowSampler
from aerodet.training.distributed import DistributedContext, skip_gradient_sync
from aerodet.training.ema import ModelEma
from aerodet.training.errors import DeviceMemoryError, TrainingDivergedError, TrainingError
from aerodet.training.optimizers import build_optimizers, get_optimizer_tensors, load_optimizer_tensors
from aerodet.training.runtime import configure_allocator
from aerodet.training.schedule import Schedule, TrainingBudget
from aerodet.utils.parallel import get_cpu_count
from aerodet.utils.progress import show_progress

_MAX_GRADIENT_NORM = 10.0
_LOSS_SMOOTHING_STEPS = 50
_BATCH_NORM_UPDATE_STEPS = range(30, 1000)
"""After a run of this length, batch norm's running statistics lag behind the weights, and are recomputed."""
_MAX_BATCH_NORM_BATCHES = 20
_MAX_WORKER_COUNT = 16
_CPUS_PER_LOADER_THREAD = 8


def supports_bfloat16(device: torch.device) -> bool:
    """Return whether `device` computes in bfloat16 natively. Emulation is slower than float32."""
    if device.type == "cpu":
        capabilities = torch.cpu.get_capabilities()
        return bool(capabilities.get("avx512_bf16") or capabilities.get("amx_tile"))
    return device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)


@dataclass
class TrainingState:
    """The counters of a run."""

    step_count: int = 0
    window_count: int = 0
    progress_fraction: float = 0
    learning_rate: float = 0
    smoothed_loss: float = 0
    """The moving average over about 50 steps."""
    training_seconds: float = 0
    data_wait_seconds: float = 0
    """The part of `training_seconds` that was spent waiting for batches."""


class Trainer[Model: nn.Module]:
    """Trains a model. The result is `ema.model`, the exponential moving average of its weights."""

    def __init__(
        self,
        model: Model,
        compute_loss: Callable[[Any, Batch], Tensor],
        recipe: Recipe,
        sampler: WindowSampler,
        distributed: DistributedContext,
    ) -> None:
        """`compute_loss` takes `model`'s output for a batch's pixels, and the batch."""
        self._model = model.to(distributed.device).to(memory_format=torch.channels_last).train()
        self._compute_loss = compute_loss
        self._recipe = recipe
        self._sampler = sampler
        self._distributed = distributed
        self._optimizers = build_optimizers(model, recipe)
        self._use_bfloat16 = supports_bfloat16(distributed.device)
        windows_per_rank = recipe.batch_size / distributed.world_size
        self._micro_batch_count = math.ceil(windows_per_rank / recipe.micro_batch_size)
        self._micro_batch_size = math.ceil(windows_per_rank / self._micro_batch_count)
        self.batch_size = self._micro_batch_size * self._micro_batch_count * distributed.world_size
        """`recipe.batch_size`, rounded up so that all micro-batches have one size."""
        self.ema = ModelEma(model)
        self._wrapped_model = distributed.wrap_model(self._model)
        self._parameters = list(model.parameters())
        self._is_stop_requested = False
        self.state = TrainingState()
        self.failure: AerodetError | None = None
        """The error that ended the run early."""

    @property
    def epoch_count(self) -> float:
        """The number of times that the windows so far would cover the images."""
        return self.state.window_count / self._sampler.windows_per_epoch

    @property
    def steps_per_epoch(self) -> float:
        """The number of steps whose windows would cover the images once."""
        return self._sampler.windows_per_epoch / self.batch_size

    def run(self, schedule: Schedule, progress: bool, after_step: Callable[[], None] | None = None) -> None:
        """Train until `schedule` ends. After Ctrl-C or a `failure`, `ema.model` is still valid."""
        configure_allocator()
        state = self.state
        try:
            with (
                show_progress(
                    "Training", enabled=progress, log=True, initial_fraction=state.progress_fraction
                ) as report,
                closing(self._load_batches()) as batches,
            ):
                while state.progress_fraction < 1:
                    self._run_step(batches, schedule)
                    if after_step:
                        after_step()
                    report(
                        state.progress_fraction,
                        f"epoch {self.epoch_count:.1f}, loss {state.smoothed_loss:.3f}",
                    )
                if state.step_count in _BATCH_NORM_UPDATE_STEPS:
                    batch_count = min(
                        state.step_count * self._micro_batch_count // 10, _MAX_BATCH_NORM_BATCHES
                    )
                    device = self._distributed.device
                    self.ema.update_batch_norm(
                        copy_to_device(batch.pixels, device)
                        for batch in itertools.islice(batches, batch_count)
                    )
        except torch.OutOfMemoryError as error:
            raise DeviceMemoryError(
                t"The GPU is out of memory. Start again with a smaller recipe.at_once or recipe.window "
                t"in {Parameter('settings')}."
            ) from error
        except (KeyboardInterrupt, AerodetError) as error:
            affects_all_ranks = self._distributed.world_size == 1 or isinstance(error, TrainingDivergedError)
            if not state.step_count or not affects_all_ranks:
                raise
            if isinstance(error, AerodetError):
                self.failure = error
            else:
                emit_warning(f"Interrupted at {state.progress_fraction:.0%}. Writing the model as it is.")
        self._model.zero_grad()

    def request_stop(self) -> None:
        """End the run as complete: at once, or after the next step if other ranks must learn of it."""
        self._is_stop_requested = True
        if self._distributed.world_size == 1:
            self.state.progress_fraction = 1

    def summarize(self, budget: TrainingBudget) -> dict[str, float]:
        """Return the length and throughput of the run, under the keys of the stored metadata."""
        state = self.state
        return {
            "steps": state.step_count,
            "epochs": round(self.epoch_count, 1),
            "minutes": round(budget.get_elapsed_minutes(), 1),
            "loss": round(state.smoothed_loss, 4),
            "windows_a_second": round(state.window_count / state.training_seconds, 2),
            "share_waiting": round(state.data_wait_seconds / state.training_seconds, 4),
        }

    def raise_if_failed(self, directory: Path) -> None:
        """Raise the error that ended the run early, if any, once the weights are in `directory`."""
        if self.failure:
            raise TrainingError(
                t"{self.failure} The weights in {directory} are from just before."
            ) from self.failure

    def get_tensors(self) -> dict[str, Tensor]:
        """Return every tensor that later steps depend on, under its checkpoint key."""
        return {
            "random": torch.get_rng_state(),
            **self._model.state_dict(prefix="model."),
            **self.ema.model.state_dict(prefix="average."),
            **{
                f"optimiser{index}.{key}": tensor
                for index, optimizer in enumerate(self._optimizers)
                for key, tensor in get_optimizer_tensors(optimizer).items()
            },
        }

    def restore(self, tensors: Mapping[str, Tensor], state: TrainingState) -> None:
        """Continue from the result of `get_tensors`, and the `state` at that time."""
        self.state = state
        torch.set_rng_state(tensors["random"])
        self._model.load_state_dict(select_by_prefix(tensors, "model."))
        self.ema.model.load_state_dict(select_by_prefix(tensors, "average."))
        for index, optimizer in enumerate(self._optimizers):
            load_optimizer_tensors(optimizer, select_by_prefix(tensors, f"optimiser{index}."))

    def _load_batches(self) -> Generator[Batch]:
        """Return this rank's micro-batches, from the current step on."""
        world_size = self._distributed.world_size
        device_type = self._distributed.device.type
        first_index = self.state.step_count * self._micro_batch_count * world_size + self._distributed.rank
        batch_indices = itertools.count(first_index, world_size)
        cpu_count = get_cpu_count() // world_size
        worker_count = self._recipe.worker_count
        if worker_count is None:
            worker_count = 0 if device_type == "cpu" else min(max(cpu_count - 2, 1), _MAX_WORKER_COUNT)
        if worker_count:
            return load_batches_in_processes(
                self._sampler,
                batch_indices,
                self._micro_batch_size,
                worker_count,
                pin_memory=device_type == "cuda",
            )
        thread_count = max(1, cpu_count // _CPUS_PER_LOADER_THREAD)
        return load_batches_on_threads(self._sampler, batch_indices, self._micro_batch_size, thread_count)

    def _run_step(self, batches: Iterator[Batch], schedule: Schedule) -> None:
        """Run one optimizer step. A step with a non-finite loss or gradient changes no weight."""
        state = self.state
        distributed = self._distributed
        start_time = time.monotonic()
        losses, source_names = self._accumulate_gradients(batches, schedule)
        gradient_norm = nn.utils.clip_grad_norm_(self._parameters, _MAX_GRADIENT_NORM)
        # This is the step's only synchronization with the device.
        loss, gradient_norm_value, progress_fraction, stop_votes = distributed.average_scalars(
            torch.stack([torch.stack(losses).mean(), gradient_norm]),
            [schedule.get_progress(state.step_count + 1), float(self._is_stop_requested)],
        )
        if not math.isfinite(loss + gradient_norm_value):
            step = state.step_count + 1
            message = f"The loss is not finite at step {step}, on {format_name_list(source_names, 8)}."
            raise TrainingDivergedError(message, step=step)
        learning_rate_factor = schedule.get_learning_rate_factor(state.step_count, state.progress_fraction)
        for optimizer in self._optimizers:
            for group in optimizer.param_groups:
                group["lr"] = group["base_learning_rate"] * learning_rate_factor
            optimizer.step()
        state.step_count += 1
        state.window_count += len(source_names) * distributed.world_size
        state.progress_fraction = 1 if stop_votes else progress_fraction
        state.learning_rate = learning_rate_factor * self._recipe.learning_rate
        state.smoothed_loss += (loss - state.smoothed_loss) / min(state.step_count, _LOSS_SMOOTHING_STEPS)
        self.ema.update(state.step_count)
        state.training_seconds += time.monotonic() - start_time

    def _accumulate_gradients(
        self, batches: Iterator[Batch], schedule: Schedule
    ) -> tuple[list[Tensor], list[str]]:
        """Run the forward and backward passes of one step. Return their losses and the windows' sources."""
        device = self._distributed.device
        for optimizer in self._optimizers:
            optimizer.zero_grad()
        losses = []
        source_names = []
        for index in range(self._micro_batch_count):
            request_time = time.monotonic()
            batch = next(batches)
            self.state.data_wait_seconds += time.monotonic() - request_time
            with skip_gradient_sync(self._wrapped_model, skip=index + 1 < self._micro_batch_count):
                with torch.autocast(device.type, torch.bfloat16, enabled=self._use_bfloat16):
                    outputs = self._wrapped_model(copy_to_device(batch.pixels, device))
                loss = self._compute_loss(outputs, batch)
                (loss / self._micro_batch_count).backward()
            losses.append(loss.detach())
            source_names += batch.source_names
            # One whole step of a large model can take minutes on a CPU.
            if self._distributed.world_size == 1 and schedule.is_past_deadline():
                break
        return losses, source_names


def select_by_prefix(tensors: Mapping[str, Tensor], prefix: str) -> dict[str, Tensor]:
    """Return the tensors whose keys start with `prefix`, without that prefix."""
    return {key.removeprefix(prefix): tensor for key, tensor in tensors.items() if key.startswith(prefix)}
