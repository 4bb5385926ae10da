#!/bin/sh
# Runs cargo for another system, after getting Rust's standard library for it. That comes from rustup or, where rustup
# fails, with conda-forge's Rust, which goes in FOLDER. Usage: cargo-for.sh FOLDER TARGET ARGUMENTS...
set -eu
folder=$1
target=$2
shift 2
# The same as in web/tools.sh, which uses the same folder.
conda_rust=1.96.0

has_library() {
    [ -d "$(rustc --print target-libdir --target "$target")" ]
}

use_conda() {
    package=rust-std-$target
    installed=$folder/lib/rustlib/$target
    if [ "$target" = x86_64-pc-windows-gnu ]; then
        # conda-forge has this library only as source.
        package=rust-src
        installed=$folder/lib/rustlib/src
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    fi
    if ! [ -d "$installed" ]; then
        command -v micromamba >/dev/null || {
            echo "Rust's $target target is missing, and rustup could not add it. Add it, or install micromamba." >&2
            exit 1
        }
        echo "Installing conda-forge's $package $conda_rust in $folder"
        if [ -d "$folder/conda-meta" ]; then verb='install'; else verb='create'; fi
        # The web's build takes this toolchain whenever it is there, so it must have that library too.
        micromamba $verb -qy -p "$folder" -c conda-forge \
            rust=$conda_rust rust-std-wasm32-unknown-unknown=$conda_rust "$package=$conda_rust"
    fi
    PATH=$folder/bin:$PATH
}

has_library || rustup target add "$target" || use_conda
CARGO_BUILD_TARGET=$target exec cargo "$@"
