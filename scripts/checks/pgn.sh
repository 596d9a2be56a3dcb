#!/usr/bin/env bash
# pgn.sh DATA_DIR BIN_DIR
# Compares `parlor-chess pgn` with expected.tsv in pgn-cases, pgn-real and pgn-wild, whose rows start
# "file, game, FEN, status". A fifth column named "white" gives some games' White tags.
# Each file's export must also read back with the same moves.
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
    for file in "$@"; do
        read_games "$file" |
            jq -r --arg file "${file##*/}" '[$file, .game, .fen // "-", .status // "error", .tags.White] | @tsv'
    done
}

# Prints the rows of expected.tsv that give a White tag.
list_named_rows() {
    awk -F '\t' 'NR == 1 && $5 != "white" { exit } NR > 1 && $5 != ""' "$1" | cut -f 1-5
}

list_moves() {
    jq -c 'select(.moves) | [.moves, .fen, .result]'
}

check_folder() {
    local name=$1 folder=$data_dir/$1 expected rows file files
    mapfile -t files < <(find "$folder" -regextype egrep -regex '.*\.(pgn|fen|epd|gz|bz2|zst|zip)')
    rows=$(list_rows "${files[@]}")
    expected=$(tail -n +2 "$folder/expected.tsv" | cut -f 1-4 | sort) || return 1
    if ! diff <(echo "$expected") <(cut -f 1-4 <<<"$rows" | sort); then
        echo "$name: the rows marked < were expected, and those marked > were read" >&2
        return 1
    fi
    if list_named_rows "$folder/expected.tsv" | grep -vxFf <(echo "$rows"); then
        echo "$name: the White tags in these rows were read differently" >&2
        return 1
    fi
    for file in "${files[@]}"; do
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
check_folder pgn-wild || status=1
exit "$status"
