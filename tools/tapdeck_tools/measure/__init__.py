"""What device code costs on a PyGamer: counted on CPython by the meter, and on real VMs by the bench."""
