//! Tests of the real binary.

mod chat;
mod chromium;
mod code_cli;
mod contests;
mod hex;
mod hex_cli;
mod hosting;
mod layers;
mod lobby;
mod secrecy;
mod site;
mod support;
mod updates;
mod words;
