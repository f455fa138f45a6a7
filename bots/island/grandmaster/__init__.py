"""The grandmaster searches its turn and its trades under a value network. It needs numba."""
