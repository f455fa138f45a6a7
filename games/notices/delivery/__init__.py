"""From the outbox to the services. Nothing here knows of rooms."""
