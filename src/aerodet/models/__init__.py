"""Detection networks: a backbone, a neck and a head, selected by a typed config. Requires PyTorch."""
