"""A rate limit that lets a burst through."""


class Allowance:
    """Holds up to `burst`, and refills by `rate` a second. Times are of a monotonic clock."""

    def __init__(self, rate: float, burst: float, now_s: float) -> None:
        self._rate = rate
        self._burst = burst
        self._full_s = now_s  # when it is full again, if nothing more is spent

    def is_full(self, now_s: float) -> bool:
        return self._full_s <= now_s

    def wait_s(self, now_s: float) -> float:
        """Until there is one to spend. 0 if there is now."""
        return max(0.0, self._full_s - now_s - (self._burst - 1) / self._rate)

    def spend(self, amount: float, now_s: float) -> None:
        """It may go into debt."""
        self._full_s = max(self._full_s, now_s) + amount / self._rate
