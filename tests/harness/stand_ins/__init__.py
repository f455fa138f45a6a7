"""What stands in for outside services, and for bots and coaches that must go wrong on cue."""
