# make run        play; pass arguments as in: make run ARGS="--level yard"
# make test       every test, those that open a real window included
# make campaign   the bots play the whole game on twenty seeds, and are held to the manual's targets
# make unwritten  the bots play the Unwritten on 200 seeds each
# make bench      measure the rasteriser, the CRT and the simulation
# make dist       an archive for players, in dist/; `make dist-windows` makes a zip, and `make test-windows` tests it
# make web        the game as a web page, in dist/web/; `make serve` tries it, and `make test-web` tests it

CARGO ?= cargo
GAME := $(CARGO) run --locked --release --

# Debian packages.
BUILD_PACKAGES := gcc libc6-dev pkg-config libudev-dev libasound2-dev
WINDOW_PACKAGES := libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libegl1 libgl1-mesa-dri mesa-vulkan-drivers
TEST_PACKAGES := xvfb xdotool x11-apps x11-xkb-utils xprintidle umockdev tiled

# Only on Linux can there be no display.
HAS_DISPLAY := $(DISPLAY)$(WAYLAND_DISPLAY)$(filter-out Linux,$(shell uname -s))
# The bot in the forest, up to the moment at which it first fells a Rambler.
FIGHT := --level forest --bot
FIGHT_TICKS = $(GAME) simulate $(FIGHT) --ticks 20000 --every 6 \
    | grep -m 1 '"rambler"[^}]*"dying"' | sed 's/^{"tick":\([0-9]*\).*/\1/'
FIGHT_PICTURE := target/fight.png

.PHONY: run test campaign unwritten bench packages

run: PACKAGES = $(BUILD_PACKAGES) $(if $(HAS_DISPLAY),$(WINDOW_PACKAGES))
run: packages
ifneq ($(HAS_DISPLAY),)
	$(GAME) $(ARGS)
else
	@echo "There is no display, so the bot plays a short fight with no window."
	@mkdir -p $(dir $(FIGHT_PICTURE))
	@$(CARGO) build --locked --release
	@$(GAME) screenshot $(FIGHT_PICTURE) $(FIGHT) --ticks "$$($(FIGHT_TICKS))" --scale 2
	@echo "Its last frame is in $(abspath $(FIGHT_PICTURE))"
endif

test: PACKAGES = $(BUILD_PACKAGES) $(WINDOW_PACKAGES) $(TEST_PACKAGES)
test: packages
	$(CARGO) test --locked

campaign unwritten bench: PACKAGES = $(BUILD_PACKAGES)

campaign: packages
	$(CARGO) test --locked --test campaign -- --include-ignored --nocapture --skip over_200_seeds

unwritten: packages
	$(CARGO) test --locked --test campaign over_200_seeds -- --ignored --nocapture

bench: packages
	$(CARGO) bench --locked --bench speed

include web/web.mk
include packaging/packaging.mk

# Installs those of PACKAGES that are missing. Where there is no apt, it lists them.
packages:
	@command -v $(firstword $(CARGO)) >/dev/null || { echo "Rust is missing: get it from https://rustup.rs" >&2; exit 1; }
	@if command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; then \
	    missing=; \
	    for package in $(PACKAGES); do \
	        dpkg-query -W -f '$${Status}' $$package 2>/dev/null | grep -q 'ok installed' || missing="$$missing $$package"; \
	    done; \
	    [ -z "$$missing" ] && exit 0; \
	    echo "Installing missing Debian packages:$$missing"; \
	    root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	    $$root apt-get update -q; \
	    $$root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $$missing \
	        || { echo "That failed. As root, run: apt-get install$$missing" >&2; exit 1; }; \
	else \
	    echo "This needs your system's equivalents of these Debian packages: $(strip $(PACKAGES))"; \
	fi
