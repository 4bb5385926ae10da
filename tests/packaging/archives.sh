#!/bin/sh
# Packs a stand-in program for each system, unpacks it as a player would, and looks at what is there.
set -eu
. tests/packaging/checks.sh

version=1.2.3-beta
program="$work/stand in"
printf '#!/bin/sh\necho played\n' >"$program"
chmod +x "$program"
for system in linux-x86_64 darwin-arm64 windows-x86_64; do
    packaging/archive.sh $system $version "$program" "$work/the dist" >/dev/null
done
for archive in "$work/the dist"/*.tar.gz; do
    tar -C "$work" -xzf "$archive"
done
unzip -qd "$work" "$work/the dist"/*.zip

for folder in "$work"/glyphbound-*; do
    check "${folder##*/} has the manual" test -f "$folder/docs/playing.md"
    check "${folder##*/} has the licences" prints LICENSE-MIT ls "$folder/LICENSE-APACHE" "$folder/LICENSE-MIT"
done

linux=$work/glyphbound-$version-linux-x86_64
entry=$linux/share/applications/glyphbound.desktop
check "the desktop entry is valid" desktop-file-validate "$entry"
check "it starts the program" prints played "$linux/$(sed -n 's/^Exec=//p' "$entry")"
for size in 16 32 256; do
    icon=$linux/share/icons/hicolor/${size}x$size/apps/$(sed -n 's/^Icon=//p' "$entry").png
    check "it has an icon of $size pixels" cmp "$icon" packaging/icons/$size.png
done

macos=$work/glyphbound-$version-darwin-arm64
contents=$macos/Glyphbound.app/Contents
property() {
    xmllint --nonet --xpath "string(/plist/dict/key[.='$1']/following-sibling::*[1])" "$contents/Info.plist"
}
check "the bundle starts the program" prints played "$contents/MacOS/$(property CFBundleExecutable)"
check "so does the command beside it" prints played "$macos/glyphbound"
check "the bundle's version is three numbers" test "$(property CFBundleShortVersionString)" = 1.2.3
check "its icon can be read" \
    prints "'ic09' 512x512 32-bit" icns2png --list "$contents/Resources/$(property CFBundleIconFile)"

check "the zip has the program" cmp "$program" "$work/glyphbound-$version-windows-x86_64/glyphbound.exe"

if packaging/archive.sh linux-x86_64 $version "$work/absent" "$work/the dist" 2>"$work/error"; then
    fail "a missing program is refused"
fi
check "a missing program is named" grep -q absent "$work/error"
check "and the last archive is kept" test -f "$work/the dist/glyphbound-$version-linux-x86_64.tar.gz"
