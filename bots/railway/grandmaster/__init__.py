"""The grandmaster: a small network trained by self-play, which plays out the last rounds."""
