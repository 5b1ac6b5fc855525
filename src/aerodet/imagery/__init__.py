"""Image sources: windowed reads from rasters, mosaics and videos, for training, evaluation and inference."""
