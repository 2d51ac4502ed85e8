//! The form that opens a game's file.

use actix_web::http::StatusCode;
use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};
use maud::html;

use super::page::Page;
use super::parts::notice;
use crate::web::http::fields::read_body;
use crate::web::http::upload::{FIELD, Upload, pack};
use crate::web::http::{Reader, Reply, Route, Visit, WebError};
use crate::wording::t;

/// What a form adds to the size of its file.
const FORM_OVERHEAD: usize = 1_000;

pub struct Importer {
    pub title: String,
    pub hint: String,
    /// Where the form is, and where it posts to.
    pub path: Route,
    /// The page that shows the game in its query's [`FIELD`].
    pub shown_at: Route,
    /// The name of the field for pasted text.
    pub format: &'static str,
    pub most_bytes: usize,
}

impl Importer {
    pub async fn page(&self, visit: &Visit, refusal: Option<&str>, pasted: &str) -> HttpResponse {
        let reader = &visit.reader;
        let body = html! {
            div.narrow {
                h1 { (self.title) }
                @if let Some(refusal) = refusal { (notice(refusal)) }
                form.card method="post" action=(reader.url(self.path)) enctype="multipart/form-data" {
                    p.hint { (self.hint) }
                    label.field { span { (t!(reader, "import-file")) } input type="file" name="file"; }
                    label.field { span { (t!(reader, "import-paste")) } textarea name=(self.format) rows="5" spellcheck="false" { "\n" (pasted) } }
                    button.primary { (t!(reader, "import-go")) }
                }
            }
        };
        Page::new(self.title.clone(), body).answer(visit).await
    }

    /// Sends the visitor on to the game that `tidy` reads from the upload and writes out again.
    pub async fn receive<Fault: Send + 'static>(
        &self,
        visit: &Visit,
        request: &HttpRequest,
        payload: Payload,
        tidy: fn(&[u8]) -> Result<String, Fault>,
        explain: fn(&Reader, Fault) -> String,
    ) -> Reply {
        let reader = &visit.reader;
        let refuse = async |status, message: String, pasted: &str| {
            let mut response = self.page(visit, Some(&message), pasted).await;
            *response.status_mut() = status;
            Ok(response)
        };
        let body = match read_body(request, payload, self.most_bytes + FORM_OVERHEAD).await {
            Err(WebError::TooLarge { .. }) => {
                return refuse(StatusCode::PAYLOAD_TOO_LARGE, t!(reader, "import-too-large"), "")
                    .await;
            }
            body => body?,
        };
        let Upload { file, pasted } =
            Upload::read(request, body, self.format).await.unwrap_or_default();
        let bytes = if file.is_empty() { pasted.clone().into() } else { file };
        if bytes.is_empty() {
            return refuse(StatusCode::UNPROCESSABLE_ENTITY, t!(reader, "import-empty"), "").await;
        }
        match visit.compute(move |_| tidy(&bytes)).await? {
            Ok(text) => Ok(visit.redirect(self.shown_at.href().with(FIELD, pack(&text)?))),
            Err(fault) => {
                refuse(StatusCode::UNPROCESSABLE_ENTITY, explain(reader, fault), &pasted).await
            }
        }
    }
}
