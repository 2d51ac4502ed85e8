//! `nopeek serve`: the site, and beside it the Discord bot and the sender of alerts, where they are
//! set up.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::BoolishValueParser;
use clap::value_parser;
use ipnet::IpNet;
use jiff::Timestamp;
use jiff::tz::{TimeZone, TimeZoneDatabase};

use super::url_parser::UrlParser;
use super::words::WordLists;
use super::{CliError, logging};
use crate::app::App;
use crate::app::upkeep::{self, backups};
use crate::base::base_url::BaseUrl;
use crate::base::calendar::Calendar;
use crate::chat::{Chat, Medium, discord};
use crate::db::{self, Database, ServerLock};
use crate::games::codebreaker::Codebreaker;
use crate::games::{Game, OfferedGames};
use crate::ntfy;
use crate::runtime::Services;
use crate::runtime::jobs::Pool;
use crate::web::{Branding, Config, Server};

/// Each browser holds a connection or two, and the usual soft limit is 1,024 files.
const OPEN_FILES: u64 = 65_536;
/// Connections that may wait to be accepted. After a restart, every browser comes back at once.
const BACKLOG: i32 = 4_096;

#[derive(clap::Parser)]
pub struct Command {
    /// The address and port to listen on. 0.0.0.0:8080 lets other devices in; port 0 picks a free
    /// one
    #[arg(long, env = "NOPEEK_LISTEN", default_value = "127.0.0.1:8080", value_name = "HOST:PORT")]
    listen: String,
    #[command(flatten)]
    database: DatabasePath,
    #[command(flatten)]
    days: Days,
    /// Where people reach the site, such as https://example.org/games. Links are made from it
    #[arg(long, env = "NOPEEK_BASE_URL", hide_env_values = true, value_name = "URL",
        value_parser = UrlParser(str::parse))]
    base_url: Option<BaseUrl>,
    /// A proxy whose X-Forwarded-For and X-Forwarded-Proto are believed. May be repeated
    #[arg(long, env = "NOPEEK_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',',
        value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// An ntfy server, such as https://ntfy.sh, through which players can be told that it is their
    /// move
    #[arg(long, env = "NOPEEK_NTFY", hide_env_values = true, value_name = "URL",
        value_parser = UrlParser(BaseUrl::parse_ntfy))]
    ntfy: Option<BaseUrl>,
    /// The games on offer. The first stands on the home page
    #[arg(
        long,
        env = "NOPEEK_GAMES",
        default_value = "codebreaker,words,hex",
        value_name = "LIST"
    )]
    games: OfferedGames,
    /// The club's name, in place of "nopeek" on every page
    #[arg(long, env = "NOPEEK_SITE_NAME", value_name = "TEXT")]
    site_name: Option<String>,
    /// How players reach whoever runs the site: an e-mail address, a link or any text
    #[arg(long, env = "NOPEEK_CONTACT", value_name = "TEXT")]
    contact: Option<String>,
    /// Where to serve Prometheus metrics, at /metrics. Anyone who can reach it can read them
    #[arg(long, env = "NOPEEK_METRICS_LISTEN", value_name = "HOST:PORT")]
    metrics_listen: Option<String>,
    #[command(flatten)]
    backups: BackupFolder,
    /// How many browsers may be here at once. Further visitors are told that the site is full.
    /// 5000 fit in 256 MB
    #[arg(long, env = "NOPEEK_MAX_BROWSERS", default_value_t = 12_000, value_name = "NUMBER",
        value_parser = value_parser!(u16).range(1..=60_000))]
    max_browsers: u16,
    /// Turn the rate limits off, for tests
    #[arg(long, env = "NOPEEK_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
    #[command(flatten)]
    word_lists: WordLists,
}

#[derive(clap::Args)]
pub struct DatabasePath {
    /// The SQLite database
    #[arg(long, env = "NOPEEK_DB", default_value = "nopeek.sqlite", value_name = "FILE")]
    pub db: PathBuf,
}

#[derive(clap::Args)]
pub struct BackupFolder {
    /// Where the last seven daily backups are kept, or `off` [default: `backups` beside the
    /// database]
    #[arg(long, env = "NOPEEK_BACKUPS", value_name = "FOLDER|off")]
    backups: Option<PathBuf>,
}

impl BackupFolder {
    /// The folder, unless backups are off. One that the host has named must be there, or be made
    /// now.
    pub fn resolve(self, lock: &ServerLock) -> Result<Option<PathBuf>, CliError> {
        match self.backups {
            None => Ok(Some(db::default_backup_folder(lock.database()))),
            Some(folder) if folder.as_os_str() == "off" => Ok(None),
            Some(folder) => match std::fs::create_dir_all(&folder) {
                Ok(()) => Ok(Some(folder)),
                Err(error) => {
                    Err(CliError::system(format!("--backups {}: {error}", folder.display())))
                }
            },
        }
    }
}

#[derive(clap::Args)]
pub struct Days {
    /// Where midnight turns the dailies, and games are dated: a name such as Europe/Oslo
    #[arg(long, env = "NOPEEK_TIME_ZONE", default_value = "UTC", value_name = "ZONE",
        value_parser = zone)]
    time_zone: TimeZone,
}

impl Days {
    pub fn calendar(self) -> Calendar {
        Calendar::new(self.time_zone, Timestamp::now)
    }
}

/// The system's own data may be newer than ours, but an empty chroot has none.
fn zone(name: &str) -> Result<TimeZone, &'static str> {
    let found =
        TimeZone::get(name.trim()).or_else(|_| TimeZoneDatabase::bundled().get(name.trim()));
    found.map_err(|_| "no time zone has that name; write it like Europe/Oslo or UTC")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one_address = |_| text.trim().parse::<std::net::IpAddr>().map(IpNet::from);
    text.trim().parse().or_else(one_address).map_err(|_| "write it like 127.0.0.1 or 10.0.0.0/8")
}

impl Command {
    pub(super) fn run(self) -> Result<(), CliError> {
        logging::start();
        if let Err(error) = rlimit::increase_nofile_limit(OPEN_FILES) {
            tracing::warn!("the limit on open files stays as it is: {error}");
        }
        if discord::Settings::from_environment(String::new()).is_some()
            && !self.games.contains(Codebreaker::KIND)
        {
            return Err(CliError::bad_input(
                "the Discord bot plays only Codebreaker: add it to --games, \
                 or unset NOPEEK_DISCORD_TOKEN",
            ));
        }
        let library = self.word_lists.load()?.0;
        let listener = listen("--listen", &self.listen)?;
        let for_metrics =
            self.metrics_listen.map(|address| listen("--metrics-listen", &address)).transpose()?;
        socket2::SockRef::from(&listener).listen(BACKLOG)?;
        let address = listener.local_addr()?;
        let lock = ServerLock::take(&self.database.db).map_err(CliError::system)?;
        let backup_folder = self.backups.resolve(&lock)?;
        let calendar = self.days.calendar();
        db::migrate(&lock, backup_folder.as_deref(), calendar.today()).map_err(CliError::system)?;
        let database = Database::open(&self.database.db).map_err(CliError::system)?;
        let pool = Pool::start()?;
        let base_url = self.base_url.clone();
        let config = Config {
            base_url: self.base_url,
            trusted_proxies: self.trusted_proxy,
            rate_limit: !self.no_rate_limit,
            max_browsers: self.max_browsers.into(),
            ntfy: self.ntfy.clone(),
            runs_discord_bot: discord::is_configured(),
            branding: Arc::new(Branding::new(self.site_name, self.contact, self.games.clone())),
            keeps_backups: backup_folder.is_some(),
        };

        actix_web::rt::System::new().block_on(async {
            let stop = stop_signal()?;
            let services =
                Services::new(database, pool, library, calendar).await.map_err(CliError::system)?;
            let app = App::start(services.clone()).await.map_err(CliError::system)?;
            app.lobby.keep_only(self.games.clone()).await.map_err(CliError::system)?;
            if let Some(server) = self.ntfy {
                let sender = ntfy::Sender::new(server, app.alerts.clone(), app.inbox.clone())
                    .map_err(CliError::system)?;
                actix_web::rt::spawn(sender.run());
            }
            if let Some(folder) = backup_folder {
                actix_web::rt::spawn(backups::run(services.clone(), folder));
            }
            let tables = app.tables.clone();
            let server = Server::start(listener, for_metrics, config, app)?;
            tracing::info!(
                "nopeek {} serves {}",
                env!("CARGO_PKG_VERSION"),
                self.database.db.display()
            );
            announce(address, server.is_local_only())?;
            let site = base_url.as_ref().map_or(format!("http://{address}"), |url| url.join(""));
            if let Some(settings) = discord::Settings::from_environment(site) {
                let chat =
                    Chat { services: services.clone(), tables, base_url, medium: Medium::Discord };
                actix_web::rt::spawn(discord::run(settings, chat));
            }
            server.run_until(stop).await?;
            upkeep::close(&services).await.map_err(CliError::system)?;
            tracing::info!("stopped, with every move saved");
            Ok(())
        })
    }
}

fn listen(flag: &str, address: &str) -> Result<TcpListener, CliError> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidInput => {
            CliError::bad_input(format!("{flag} {address}: write it like 127.0.0.1:8080"))
        }
        io::ErrorKind::AddrInUse => CliError::system(format!(
            "cannot listen on {address}: the port is in use; choose another with {flag}"
        )),
        _ => CliError::system(format!("cannot listen on {address}: {error}")),
    })
}

fn announce(address: SocketAddr, is_local_only: bool) -> io::Result<()> {
    writeln!(io::stdout(), "nopeek is ready at http://{address}")?;
    let port = address.port();
    if is_local_only {
        eprintln!(
            "Only this machine can reach it. To let phones in, \
             run: nopeek serve --listen 0.0.0.0:{port}"
        );
    } else if address.ip().is_unspecified() {
        eprintln!(
            "Open it by this machine's network address, with port {port}, \
             so that its links and QR codes work on phones."
        );
    }
    Ok(())
}

/// Ends on SIGTERM or Ctrl-C. The handlers are in place as soon as this returns.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // Left alone, this signal would end the server when a write passes a limit on file size.
    #[cfg(target_os = "linux")]
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
