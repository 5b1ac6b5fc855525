"""Tiled inference on image sources of any size.

`planner` turns sources and `DetectionOptions` into an `InferenceJob`, a list of tile tasks. An executor
(`thread_executor` or `dask_executor`) runs each task through a backend and `postprocess`. `pipeline` merges
the tiles of each source (`seam_merging`, `level_merging`), and `collection` builds the `InferenceResult`.

Coordinates are in *source pixels* (the file's own), *network pixels* (the source resampled to the model's
scale, which is level 0) or *level pixels* (network pixels divided by `LEVEL_STRIDE ** level`).
"""
