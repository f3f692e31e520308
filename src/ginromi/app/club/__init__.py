"""A club: its log, the requests that read and change it, its links, and the pads at its tables."""
