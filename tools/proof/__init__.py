"""Reads every screen as a proofreader would, without drawing a pixel: its layout, and its reach by d-pad."""
