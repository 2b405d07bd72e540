"""Audio and typed lines to commands; events to sentences to audio."""
