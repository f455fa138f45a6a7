"""Real servers, sockets, databases and browsers for tests, each started on a free loopback port."""
