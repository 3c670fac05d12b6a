"""What has the heap to itself: a run, the demo, the island, QR codes and the self-test's measurements."""
