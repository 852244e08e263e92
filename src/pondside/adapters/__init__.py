"""The games as environments of Gymnasium, PettingZoo and OpenSpiel. Each needs its extra: `rl` or `openspiel`."""
