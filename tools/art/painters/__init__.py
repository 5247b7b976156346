"""One module for each group of assets, with a `bake` that writes its files."""
