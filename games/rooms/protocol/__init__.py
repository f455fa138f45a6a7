"""What crosses a socket. docs/protocol.md describes it."""
