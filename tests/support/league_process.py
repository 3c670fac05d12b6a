"""`tapdeck serve` in a process of its own, with its clock set and a stand-in for the page's long build."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit


@contextmanager
def spawned(folder, now_s, *words, log=subprocess.DEVNULL):
    """Gives the process, with its `port`."""
    command = [sys.executable, __file__, now_s, "serve", "--port", 0, "--data", folder, *words]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            process.port = urlsplit(process.stdout.readline().split()[-1]).port
            yield process
        finally:
            process.kill()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job inherits it ignored
    real_time = time.time
    ahead_s = float(sys.argv[1]) - real_time()
    time.time = lambda: real_time() + ahead_s

    from tapdeck_tools.cli import main
    from tapdeck_tools.web import site, vm

    vm.find = lambda: None
    site.files = lambda *given, **more: {site.PAGE: b""}
    sys.exit(main(sys.argv[2:]))
