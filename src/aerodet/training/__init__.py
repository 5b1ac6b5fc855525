"""Training: window sampling, target assignment, losses, optimizers and the training loop."""
