"""Events in the database. Every change to one is made under the lock on its row."""
