"""Bakes some of the backdrops: python -m tools.art.painters.backdrops river gate"""

import argparse

from tools.art.painters.backdrops import NAMES, bake

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="+", choices=NAMES, metavar="name")
bake(parser.parse_args().names)
