#!/usr/bin/env bash
# library.sh GAMES.pgn.gz: measures the desktop's library with no games, 10,000 and 100,000.
set -euo pipefail
games=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

bench=build/release/bench/bin/library_bench
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Three positions with no pawn at home, which few games rule out early and so are the slowest, and then an opening.
positions=('8/8/4k3/8/8/4K3/8/R6r w' 'rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBQKBNR w'
    'r3k3/8/3p4/2p1p3/2P1P3/3P4/8/R3K1N1 w' 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq -')
for count in 0 10000 100000; do
    echo "== $count games"
    bench/storage/named_games.sh "$games" $count >"$scratch/games.pgn"
    $bench import "$scratch/$count" "$scratch/games.pgn"
    $bench use "$scratch/$count" player4321 "${positions[@]}"
    du -sm "$scratch/$count" 2>/dev/null | cut -f1 | xargs -I{} echo "on the disk: {} MiB" || true
done
