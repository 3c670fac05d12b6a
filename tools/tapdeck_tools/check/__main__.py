import sys

from tapdeck_tools.check.child import main

main(*sys.argv[1:])
