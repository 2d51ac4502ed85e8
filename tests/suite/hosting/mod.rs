//! What whoever runs a server relies on: start-up, backups, faults, limits and proxies.

mod faults;
mod limits;
mod nginx;
mod starting;
mod upgrades;
