"""What is chosen before a game starts: options, pace, stakes and colours."""
