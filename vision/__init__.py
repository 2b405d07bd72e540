"""Frames in; "a 4 has come to rest", or a reason, out."""
