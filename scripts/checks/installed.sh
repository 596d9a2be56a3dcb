#!/usr/bin/env bash
# installed.sh ROOT SCREENSHOT_DIR: uses the Parlor that is installed in ROOT, as an ordinary user.
# scripts/check-install gives it the root and a display.
set -euo pipefail
root=$1 pictures=$2
source scripts/clean_root.sh

home=/home/player
install -d -o nobody "$root$home"
install -d -o nobody -m 700 "$root$home/run"
install -o nobody -m 600 "$XAUTHORITY" "$root$home/.Xauthority"

as_player() {
    in_root "$root" HOME=$home XDG_RUNTIME_DIR=$home/run DISPLAY="$DISPLAY" \
        setpriv --reuid nobody --regid nogroup --clear-groups "$@"
}

# expect WHAT PATTERN COMMAND...: waits for the command to print something that fits.
expect() {
    local what=$1 pattern=$2 output deadline=$((SECONDS + 30))
    shift 2
    until output=$("$@" 2>&1) && [[ $output =~ $pattern ]]; do
        if ((SECONDS > deadline)); then
            picture failure
            echo "FAILED: $what. '$*' printed: $output" >&2
            cat "$root/tmp/parlor.log" >&2
            exit 1
        fi
        sleep 0.5
    done
    echo "ok: $what: ${BASH_REMATCH[0]}"
}

# Each key waits for the screen that the one before it opened.
press() {
    for key; do
        sleep 1
        xdotool key "$key"
    done
}

picture() {
    sleep 1
    import -window root "$pictures/$1.png"
}

stored() {
    sqlite3 -readonly "$root$home/.local/share/parlor/parlor.db" "SELECT $1 FROM entries WHERE collection = '$2'"
}

: >"$root/tmp/parlor.log"
echo '1. f3 e5 2. g4 Qh4#' >"$root$home/game.pgn"
expect "a word is defined" 'zebra.+' as_player parlor-words define zebra
expect "the data is checked" '"unreadable":\[\]' as_player parlor-data check
expect "the engine mates" 'bestmove d8h4' as_player parlor-chess \
    < <(printf 'position startpos moves f2f3 e7e5 g2g4\ngo mate 1\n')
expect "PGN is read" '"status":"checkmate"' as_player parlor-chess pgn $home/game.pgn

# The program ends with its display.
as_player parlor --seed 1 >"$root/tmp/parlor.log" 2>&1 &
expect "a window opens" '[0-9]+' xdotool search --onlyvisible --name Parlor
xdotool search --onlyvisible --name Parlor windowfocus --sync
picture launcher

# The tutorial's first word, which a swap makes.
press Return Return r shift+Left space Right Right Return
expect "a word is scored and stored" '^[1-9][0-9]*$' stored "value ->> '$.run.points'" wordmonger.autosaves
picture wordmonger
press Escape Tab Return Escape

press Tab Return
sleep 3 # The title page gives way to the menu.
picture chess-menu
press Return Return Return Up Up Return
expect "a move and its answer are stored" 'e2e4[^a-h]+([a-h][1-8]){2}' stored value chess.autosaves
picture chess

# Qt reports a missing module, image format or font only by a warning. There is no sound server to find here.
if grep -viE 'pulse|pa_context' "$root/tmp/parlor.log" >&2; then
    echo "FAILED: the program warned" >&2
    exit 1
fi
echo "ok: no warnings"
