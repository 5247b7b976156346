"""The places between fights. Each keeps its subject in the left third."""
