//! The `nopeek` program.

/// glibc's allocator scatters connections' buffers among pages' short-lived strings, and under load
/// ends up holding about twice the memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    nopeek::run()
}
