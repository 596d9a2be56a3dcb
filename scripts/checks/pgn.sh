#!/usr/bin/env bash
# pgn.sh DATA_DIR BIN_DIR
# Compares `parlor-chess pgn` with expected.tsv in pgn-cases and pgn-real, whose rows are
# "file, game, FEN, status, note". Each file's export must also read back with the same moves.
set -euo pipefail

data_dir=${1:?usage: pgn.sh DATA_DIR BIN_DIR}
program=${2:?usage: pgn.sh DATA_DIR BIN_DIR}/parlor-chess

# A refused game makes the program exit with 1, which some rows expect.
read_games() {
    "$program" pgn "$@" 2>/dev/null || [[ $? -eq 1 ]]
}

# Prints a row for each game in the folder, as in expected.tsv.
list_rows() {
    local file
    for file in "$1"/*.pgn; do
        read_games "$file" |
            jq -r --arg file "${file##*/}" '[$file, .game, .fen // "-", .status // "error"] | @tsv'
    done
}

list_moves() {
    jq -c 'select(.moves) | [.moves, .fen, .result]'
}

check_folder() {
    local name=$1 folder=$data_dir/$1 expected file
    expected=$(tail -n +2 "$folder/expected.tsv" | cut -f 1-4 | sort) || return 1
    if ! diff <(echo "$expected") <(list_rows "$folder" | sort); then
        echo "$name: the rows marked < were expected, and those marked > were read" >&2
        return 1
    fi
    for file in "$folder"/*.pgn; do
        if ! diff <(read_games "$file" | list_moves) <(read_games --export "$file" | read_games - | list_moves); then
            echo "$name: the export of ${file##*/} reads back differently" >&2
            return 1
        fi
    done
    echo "$name: all $(wc -l <<<"$expected") games match"
}

status=0
check_folder pgn-cases || status=1
check_folder pgn-real || status=1
exit "$status"
