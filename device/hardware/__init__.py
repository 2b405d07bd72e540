"""Cameras, GPIO and sound cards, and the files that stand in for them. Their libraries are imported late."""
