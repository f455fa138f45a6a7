"""What `railway-rivals serve` does before it takes its first connection."""
