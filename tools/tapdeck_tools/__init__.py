"""The `tapdeck` command, one module per job."""
