# The downloads for players, and the checks on them: see docs/downloads.md.

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
BUILD := $(abspath $(or $(CARGO_TARGET_DIR),target))
# Such as linux-x86_64 or darwin-arm64.
SYSTEM := $(shell uname -sm | tr 'A-Z ' 'a-z-')

WINDOWS_TARGET := x86_64-pc-windows-gnu
# Cargo links again when this name changes, though not when the file does.
WINDOWS_RESOURCES = $(BUILD)/windows-resources/$(firstword $(shell cat packaging/icons/* packaging/windows/* | cksum)).o
WINDOWS_PACKAGES := gcc libc6-dev gcc-mingw-w64-x86-64-win32 icoutils zip
WINE_PACKAGES := wine wine64 unzip bsdutils xvfb xdotool x11-apps
# The program that the one for Windows is held to.
REFERENCE ?= $(BUILD)/debug/glyphbound

# Where rustup cannot add a target, these share the toolchain that the web's build fetches.
CARGO_FOR = packaging/cargo-for.sh "$(WEB_TOOLS)/rust"
LINT_TOOLS := $(CURDIR)/target/lint-tools

.PHONY: dist dist-windows test-windows test-archives check-windows check-macos lint-scripts

dist: PACKAGES = $(BUILD_PACKAGES)
dist: packages
	$(CARGO) build --locked --release
	packaging/archive.sh $(SYSTEM) $(VERSION) "$(BUILD)/release/glyphbound" dist

dist-windows: PACKAGES = $(WINDOWS_PACKAGES) $(WINDOWS_TEST_PACKAGES)
dist-windows: packages
	packaging/windows/resources.sh $(VERSION) "$(WINDOWS_RESOURCES)"
	$(CARGO_FOR) $(WINDOWS_TARGET) rustc --locked --release --bin glyphbound -- -C "link-arg=$(WINDOWS_RESOURCES)"
	packaging/archive.sh windows-x86_64 $(VERSION) "$(BUILD)/$(WINDOWS_TARGET)/release/glyphbound.exe" dist

test-windows: WINDOWS_TEST_PACKAGES = $(WINE_PACKAGES) $(BUILD_PACKAGES) $(WINDOW_PACKAGES)
test-windows: dist-windows
ifeq ($(origin REFERENCE),file)
	$(CARGO) build --locked
endif
	tests/packaging/windows.sh dist/glyphbound-$(VERSION)-windows-x86_64.zip "$(REFERENCE)"

test-archives: PACKAGES = zip unzip desktop-file-utils icnsutils libxml2-utils
test-archives: packages
	tests/packaging/archives.sh

check-windows check-macos: PACKAGES = gcc libc6-dev

# Nothing is linked, so this takes Microsoft's target: conda-forge has its standard library ready built.
check-windows: packages
	$(CARGO_FOR) x86_64-pc-windows-msvc clippy --locked -- -D warnings

check-macos: packages
	$(CARGO_FOR) aarch64-apple-darwin check --locked

lint-scripts: PACKAGES = shellcheck
lint-scripts: export PATH := $(PATH):$(LINT_TOOLS)/bin
lint-scripts: packages
	shellcheck $$(grep -rlI '^#!.*sh$$' . $(addprefix --exclude-dir=,.git target dist node_modules))
	@command -v actionlint >/dev/null || micromamba create -qy -p "$(LINT_TOOLS)" -c conda-forge actionlint \
	    || { echo "actionlint is missing. Install it, or micromamba." >&2; exit 1; }
	env actionlint .github/workflows/*.yml
