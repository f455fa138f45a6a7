"""The records' routes and pages."""
