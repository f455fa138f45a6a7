"""Games through real sockets, beside boardgame.io. docs/performance.md gives the method."""
