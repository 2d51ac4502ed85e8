//! The server under test, and its memory and CPU time from `/proc`.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::Error;

/// The unit of CPU time in `/proc`, on every architecture that we build for.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Server {
    process: Child,
    pub address: SocketAddr,
}

/// The binary that `NOPEEK_TEST_BINARY` names, or else cargo's own build.
pub fn binary() -> OsString {
    std::env::var_os("NOPEEK_TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_nopeek").into())
}

impl Server {
    /// Starts the server on the first core. Rate limits are off, as all browsers share an address.
    pub fn start(database: &Path) -> Result<Self, Error> {
        Self::start_binary(binary().as_ref(), database)
    }

    /// Each browser counts as an address of its own.
    pub fn behind_proxy(binary: &Path, database: &Path) -> Result<Self, Error> {
        Self::launch(binary, database, &["--trusted-proxy", "127.0.0.1"])
    }

    /// All browsers count as one address.
    pub fn with_rate_limits(database: &Path) -> Result<Self, Error> {
        Self::launch(binary().as_ref(), database, &[])
    }

    pub fn start_binary(binary: &Path, database: &Path) -> Result<Self, Error> {
        Self::launch(binary, database, &["--no-rate-limit"])
    }

    fn launch(binary: &Path, database: &Path, flags: &[&str]) -> Result<Self, Error> {
        let mut command = Command::new("taskset");
        command
            .args(["-c", "0"])
            .arg(binary)
            .args(["serve", "--listen", "127.0.0.1:0"])
            .args(flags)
            .arg("--db");
        let mut process = command
            .arg(database)
            .env_remove("NOPEEK_DISCORD_TOKEN")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let address =
            line.split_once("http://").ok_or("the server did not start")?.1.trim().parse()?;
        Ok(Self { process, address })
    }

    /// Sends SIGTERM, and waits for the server to exit.
    pub fn stop(mut self) -> Result<(), Error> {
        Command::new("kill").arg(self.process.id().to_string()).status()?;
        match self.process.wait()?.success() {
            true => Ok(()),
            false => Err("the server did not stop cleanly".into()),
        }
    }

    /// Resident memory in megabytes: `VmRSS` for the present size, or `VmHWM` for the peak.
    pub fn memory(&self, name: &str) -> Result<f64, Error> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix(name)).ok_or("no such figure")?;
        Ok(line.trim_matches([':', ' ', '\t', 'k', 'B']).parse::<f64>()? * 1024.0 / 1e6)
    }

    /// User plus system time so far, of all threads.
    pub fn cpu_seconds(&self) -> Result<f64, Error> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let user_and_system =
            stat.rsplit_once(')').ok_or("no name")?.1.split_whitespace().skip(11).take(2);
        Ok(user_and_system.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
