//! One connection of a browser, kept open as browsers do, asking as htmx does.

use std::io::Read;
use std::net::SocketAddr;
use std::time::Duration;

use flate2::read::GzDecoder;
use http_body_util::{BodyExt, Full};
use hyper::Request;
use hyper::body::Bytes;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

use crate::Failure;

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Browser {
    address: SocketAddr,
    cookie: String,
    connection: Option<SendRequest<Full<Bytes>>>,
    /// The header that says how it asks.
    manner: (&'static str, &'static str),
}

pub struct Answer {
    pub status: u16,
    pub redirect: Option<String>,
    pub html: String,
    /// As it was sent.
    pub bytes: usize,
}

impl Answer {
    /// The value of the first `data-NAME`.
    pub fn fact(&self, name: &str) -> Option<&str> {
        self.html.split_once(&format!("data-{name}=\""))?.1.split('"').next()
    }

    pub fn is_your_turn(&self) -> bool {
        self.html.contains("data-your-turn")
    }
}

impl Browser {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            cookie: format!("nopeek={:032x}", rand::random::<u128>()),
            connection: None,
            manner: ("hx-request", "true"),
        }
    }

    /// Another connection of the same browser.
    pub fn second(&self) -> Self {
        Self {
            address: self.address,
            cookie: self.cookie.clone(),
            connection: None,
            manner: self.manner,
        }
    }

    /// Another connection, which asks for whole pages.
    pub fn navigating(&self) -> Self {
        Self { manner: ("accept", "text/html"), ..self.second() }
    }

    pub fn moved_to(self, address: SocketAddr) -> Self {
        Self { address, connection: None, ..self }
    }

    pub async fn get(&mut self, path: &str) -> Result<Answer, Failure> {
        tokio::time::timeout(PATIENCE, self.send("GET", path, String::new())).await?
    }

    /// Posts a form, and fails on a refusal.
    pub async fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Result<Answer, Failure> {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let answer = tokio::time::timeout(PATIENCE, self.send("POST", path, form)).await??;
        match answer.status {
            200 | 204 => Ok(answer),
            status => Err(format!("{path} {fields:?} got {status}").into()),
        }
    }

    /// Opens a table, and gives its path.
    pub async fn open(&mut self, fields: &[(&str, &str)]) -> Result<String, Failure> {
        Ok(self.post("/tables", fields).await?.redirect.ok_or("no table")?)
    }

    async fn send(&mut self, method: &str, path: &str, form: String) -> Result<Answer, Failure> {
        let mut connection =
            match self.connection.take().filter(|connection| !connection.is_closed()) {
                Some(connection) => connection,
                None => self.connect().await?,
            };
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("host", "localhost")
            .header("cookie", &self.cookie)
            .header("accept-encoding", "gzip")
            .header(self.manner.0, self.manner.1);
        connection.ready().await?;
        let (head, body) = connection.send_request(request.body(form.into())?).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        self.connection = Some(connection)
            .filter(|_| head.headers.get("connection").is_none_or(|value| value != "close"));

        let mut html = String::new();
        match head.headers.contains_key("content-encoding") {
            true => GzDecoder::new(&body[..]).read_to_string(&mut html)?,
            false => (&body[..]).read_to_string(&mut html)?,
        };
        let redirect =
            head.headers.get("hx-redirect").and_then(|url| url.to_str().ok()).map(str::to_owned);
        Ok(Answer { status: head.status.as_u16(), redirect, html, bytes: body.len() })
    }

    async fn connect(&self) -> Result<SendRequest<Full<Bytes>>, Failure> {
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let (connection, driver) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(driver);
        Ok(connection)
    }
}
