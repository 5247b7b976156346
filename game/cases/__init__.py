"""Clash cases: one clash written as JSON, resolved by the real systems."""
