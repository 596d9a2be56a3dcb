#!/usr/bin/env bash
# Holds the tactics that Parlor names against those of Lichess's puzzles.
set -euo pipefail
"$(dirname "${BASH_SOURCE[0]}")/themes.py" "$1/lichess/puzzles.csv" "$2/parlor-chess"
