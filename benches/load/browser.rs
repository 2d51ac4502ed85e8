//! A simulated browser: one keep-alive HTTP connection, with the headers of Chrome on Android.

use std::io::Read;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use flate2::read::GzDecoder;
use http_body_util::{BodyExt, Full};
use hyper::Request;
use hyper::body::Bytes;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

use crate::Error;

const TIMEOUT: Duration = Duration::from_secs(30);

const USER_AGENT: &str = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 \
    (KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36";
const COMMON_HEADERS: [(&str, &str); 9] = [
    ("host", "localhost"),
    ("user-agent", USER_AGENT),
    ("sec-ch-ua", r#""Google Chrome";v="131", "Chromium";v="131", "Not_A Brand";v="24""#),
    ("sec-ch-ua-mobile", "?1"),
    ("sec-ch-ua-platform", r#""Android""#),
    ("accept-encoding", "gzip, deflate, br, zstd"),
    ("accept-language", "en-GB,en;q=0.9,nb;q=0.8"),
    ("referer", "http://localhost/t/KM7X3P"),
    ("sec-fetch-site", "same-origin"),
];
const HTMX_HEADERS: &[(&str, &str)] = &[
    ("accept", "*/*"),
    ("hx-request", "true"),
    ("hx-current-url", "http://localhost/t/KM7X3P"),
    ("hx-trigger", "poller"),
    ("sec-fetch-mode", "cors"),
    ("sec-fetch-dest", "empty"),
];
const NAVIGATION_HEADERS: &[(&str, &str)] = &[
    (
        "accept",
        "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8",
    ),
    ("upgrade-insecure-requests", "1"),
    ("sec-fetch-mode", "navigate"),
    ("sec-fetch-dest", "document"),
];

pub struct Browser {
    address: SocketAddr,
    cookie: String,
    /// Where it says that it is, as a proxy would.
    origin: IpAddr,
    connection: Option<SendRequest<Full<Bytes>>>,
    /// Either htmx's headers or those of a page load.
    mode_headers: &'static [(&'static str, &'static str)],
}

pub struct Response {
    pub status: u16,
    pub redirect: Option<String>,
    pub html: String,
    /// The body's size on the wire, before decompression.
    pub bytes: usize,
}

impl Response {
    /// The value of the first `data-NAME` attribute.
    pub fn data(&self, name: &str) -> Option<&str> {
        self.html.split_once(&format!("data-{name}=\""))?.1.split('"').next()
    }

    pub fn expect_status(&self, status: u16) -> Result<(), Error> {
        if self.status == status {
            Ok(())
        } else {
            Err(format!("got {}, not {status}", self.status).into())
        }
    }

    /// The value of the first input with this name.
    pub fn field(&self, name: &str) -> Option<&str> {
        self.html.split_once(&format!("name=\"{name}\" value=\""))?.1.split('"').next()
    }

    /// The id of the last seek that the page offers to withdraw.
    pub fn last_own_seek(&self) -> Option<String> {
        Some(self.html.rsplit_once("/withdraw")?.0.rsplit('/').next()?.into())
    }

    pub fn is_your_turn(&self) -> bool {
        self.html.contains("data-your-turn")
    }
}

impl Browser {
    /// A new visitor, whose requests look like htmx's.
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            cookie: format!("nopeek={:032x}; nopeek_plain=0", rand::random::<u128>()),
            origin: Ipv4Addr::new(10, rand::random(), rand::random(), rand::random()).into(),
            connection: None,
            mode_headers: HTMX_HEADERS,
        }
    }

    /// Another connection with the same cookie.
    pub fn new_connection(&self) -> Self {
        Self {
            address: self.address,
            cookie: self.cookie.clone(),
            origin: self.origin,
            connection: None,
            mode_headers: self.mode_headers,
        }
    }

    /// Another connection with the same cookie, which loads whole pages.
    pub fn navigating(&self) -> Self {
        Self { mode_headers: NAVIGATION_HEADERS, ..self.new_connection() }
    }

    /// The same visitor, at this address of their own.
    pub fn at(self, origin: IpAddr) -> Self {
        Self { origin, ..self }
    }

    /// The same visitor, at a server that has restarted on another port.
    pub fn moved_to(self, address: SocketAddr) -> Self {
        Self { address, connection: None, ..self }
    }

    pub async fn get(&mut self, path: &str) -> Result<Response, Error> {
        tokio::time::timeout(TIMEOUT, self.send("GET", path, String::new())).await?
    }

    /// Opens a page with an empty cache, and so fetches its stylesheets and its script too.
    pub async fn first_visit(&self, path: &str) -> Result<Response, Error> {
        let mut tab = self.navigating();
        let page = tab.get(path).await?;
        for rest in page.html.split("\"/static/").skip(1) {
            let file = rest.split('"').next().unwrap_or_default();
            if !file.contains(".png") && tab.get(&format!("/static/{file}")).await?.status != 200 {
                return Err(format!("{file} is missing").into());
            }
        }
        Ok(page)
    }

    pub async fn try_post(
        &mut self,
        path: &str,
        fields: &[(&str, &str)],
    ) -> Result<Response, Error> {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        tokio::time::timeout(TIMEOUT, self.send("POST", path, form)).await?
    }

    /// Posts a form, and fails on a refusal.
    pub async fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Result<Response, Error> {
        let response = self.try_post(path, fields).await?;
        match response.status {
            200 | 204 => Ok(response),
            status => Err(format!("{path} {fields:?} got {status}").into()),
        }
    }

    /// Opens a table, and returns its path.
    pub async fn open_table(&mut self, fields: &[(&str, &str)]) -> Result<String, Error> {
        Ok(self.post("/tables", fields).await?.redirect.ok_or("no table")?)
    }

    async fn send(&mut self, method: &str, path: &str, form: String) -> Result<Response, Error> {
        let mut connection =
            match self.connection.take().filter(|connection| !connection.is_closed()) {
                Some(connection) => connection,
                None => self.connect().await?,
            };
        let mut request = Request::builder()
            .method(method)
            .uri(path)
            .header("cookie", &self.cookie)
            .header("x-forwarded-for", self.origin.to_string());
        let form_headers =
            [("origin", "http://localhost"), ("content-type", "application/x-www-form-urlencoded")];
        for (name, value) in COMMON_HEADERS
            .iter()
            .chain(self.mode_headers)
            .chain(form_headers.iter().filter(|_| method == "POST"))
        {
            request = request.header(*name, *value);
        }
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
        let redirect = head
            .headers
            .get("hx-redirect")
            .or(head.headers.get("location"))
            .and_then(|url| url.to_str().ok())
            .map(str::to_owned);
        Ok(Response { status: head.status.as_u16(), redirect, html, bytes: body.len() })
    }

    async fn connect(&self) -> Result<SendRequest<Full<Bytes>>, Error> {
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let (connection, driver) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(driver);
        Ok(connection)
    }
}
