import sys

from tapdeck_tools.cli import main

if __name__ == "__main__":  # the league's worker processes load this file too
    sys.exit(main())
