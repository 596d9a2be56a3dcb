#!/usr/bin/env bash
# Measures the chess engine beside its peers: every figure under "Chess strength" in docs/development/figures.md.
# Usage: bench/chess/strength.sh [perft] [levels] [ratings] [peers]    (all four take about three hours)
# It needs a release build, and the [peers] packages of scripts/packages.txt.
# PARLOR_RELEASED may name the parlor-chess of an earlier release, as one more peer.
set -euo pipefail
build=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/build/release
PATH=$build/bin:$build/tools/bin:$PATH:/usr/games

# Prints, one a line, the arguments that seat a player: a level, a rating, or a peer.
seat() {
    local role=--$1 options=(OwnBook=false)
    case $2 in
    random) printf '%s\n' "$role" "chess_tools random" && return ;;
    ethereal) printf '%s\n' "$role" ethereal-chess "$role-option" Hash=16 && return ;;
    stockfish) printf '%s\n' "$role" stockfish "$role-option" Hash=16 && return ;;
    released) printf '%s\n' "$role" "$PARLOR_RELEASED" ;;
    [0-9]*) printf '%s\n' "$role" parlor-chess && options+=(UCI_LimitStrength=true "UCI_Elo=$2") ;;
    *) printf '%s\n' "$role" parlor-chess && options+=("Level=$2") ;;
    esac
    printf '%s\n' "$role-option" "${options[@]}"
}

# match FIRST SECOND GAMES [FLAGS]
match() {
    local seats result
    mapfile -t seats < <(seat first "$1" && seat second "$2")
    result=$(chess_tools match "${seats[@]}" --games "$3" --concurrency 2 "${@:4}") || status=1
    echo "$1 against $2:${result#*:}"
}

perft() {
    local position engine
    for position in 'startpos\ngo perft 6' \
        'fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\ngo perft 5' \
        'fen 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\ngo perft 7' 'startpos\ngo perft 1'; do
        for engine in parlor-chess stockfish; do
            echo "$engine, ${position/\\n/, }"
            hyperfine --runs 5 --style basic "printf 'position $position\nquit\n' | $engine" | grep Time
        done
    done
}

levels() {
    match novice random 100
    match novice easy 100
    match beginner novice 100
    match easy beginner 100
    match intermediate easy 100
    match hard intermediate 100
    match expert hard 60 --adjudicate
    match master expert 40 --adjudicate --first-movetime 100
}

ratings() {
    local elo
    for elo in 600 800 1000 1200 1400 1600 1800 2000; do
        match "$elo" $((elo - 200)) 300
    done
    match 2200 2000 100
    match 2400 2200 100
    match easy 1650 100
    match intermediate 1900 100
    match hard 2200 60
    match master 2500 40 --adjudicate --first-movetime 100
}

peers() {
    match master ethereal 200 --adjudicate --movetime 100
    match master stockfish 200 --adjudicate --movetime 100
    if [[ -n ${PARLOR_RELEASED:-} ]]; then
        match master released 400 --adjudicate --movetime 100 --varied
    fi
}

(($# > 0)) || set -- perft levels ratings peers
status=0
for part in "$@"; do
    case $part in
    perft) perft ;;
    levels) levels ;;
    ratings) ratings ;;
    peers) peers ;;
    *) echo "usage: bench/chess/strength.sh [perft] [levels] [ratings] [peers]" >&2 && exit 2 ;;
    esac
done
exit "$status"
