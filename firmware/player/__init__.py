"""What has the heap to itself: a run, the demo, the island and the self-test's measurements."""
