fn main() -> std::process::ExitCode {
    jobwalk::run(std::env::args_os().collect())
}
