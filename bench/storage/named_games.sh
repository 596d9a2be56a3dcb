#!/usr/bin/env bash
# named_games.sh GAMES.pgn.gz COUNT: prints that many games for the library's benchmarks. It goes round the file as
# often as it takes, and gives each game a date and two of 5,000 names, as the file has none.
set -euo pipefail

while zcat "$1"; do :; done 2>/dev/null | awk -v count="$2" '
    /^\[Event / {
        if (++games > count) exit
        printf "[White \"player%d\"]\n[Black \"player%d\"]\n", games % 5000, games * 7 % 4999
        printf "[Date \"%d.%02d.%02d\"]\n", 2000 + games % 27, 1 + games % 12, 1 + games % 28
    }
    { print }' || true
