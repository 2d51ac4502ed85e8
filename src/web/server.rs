//! Starting the HTTP server, and stopping it.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use actix_web::middleware::from_fn;
use actix_web::web::{self, Data};
use actix_web::{App, HttpServer};
use tokio::sync::watch;

use super::http::fields::SLOW_REQUEST;
use super::http::{HeldPolls, Limits, Site, connection, gate, metering};
use super::ui::error_page;
use super::{Config, routes};

/// Longer than proxies keep an idle connection to reuse: Caddy does for two minutes.
const KEEP_ALIVE: Duration = Duration::from_secs(130);
/// Connections that may be open beside one for each poll. Further ones wait in the kernel's
/// queue.
const SPARE_CONNECTIONS: usize = 2_000;
/// A longer body is written straight to the socket, so a connection's write buffer never grows.
const MAX_BUFFERED_BYTES: usize = 3 * 1024;
/// Requests are light, and engines have threads of their own.
const MAX_WORKERS: usize = 4;

pub struct Server {
    site: Data<Site>,
    http: actix_web::dev::Server,
}

impl Server {
    pub fn start(
        listener: TcpListener,
        for_metrics: Option<TcpListener>,
        config: Config,
        app: crate::app::App,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let site = Data::new(Site {
            app,
            limits: Limits::new(config.rate_limit),
            transfers: Default::default(),
            polls: HeldPolls::new(config.max_browsers, config.rate_limit),
            fragments: Default::default(),
            keyboard_users: Default::default(),
            local_port: (address.ip().is_loopback() && config.base_url.is_none())
                .then_some(address.port()),
            metrics_address: for_metrics.as_ref().map(TcpListener::local_addr).transpose()?,
            stopping: watch::Sender::new(false),
            config,
        });
        let shared = site.clone();
        let app = move || {
            let mut app = App::new().app_data(shared.clone()).app_data(routes::EXEMPTIONS);
            // A proxy may pass the site's path on or cut it off, so both are served.
            if !shared.config.root().is_empty() {
                app = app.service(web::scope(shared.config.root()).configure(routes::all));
            }
            app.configure(routes::all)
                .default_service(web::to(routes::unknown))
                .wrap(from_fn(gate::admit))
                .wrap(from_fn(error_page::draw))
                .wrap(from_fn(gate::pass))
        };
        let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
        let mut http = HttpServer::new(app)
            .workers(workers)
            .max_connections((site.polls.max_polls() + SPARE_CONNECTIONS) / workers)
            .client_request_timeout(SLOW_REQUEST)
            .keep_alive(KEEP_ALIVE)
            .tcp_nodelay(true)
            .h1_write_buffer_size(MAX_BUFFERED_BYTES)
            .on_connect(connection::on_connect)
            .shutdown_timeout(1)
            .disable_signals()
            .listen(listener)?;
        if let Some(listener) = for_metrics {
            metering::start_at_zero();
            tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
            http = http.listen(listener)?;
        }
        Ok(Self { site, http: http.run() })
    }

    pub fn is_local_only(&self) -> bool {
        self.site.local_port.is_some()
    }

    /// Serves until `stop` ends, then answers the held polls and lets other requests finish.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let Self { site, http } = self;
        let handle = http.handle();
        let mut http = actix_web::rt::spawn(http);
        tokio::select! {
            ended = &mut http => return ended?,
            () = site.app.upkeep.run() => {}
            () = site.app.contests.make_dailies_ahead(&site.config.branding.games) => {}
            () = site.tidy_for_ever() => {}
            () = stop => {}
        }
        site.stopping.send_replace(true);
        if let (Err(error), ()) = tokio::join!(site.app.upkeep.save_time(), handle.stop(true)) {
            tracing::warn!("running clocks get a few seconds back: {error}");
        }
        Ok(())
    }
}
