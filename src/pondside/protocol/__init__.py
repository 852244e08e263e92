"""A device's session: requests in, messages out, and limits. It knows no HTTP, socket or process."""
