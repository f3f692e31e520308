"""Where the figures in the docs come from. Run each as `python -m benchmarks.NAME`."""
