#!/usr/bin/env python
import sys

from railway_rivals.cli import manage

if __name__ == "__main__":
    manage(sys.argv)
