#!/usr/bin/env bash
# Measures the window's speed on a private display: start-up beside GNOME Chess, rest, a long history, frames,
# and a large PGN file.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/setup.sh

install_packages build app-bench
build parlor app_bench chess_pgn_bench records_bench

python3 bench/app/from_outside.py build/release/bin/parlor
QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum --server-args '-screen 0 1280x800x24' build/release/bench/bin/app_bench
echo "Exporting 60000 games (aim: under 256 MiB)"
build/release/bench/bin/chess_pgn_bench --benchmark_filter='export_games.*60000' 2>/dev/null
