"""What every app's views share."""
