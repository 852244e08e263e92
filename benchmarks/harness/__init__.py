"""Real servers, sockets and slow links on loopback, for the benchmarks and the tests."""
