"""The rules of Top Frog."""
