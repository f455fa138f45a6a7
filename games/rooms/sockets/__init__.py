"""The consumer, and what it needs to know of a socket."""
