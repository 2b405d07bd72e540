"""Sentences to audio: the synthesisers, each kept where it cannot hang the game, and the earcons."""
