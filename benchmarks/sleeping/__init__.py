"""What sleeping slow games cost a server."""
