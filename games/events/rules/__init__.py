"""Who sits where, and who is ahead. Nothing here touches the database."""
