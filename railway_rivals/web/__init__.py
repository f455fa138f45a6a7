"""The HTTP that belongs to no app: static files, probes and refusals of bad requests."""
