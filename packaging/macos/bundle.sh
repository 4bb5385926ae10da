#!/bin/sh
# Wraps a program in an app bundle. Only the signing needs a Mac. Usage: bundle.sh VERSION PROGRAM OUT.app
set -eu
version=$1
program=$2
app=$3
here=$(dirname "$0")

# Prints a number as four bytes, the highest first.
word() {
    for shift in 24 16 8 0; do
        printf '%b' "\\0$(printf %o $(($1 >> shift & 255)))"
    done
}

# An icon file is a block of blocks, each with a tag and a length that counts its own eight bytes of header.
# The block `ic09` holds a PNG of 512 by 512.
icns() {
    bytes=$(($(wc -c <"$1")))
    printf icns
    word $((bytes + 16))
    printf ic09
    word $((bytes + 8))
    cat "$1"
}

mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
cp "$program" "$app/Contents/MacOS/glyphbound"
icns "$here/../icons/macos-512.png" >"$app/Contents/Resources/glyphbound.icns"
# Apple allows only the three numbers of a version such as 1.2.0-beta.
sed "s/@VERSION@/${version%%[-+]*}/" "$here/Info.plist" >"$app/Contents/Info.plist"

# macOS calls a downloaded bundle damaged unless it is signed, if only in nobody's name.
if command -v codesign >/dev/null; then
    codesign --force --sign - "$app"
fi
