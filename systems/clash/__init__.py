"""The clash, one step to a file. `order.py` lists them."""
