//! What games look things up in. A host may supply their own, so it comes in as an argument.

use super::words::lists::Lists;

#[derive(Default)]
pub struct Library {
    pub word_lists: Lists,
}

#[cfg(test)]
impl Library {
    /// The embedded lists, built once for all tests.
    pub fn embedded() -> &'static std::sync::Arc<Self> {
        static EMBEDDED: std::sync::OnceLock<std::sync::Arc<Library>> = std::sync::OnceLock::new();
        EMBEDDED.get_or_init(Default::default)
    }
}
