# The browser's build: see docs/web.md. Whatever tools it has to fetch go in WEB_TOOLS.

WEB_TARGET := wasm32-unknown-unknown
WEB_TOOLS ?= $(CURDIR)/target/web-tools
WEB_PATH := PATH="$(WEB_TOOLS)/rust/bin:$$PATH"
WEB_FLAGS := --locked --profile web --target $(WEB_TARGET)
WEB_BUILD := $(abspath $(or $(CARGO_TARGET_DIR),target))
WEB_BINDINGS := target/web-bindings
BINDGEN := --manifest-path web/bindgen/Cargo.toml --target-dir "$(WEB_TOOLS)/bindgen"
WEB_PACKAGES := gcc libc6-dev $(if $(shell command -v npm),,nodejs npm)
PORT ?= 8000

.PHONY: web serve test-web lint-web bench-web web-tools

web: PACKAGES = $(WEB_PACKAGES) $(BROWSER_PACKAGES)
web: web-tools web/node_modules
	$(WEB_PATH) cargo build $(WEB_FLAGS)
	$(WEB_PATH) cargo run --locked $(BINDGEN) --example bindgen -- "$(WEB_BUILD)/$(WEB_TARGET)/web/glyphbound.wasm" $(WEB_BINDINGS)
	node web/assemble.js $(WEB_BINDINGS) dist/web

serve: web
	web/node_modules/.bin/sirv dist/web --dev --host 127.0.0.1 --port $(PORT)

test-web bench-web: BROWSER_PACKAGES = $(BUILD_PACKAGES) $(if $(CHROMIUM),,chromium)

# The tests hold the page to what the desktop's program does. Asking for it by way of a test shares
# the build of `make test`, where a plain build would compile the library again.
test-web: web
	$(CARGO) build --locked --test cli
	GLYPHBOUND="$(WEB_BUILD)/debug/glyphbound" npm --prefix web test

# The scripts' types come from the program's bindings, so it is built first.
lint-web: web
	$(WEB_PATH) cargo clippy $(WEB_FLAGS) -- -D warnings
	$(CARGO) fmt --check --manifest-path web/bindgen/Cargo.toml
	npm --prefix web run lint

bench-web: web
	$(CARGO) build --locked --test cli
	GLYPHBOUND="$(WEB_BUILD)/debug/glyphbound" node web/tests/bench.js

web-tools: packages
	@$(WEB_PATH) web/tools.sh "$(WEB_TOOLS)"

web/node_modules: web/package-lock.json | packages
	npm --prefix web ci
	@touch $@
