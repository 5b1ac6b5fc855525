"""Training windows: sampling, caching and augmentation."""
