"""Live tables: seats, races, bot turns and the store. They take a clock, and know no HTTP."""
