//! The one source of chance: a cryptographic generator, seeded by the kernel for each use.

use rand::rngs::StdRng;

/// rand's own seeding looks `getrandom` up at run time, which a static binary cannot, and then
/// needs `/dev/urandom`, which an empty chroot lacks. So on Linux the kernel is asked directly.
pub fn rng() -> StdRng {
    #[cfg(target_os = "linux")]
    {
        use rustix::rand::{GetRandomFlags, getrandom};
        let mut seed = [0; 32];
        if getrandom(&mut seed, GetRandomFlags::empty()) == Ok(32) {
            return rand::SeedableRng::from_seed(seed);
        }
    }
    rand::make_rng()
}
