"""Whole games on two servers that keep failing, checked afterwards against the log."""
