"""Private. The HTTP and WebSocket face of the tables, and the built browser client."""
