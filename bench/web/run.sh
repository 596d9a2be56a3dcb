#!/usr/bin/env bash
# Measures the site in Chromium: Lighthouse, frames and taps, search beside the native program, memory and rest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/setup.sh
source scripts/web_setup.sh

install_packages web-test
build_site
build parlor-chess

for benchmark in lighthouse frames taps search memory rest; do
    node bench/web/$benchmark.ts
done
