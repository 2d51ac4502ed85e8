//! Tests of the real binary.

mod code_cli;
mod hex_cli;
