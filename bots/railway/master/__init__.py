"""The master: it counts cards, reads its rivals, and weighs every move on one tuned scale."""
