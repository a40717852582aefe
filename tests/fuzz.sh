#!/bin/sh
# Runs cargo-fuzz on the parsers named, or on all, for FUZZ_SECONDS each. The project's own samples are the seeds.
set -eu
cd "$(dirname "$0")/.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/jobwalk
PATH=$PATH:$cache/tools/bin
command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz --locked --root "$cache/tools"

seeds() {
  case $1 in
    form) find tests/pages native-host/demo -name '*.html' ;;
    posting) find crates/fit native-host/demo -name '*.html' ;;
    cv) find crates/documents/tests/cvs -maxdepth 1 -type f -size -16k ;;
    merge) find crates/documents/tests/samples crates/documents/tests/cvs native-host/demo -size -16k \( -name '*.pdf' -o -name '*.png' -o -name '*.jpg' \) ;;
    mail) find crates/mail/tests/mails -name '*.eml' ;;
    writing) find crates/documents/tests/samples crates/writing -name '*.md' -o -name 'letter-*.txt' ;;
    profile) find crates/fit/tests/people native-host/demo -name '*.json' ;;
  esac
  find crates/fuzz/seeds -name "$1-*"
}

# Safe Rust needs no sanitizer, and without one a stable compiler will do.
cargo fuzz build --fuzz-dir crates/fuzz --target-dir "$cache/fuzz/target" --sanitizer none --features libfuzzer --codegen-units 16 parser
[ $# -gt 0 ] || set -- form posting cv layout docx merge sheet xlsx source mail imap calendar model writing advert profile hook
status=0
for parser; do
  corpus=$cache/fuzz/$parser
  mkdir -p "$corpus"
  seeds "$parser" | while read -r seed; do cp "$seed" "$corpus/"; done
  PARSER=$parser "$cache"/fuzz/target/*/release/parser "$corpus" -max_total_time="${FUZZ_SECONDS:-180}" -max_len=16384 \
    -timeout=10 -rss_limit_mb=1024 -verbosity=0 -print_final_stats=1 -artifact_prefix="crates/fuzz/seeds/$parser-" || status=1
done
exit $status
