"""The exponential moving average (EMA) of a model's weights."""

import copy
from collections.abc import Iterable

from torch import Tensor, nn
from torch.optim.swa_utils import get_ema_multi_avg_fn, update_bn

_MAX_HORIZON_STEPS = 400


class ModelEma[Model: nn.Module]:
    """Averages parameters and buffers over the last tenth of the steps so far, up to 400 steps.

    `AveragedModel` copies its update count to the device at every step, which synchronizes with a GPU, so
    only its averaging function is used.
    """

    def __init__(self, model: Model) -> None:
        self.model = copy.deepcopy(model).eval().requires_grad_(False)
        self._source_tensors = _list_float_tensors(model)
        self._averaged_tensors = _list_float_tensors(self.model)

    def update(self, step_count: int) -> None:
        """Move the average toward the source model's weights after step number `step_count`."""
        horizon = min(max(step_count / 10, 1), _MAX_HORIZON_STEPS)
        get_ema_multi_avg_fn(decay=1 - 1 / horizon)(self._averaged_tensors, self._source_tensors, None)

    def update_batch_norm(self, inputs: Iterable[Tensor]) -> None:
        """Recompute the batch norm statistics for the averaged weights from batches of `inputs`."""
        # `update_bn` first resets the statistics, so an error or Ctrl-C would leave its model invalid.
        updated_model = copy.deepcopy(self.model)
        update_bn(inputs, _BatchNormLayers(updated_model))
        self.model.load_state_dict(updated_model.state_dict())


class _BatchNormLayers(nn.ModuleList):
    """Runs a model, but exposes only its plain batch norm layers to `update_bn`.

    `SmallBatchNorm2d` normalizes with its running statistics, which therefore must not be reset.
    """

    def __init__(self, model: nn.Module) -> None:
        super().__init__(module for module in model.modules() if type(module) is nn.BatchNorm2d)
        self.forward = model.__call__
        self.eval()


def _list_float_tensors(model: nn.Module) -> list[Tensor]:
    return [tensor for tensor in (*model.parameters(), *model.buffers()) if tensor.is_floating_point()]
