"""The table loop: sources post to one queue, and one thread owns the game."""
