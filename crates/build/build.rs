//! Tells the crate whether it is optimised. A user's build script sees only its target's level.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let level = std::env::var("OPT_LEVEL").unwrap_or_default();
    println!("cargo::rustc-env=GRIDBAKE_BUILD_OPT_LEVEL={level}");
}
