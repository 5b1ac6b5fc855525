"""Target assignment and the losses of both heads."""
