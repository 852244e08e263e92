"""The same tables and protocol inside a browser, and the static site that carries them there."""
