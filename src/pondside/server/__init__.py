"""HTTP and the WebSocket, and the built client."""
