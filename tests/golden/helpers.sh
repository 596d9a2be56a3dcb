# shellcheck shell=bash
# Functions for the transcripts' commands.

# The layout of help and the wording of usage errors are CLI11's, and differ between its versions. These three
# keep the part that is Parlor's.
flags() { grep -oE -- '--[a-z-]+' | sort -u; }
subcommands() { sed -nE 's/^  ([a-z]+)  +[A-Z].*/\1/p' | sort; }
# error_names TEXT COMMAND...: prints TEXT if the command's standard error has it, and keeps its exit status.
error_names() { "${@:2}" 2>&1 >/dev/null | grep -oF -- "$1" | sort -u; }

# uci LINE...: a session with the chess engine.
uci() { printf '%s\n' "$@" | parlor-chess; }

# stored COLLECTION NAME: a value of the first release's sample database.
stored() {
    python3 - "$@" <<'END'
import sqlite3, sys
database = sqlite3.connect("file:samples/1/parlor.db?immutable=1", uri=True)
print(database.execute("SELECT value FROM entries WHERE collection = ? AND name = ?", sys.argv[1:]).fetchone()[0])
END
}

# Enough letters to spell any word.
all_letters() { printf '%s' {a..z}{,,,,,,}; }
