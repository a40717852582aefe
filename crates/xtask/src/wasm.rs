//! The extension's two WASM modules, with the scripts that load them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::{arrange, cargo, imports};

const PAGES: [&str; 2] = ["panel", "dashboard"];

/// LLVM's own idea of small counts instructions. These count bytes after gzip, where a call is nearly free.
const LLVM_OPTIONS: &[&str] = &[
    // A call stays a call if the function has a stack frame, so that similar functions stay alike.
    "-inline-max-stacksize=0",
    // One `memory.copy`, not a run of loads and stores.
    "-max-store-memcpy=1",
    "-max-store-memmove=1",
    "-max-store-memset=1",
    "-max-loads-per-memcmp-opt-size=0",
    // These keep values in more locals, to save work that the browser's compiler saves anyway.
    "-disable-machine-licm",
    "-disable-machine-cse",
    "-disable-lsr",
    "-enable-pre=false",
    "-enable-load-pre=false",
];

/// Compiles the standard library too, for size and without the messages of panics. That needs unstable flags, so a
/// toolchain that refuses them gives the same extension, only larger.
fn build_with_small_std(arguments: &[&str]) -> bool {
    let llvm = format!("-Cllvm-args={}", LLVM_OPTIONS.join(" "));
    let flags = ["-Zunstable-options", "-Cpanic=immediate-abort", r#"--cfg=sha2_backend_soft="compact""#, &llvm];
    let flags = format!("target.wasm32-unknown-unknown.rustflags={flags:?}");
    let mut cargo = cargo::build();
    cargo.env("RUSTC_BOOTSTRAP", "1").args(arguments).args(["--config", &flags]);
    cargo.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"]);
    let is_built = cargo.status().is_ok_and(|status| status.success());
    if !is_built {
        eprintln!(
            "Building with the ready-made standard library. `rustup component add rust-src` may give a smaller extension."
        );
    }
    is_built
}

/// Writes the panel's extras as a module of their own, with the script that loads it. Returns the rest.
fn split(built: &Path, out: &Path, shipped: bool) -> Result<PathBuf> {
    let (wasm, rest) = (fs::read(built)?, built.with_extension("main.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (out, &rest);
    (options.link_name, options.main_module) = ("./split.js", "./panel.js");
    let parts =
        wasm_split_cli_support::transform(options).map_err(|error| anyhow!("splitting the panel: {error:?}"))?;
    for part in parts.split_modules.iter().filter(|_| shipped) {
        fs::write(part, arrange::similar_together(&fs::read(part)?)?)?;
    }
    Ok(rest)
}

pub fn build(target: &Path, out: &Path, shipped: bool) -> Result<()> {
    let profile = if shipped { "wasm" } else { "wasm-dev" };
    let packages = ["--package", "jobwalk-panel", "--package", "jobwalk-dashboard"];
    let arguments = [&packages[..], &["--target", "wasm32-unknown-unknown", "--profile", profile]].concat();
    if !(shipped && build_with_small_std(&arguments)) {
        ensure!(cargo::build().args(&arguments).status()?.success(), "cargo build {} failed", arguments.join(" "));
    }
    for page in PAGES {
        let built = target.join("wasm32-unknown-unknown").join(profile).join(format!("jobwalk_{page}.wasm"));
        let is_split = page == "panel";
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(if is_split { split(&built, out, shipped)? } else { built })
            .keep_lld_exports(is_split)
            .out_name(page)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(shipped)
            .remove_producers_section(true)
            .generate(out)?;
        let (module, loader) = (out.join(format!("{page}_bg.wasm")), out.join(format!("{page}.js")));
        // The loader starts itself, as a page may have no inline script and another file would cost a round trip.
        let mut script = fs::read_to_string(&loader)? + "__wbg_init();\n";
        if shipped {
            let wasm;
            (wasm, script) = imports::shorten(&fs::read(&module)?, script)?;
            fs::write(&module, arrange::similar_together(&wasm)?)?;
        }
        fs::write(&loader, script)?;
    }
    Ok(())
}
