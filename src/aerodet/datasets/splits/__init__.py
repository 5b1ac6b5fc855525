"""Assignment of samples to splits, split selection, the automatic hold-out and leakage grouping."""
