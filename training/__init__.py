"""Trains the die reader's two networks on rendered dice: `python -m training.train`. It is not installed."""
