//! The `nopeek` program.

#[cfg(target_os = "linux")]
mod allocator;

#[cfg(not(target_os = "linux"))]
use mimalloc::MiMalloc as Allocator;

#[cfg(target_os = "linux")]
use allocator::Allocator;

/// mimalloc, since glibc's allocator scatters connections' buffers among pages' short-lived strings,
/// and under load ends up holding about twice the memory.
#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn main() -> std::process::ExitCode {
    nopeek::run()
}
