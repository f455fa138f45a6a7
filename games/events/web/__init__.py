"""An event's routes and pages."""
