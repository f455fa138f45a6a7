"""Every change to an event, each made under the lock on its row."""
