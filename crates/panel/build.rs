fn main() {
    // The splitter follows them to see which code only the extras use.
    println!("cargo::rustc-link-arg-cdylib=--emit-relocs");
}
