"""Where the lab plays its games: in processes on this machine, or on a Dask cluster."""
