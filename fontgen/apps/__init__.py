"""What people run: the command line, the pad, typesetting, printing and evaluation."""
