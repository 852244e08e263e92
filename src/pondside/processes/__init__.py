"""Worker processes, for the lab and the server alike. This package knows nothing of the games."""
