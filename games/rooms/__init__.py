"""Live rooms for any game. docs/architecture.md follows a command through these modules."""
