"""Games through real sockets, beside boardgame.io. See docs/developers/figures/server.md."""
