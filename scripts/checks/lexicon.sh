#!/usr/bin/env bash
# Fails unless the lexicon holds at least 99.5% of the public ENABLE words of three to seven letters.
set -euo pipefail

if (($# != 2)); then
    echo "usage: $0 DATA_DIR BIN_DIR" >&2
    exit 2
fi
list=$1/enable-3-7.txt
required_per_mille=995

if [[ ! -s $list ]]; then
    echo "lexicon: $list is missing or empty" >&2
    exit 1
fi

total=$(grep -c '[[:alpha:]]' "$list")
held=$("$2/parlor-words" check <"$list" | awk -F '\t' '$2 != "-" { held++ } END { print held + 0 }')
hundredths=$((held * 10000 / total))
printf 'lexicon: holds %d of %d ENABLE words (%d.%02d%%)\n' \
    "$held" "$total" $((hundredths / 100)) $((hundredths % 100))

if ((held * 1000 < total * required_per_mille)); then
    echo "lexicon: that is under the required 99.5%" >&2
    exit 1
fi
