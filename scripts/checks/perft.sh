#!/usr/bin/env bash
# perft.sh DATA_DIR BIN_DIR
# Compares `go perft` with the counts in perft.epd and perft-960.epd, whose lines are
# "FEN ;D1 count ;D2 count ...". Depths beyond PERFT_DEPTH (4 by default) are skipped.
set -euo pipefail

data_dir=${1:?usage: perft.sh DATA_DIR BIN_DIR}
engine=${2:?usage: perft.sh DATA_DIR BIN_DIR}/parlor-chess
max_depth=${PERFT_DEPTH:-4}

# Prints "FEN;depth;count" for each count to check.
list_cases() {
    awk -F';' -v max="$max_depth" '{
        for (field = 2; field <= NF; field++) {
            split($field, words, " ")
            depth = substr(words[1], 2) + 0
            if (depth <= max + 0) print $1 ";" depth ";" words[2]
        }
    }' "$1"
}

# Prints one line for each case on standard input: its count, or "refused".
count_cases() {
    local chess960=$1
    {
        echo "setoption name UCI_Chess960 value $chess960"
        awk -F';' '{ print "position fen " $1; print "go perft " $2 }'
    } | "$engine" | awk '/^Nodes searched:/ { print $3 } /^bestmove/ { print "refused" }'
}

check_file() {
    local name=$1 chess960=$2 cases counts
    cases=$(list_cases "$data_dir/$name") || return 1
    if [[ -z $cases ]]; then
        echo "$name: no counts to check" >&2
        return 1
    fi
    counts=$(count_cases "$chess960" <<<"$cases") || return 1
    paste -d';' <(echo "$cases") <(echo "$counts") | awk -F';' -v name="$name" '
        $3 "" != $4 "" { wrong++; print name ": " $1 "at depth " $2 ": expected " $3 ", got " $4 }
        END { print name ": " NR - wrong " of " NR " counts match"; exit (wrong > 0) }'
}

status=0
check_file perft.epd false || status=1
check_file perft-960.epd true || status=1
exit "$status"
