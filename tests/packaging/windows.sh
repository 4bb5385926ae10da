#!/bin/sh
# Runs the zip's program under Wine, and holds it to the program for Linux. Usage: windows.sh ZIP LINUX_PROGRAM
set -eu
. tests/packaging/checks.sh
root=$PWD
zip=$(realpath "$1")
linux=$(realpath "$2")
patience_seconds=180

# Usage: await CLAIM COMMAND...
await() {
    claim=$1
    shift
    give_up_at=$(($(date +%s) + patience_seconds))
    until "$@" 2>/dev/null; do
        [ "$(date +%s)" -lt $give_up_at ] || fail "$claim"
        sleep 0.2
    done
    echo "ok: $claim"
}

# Wine gets a screen, a home and a Windows of its own, and no sound device.
export HOME="$work" WINEPREFIX="$work/wine" WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winepulse.drv='
unset WAYLAND_DISPLAY
# Wine 8 cannot draw with DirectX 12.
export WGPU_BACKEND=vulkan
Xvfb -displayfd 3 -screen 0 800x480x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
screen=$!
trap 'wineserver --kill && wineserver --wait; kill $screen; rm -rf "$work"' EXIT
await "there is a screen" test -s "$work/display"
DISPLAY=:$(cat "$work/display")
export DISPLAY

mkdir "$work/Mes jeux préférés"
cd "$work/Mes jeux préférés"
unzip -q "$zip"
cd glyphbound-*

# The file.

check "the zip has one program and no libraries" \
    test "$(find . -iname '*.exe' -o -iname '*.dll')" = ./glyphbound.exe
check "it is marked as needing no console" \
    prints 'Subsystem.*Windows GUI' x86_64-w64-mingw32-objdump --private-headers glyphbound.exe
wrestool --extract --type=group_icon --output="$work/icon.ico" glyphbound.exe
for size in 16 32 256; do
    check "it has an icon of $size pixels" prints "--width=$size " icotool --list "$work/icon.ico"
done

# Its commands.

# Wine is not wholly set up until its server has left. The next server stays, so that each command starts quickly.
wineboot --init >/dev/null 2>&1
wineserver --wait
wineserver --persistent
wineboot >/dev/null 2>&1
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" "$root/tests/packaging/prng.c" -ladvapi32

# `script` gives the command prompt a terminal. It waits for a program with windows only in a batch file.
in_terminal() {
    printf '@%s\r\n' "$1" >typed.bat
    timeout $patience_seconds script --quiet --command 'wine cmd /c typed.bat' /dev/null </dev/null
}
version=$("$linux" --version)
# Wine hands its terminal to any program, unless `start` is used. Windows never does, and the program must join it.
check "it prints in a terminal" prints "${version#* }" in_terminal 'start /wait glyphbound --version'
check "so do its errors" prints absent.txt in_terminal 'start /wait glyphbound simulate --replay absent.txt'
in_terminal 'glyphbound --version >version.txt' >/dev/null
check "what a terminal sends to a file goes there" test "$(cat version.txt)" = "$version"

# Whether both programs succeed, and print the same, warnings included.
agree() {
    timeout $patience_seconds wine glyphbound.exe "$@" >windows.txt 2>&1 && "$linux" "$@" >linux.txt 2>&1 &&
        grep -q '"hash"' linux.txt && cmp windows.txt linux.txt
}
"$linux" simulate --bot=casual --seed 5 --ticks 20000 --record campaign.txt >/dev/null
check "hashes are Linux's all through a replay" agree simulate --replay campaign.txt --every 20
check "and as the bot plays the Loom" agree simulate --level loom --bot --ticks 3000 --every 20
check "and the Oni Trial" agree simulate --duel --bot --ticks 1500 --every 20

# Its window, started as Explorer starts it: with nowhere to print.

launch() {
    wine start glyphbound.exe "$@" </dev/null >/dev/null 2>&1
}
windows() {
    timeout 10 xdotool search --onlyvisible --name .
}
has_window() {
    window=$(timeout 10 xdotool search --onlyvisible --name '^Glyphbound$')
}
has_no_window() {
    ! has_window
}
# A blank window packs into far less than this.
has_picture() {
    [ "$(xwd -silent -id "$window" | gzip -1 | wc -c)" -gt 50000 ]
}
# With no window manager, nothing else gives a window the keyboard.
keyboard() {
    timeout 30 xdotool windowfocus --sync "$window" "$@"
}
place() {
    "$linux" simulate "$@" | grep -o '"pos":[^]]*' | head -n 1
}

launch --level forest --slot 1 --record run.txt
await "a window opens" has_window
await "it shows the game" has_picture
check "no console opens beside it" test "$(windows)" = "$window"
keyboard keydown Right
await "a key reaches the game" grep -q ' right' run.txt
keyboard keyup Right key alt+F4
await "Alt+F4 closes it" has_no_window
await "the recording is whole" grep -q '^hash ' run.txt
check "the key moved the hero" test "$(place --replay run.txt)" != "$(place --level forest)"
check "Linux replays the recording to the same hash" \
    prints "\"hash\":\"$(sed -n 's/^hash //p' run.txt)\"" "$linux" simulate --replay run.txt

profile=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/Glyphbound/data)
await "the save is in the user's AppData" test -s "$profile/slot1.json"
cp -R "$profile" copy
check "Windows opens it" prints '"area":"forest"' wine glyphbound.exe simulate --slot 1 --ticks 60
check "Linux opens it to the same state" \
    test "$(cat "$work/printed")" = "$("$linux" simulate --profile copy --slot 1 --ticks 60)"

launch --replay absent.txt
await "a game that cannot start says so in a box" has_window
keyboard key Return
await "Enter closes the box" has_no_window
