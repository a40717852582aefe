//! Starts cargo from within `cargo xtask`.

use std::env;
use std::process::Command;

/// `cargo build`, without the variables in which the outer cargo describes this package. Build scripts such as ring's
/// watch those, so with them a build here and a plain `cargo test` would each compile the other's work again.
pub fn build() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            cargo.env_remove(name);
        }
    }
    cargo.arg("build");
    cargo
}
