"""The agents, judged by how they play."""
