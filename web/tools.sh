#!/bin/sh
# Gets Rust's standard library for the web, unless the Rust on the PATH has it. Usage: tools.sh FOLDER
set -eu
tools=$1
target=wasm32-unknown-unknown
# conda-forge has no standard library for the web with the oldest Rust that builds the game.
conda_rust=1.96.0

if ! [ -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
    command -v micromamba >/dev/null || {
        echo "Rust's $target target is missing, and rustup could not add it. Add it, or install micromamba." >&2
        exit 1
    }
    echo "Installing conda-forge's Rust $conda_rust in $tools/rust"
    micromamba create -qy -p "$tools/rust" -c conda-forge rust=$conda_rust rust-std-$target=$conda_rust
fi
