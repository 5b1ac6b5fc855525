"""Generated overhead scenes with known ground truth, for the demo, tests and benchmarks."""

from aerodet.synthetic.scene import CLASS_NAMES, SyntheticScene

__all__ = ["CLASS_NAMES", "SyntheticScene"]
