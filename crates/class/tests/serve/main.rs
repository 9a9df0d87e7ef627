//! `cargo class serve`, from the outside and on loopback.

#[path = "../common/mod.rs"]
mod common;
mod people;
mod requests;
mod saving;
mod server;
