"""The Matplotlib settings that all plots share."""

from typing import Any

PLOT_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "figure.constrained_layout.use": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "grid.color": "0.9",
    "legend.frameon": False,
    "savefig.dpi": 130,
}
