"""python -m fontgen: the same as the `fontgen` command, where that is not on the PATH."""

from fontgen.apps.cli import main

if __name__ == "__main__":
    main()
