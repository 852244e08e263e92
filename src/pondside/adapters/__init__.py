"""The games as environments of PettingZoo and OpenSpiel. Each module needs its extra: `rl` or `openspiel`."""
