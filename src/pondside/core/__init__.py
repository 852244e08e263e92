"""What every game shares. Nothing here does I/O, reads a clock or needs another library."""
