#!/bin/sh
# Double-click this: it sets fontgen up on first use, and opens the pad. It runs on Linux too.
cd "$(dirname "$0")" || exit
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"

# macOS's own python3 is passed over: it is too old, and at first only offers Xcode's tools.
for name in python3.14 python3; do
  python=$(command -v $name) || continue
  [ "$(uname) $python" = "Darwin /usr/bin/python3" ] && continue
  "$python" tools/install.py || exit
  exec .venv/bin/python -P -m fontgen pad --open "$@"
done
cat tools/no-python.txt
exit 1
