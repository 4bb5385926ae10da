#!/bin/sh
# Packs a built program and the manual as players of SYSTEM expect them, such as linux-x86_64, darwin-arm64 or
# windows-x86_64. Run it from the project's root. Usage: archive.sh SYSTEM VERSION PROGRAM OUT
set -eu
[ $# = 4 ] || { echo "usage: archive.sh SYSTEM VERSION PROGRAM OUT" >&2; exit 2; }
system=$1
version=$2
program=$3
out=$4
name=glyphbound-$version-$system
folder=$out/$name
[ -f "$program" ] || { echo "$program: there is no such program to pack" >&2; exit 1; }

# `share` is laid out as ~/.local/share is, so that copying it there installs it.
add_desktop_entry() {
    mkdir -p "$folder/share/applications"
    cp packaging/linux/glyphbound.desktop "$folder/share/applications/"
    for size in 16 32 256; do
        icons=$folder/share/icons/hicolor/${size}x$size/apps
        mkdir -p "$icons"
        cp packaging/icons/$size.png "$icons/glyphbound.png"
    done
}

rm -rf "$folder" "$folder.zip" "$folder.tar.gz"
mkdir -p "$folder"
cp -R README.md CHANGELOG.md LICENSE-* docs "$folder/"

case $system in
windows-*)
    cp "$program" "$folder/glyphbound.exe"
    (cd "$out" && zip -qr "$name.zip" "$name")
    echo "Wrote $folder.zip"
    exit
    ;;
darwin-*)
    packaging/macos/bundle.sh "$version" "$program" "$folder/Glyphbound.app"
    ln -s Glyphbound.app/Contents/MacOS/glyphbound "$folder/glyphbound"
    ;;
*)
    cp "$program" "$folder/glyphbound"
    add_desktop_entry
    ;;
esac
tar -C "$out" -czf "$folder.tar.gz" "$name"
echo "Wrote $folder.tar.gz"
