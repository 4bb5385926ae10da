#!/bin/sh
# What the tests of the downloads share. Each is run from the project's root, and keeps its files in $work.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Usage: check CLAIM COMMAND...
check() {
    claim=$1
    shift
    "$@" || fail "$claim"
    echo "ok: $claim"
}

# Whether the command succeeds, and prints a line that matches. Usage: prints PATTERN COMMAND...
prints() {
    pattern=$1
    shift
    "$@" >"$work/printed" && grep -aq -- "$pattern" "$work/printed" && return
    echo "Wanted $pattern from $*, which printed: $(cat -v "$work/printed")" >&2
    return 1
}
