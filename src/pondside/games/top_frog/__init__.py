"""Top Frog, designed by Eric Yadvish: leap round a pond, stack frogs, and cap the stacks with hats."""
