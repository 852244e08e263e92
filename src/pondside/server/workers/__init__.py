"""The processes in which bots think and uploaded files are read."""
