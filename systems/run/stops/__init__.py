"""One system for each scene of the road."""
