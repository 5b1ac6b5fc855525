"""The documented Python calls: the only layer that combines the pipelines below it."""
