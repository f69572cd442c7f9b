"""One module for each track, which defines SCORE. The notation is explained in `patterns`."""
