//! The fuzz target. `PARSER` names the one to run.
#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<jobwalk_fuzz::Parser> = LazyLock::new(|| {
    std::env::var("PARSER").ok().and_then(|name| jobwalk_fuzz::named(&name)).expect("PARSER must name a parser")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
