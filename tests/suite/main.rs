//! Tests of the real binary.

mod chat;
mod chromium;
mod code_cli;
mod contests;
mod groups;
mod hex;
mod hex_cli;
mod hosting;
mod layers;
mod lobby;
mod secrecy;
mod site;
mod support;
mod tournaments;
mod updates;
mod words;
