import sys

from tapdeck_tools.cli import main

sys.exit(main())
