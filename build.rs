//! Rebuilds the binary when a file that it embeds changes.

fn main() {
    println!("cargo::rerun-if-changed=charset");
    println!("cargo::rerun-if-changed=levels");
}
