//! The `nopeek` program.

fn main() -> std::process::ExitCode {
    nopeek::run()
}
