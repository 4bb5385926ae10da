#!/bin/sh
# Compiles the icon and the version into an object to link the program with. Usage: resources.sh VERSION OUT.o
set -eu
version=$1
out=$2
here=$(dirname "$0")
folder=$(dirname "$out")
numbers=$(echo "${version%%[-+]*}.0" | tr . ,)

mkdir -p "$folder"
icotool --create --output "$folder/glyphbound.ico" --bit-depth 32 \
    "$here/../icons/16.png" "$here/../icons/32.png" --raw "$here/../icons/256.png"
sed "s/@VERSION@/$version/; s/@NUMBERS@/$numbers/" "$here/glyphbound.rc" >"$folder/glyphbound.rc"
(cd "$folder" && x86_64-w64-mingw32-windres glyphbound.rc "$(basename "$out")")
