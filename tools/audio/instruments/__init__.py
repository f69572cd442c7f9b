"""Each instrument is a function from a frequency and the seconds that it is held to a signal."""
