"""What crosses a socket. docs/developers/protocol/socket.md describes it."""
