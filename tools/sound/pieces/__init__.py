"""One piece to a file. All share the pilgrim's theme: a climb to the fifth, a step above it, and a sigh back down."""
