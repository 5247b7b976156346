"""A seeded sumi-e brush engine: strokes, washes, hair, paper and posable figures."""
