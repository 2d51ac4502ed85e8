//! The form that imports a game record, uploaded as a file or pasted.

use actix_web::http::StatusCode;
use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};
use maud::html;

use super::field_reader::FieldReader;
use super::form_error::FormError;
use super::page::Page;
use super::parts::notice;
use super::rule_field::{self, RuleField};
use crate::web::http::fields::read_body;
use crate::web::http::upload::{FIELD, Upload, pack};
use crate::web::http::{Fields, Href, Limit, PageContext, Reply, RequestContext, Route, WebError};
use crate::wording::t;

/// The bytes that multipart encoding adds to a file.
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
    pub max_bytes: usize,
    /// An extra field, for something that a file may not state.
    pub choice: Option<RuleField>,
}

/// One game of an upload, in its normalised text.
pub struct Imported {
    /// Tells it from the file's other games.
    pub label: String,
    pub text: String,
}

/// Each game of a file, or why the file cannot be read.
pub type ImportedGames<E> = Result<Vec<Result<Imported, E>>, E>;

impl Importer {
    pub async fn page(
        &self,
        request: &RequestContext,
        refusal: Option<&str>,
        typed: &Fields,
    ) -> HttpResponse {
        let ctx = &request.page;
        let body = html! {
            div.narrow {
                h1 { (self.title) }
                @if let Some(refusal) = refusal { (notice(refusal)) }
                form.card method="post" action=(ctx.url(self.path)) enctype="multipart/form-data" {
                    p.hint { (self.hint) }
                    label.field { span { (t!(ctx, "import-file")) } input type="file" name="file"; }
                    label.field {
                        span { (t!(ctx, "import-paste")) }
                        textarea name=(self.format) rows="5" spellcheck="false" {
                            "\n" (typed.get(self.format).unwrap_or_default())
                        }
                    }
                    (rule_field::inputs(&self.choice, typed))
                    button.primary { (t!(ctx, "import-go")) }
                }
            }
        };
        Page::new(self.title.clone(), body).answer(request).await
    }

    /// The option that was chosen, if any. It fails with a sentence on what the options are.
    fn chosen(&self, ctx: &PageContext, fields: &Fields) -> Result<Option<String>, String> {
        let Some(RuleField { name, label, options, .. }) = &self.choice else { return Ok(None) };
        let values: Vec<_> = options.iter().map(|(value, _)| (value.as_str(), value)).collect();
        Ok(FieldReader { ctx, fields }.choice(name, label, &values)?.cloned())
    }

    /// Handles an upload. `normalise` parses it, given the chosen option. One game redirects to its
    /// page, and several give a list to choose from.
    pub async fn receive<E: Send + 'static>(
        &self,
        request: &RequestContext,
        http: &HttpRequest,
        payload: Payload,
        normalise: fn(&[u8], Option<&str>) -> ImportedGames<E>,
        explain: fn(&PageContext, E) -> String,
    ) -> Reply {
        let ctx = &request.page;
        request.spend(Limit::EngineWork)?;
        let _permit = request.site.transfers.admit_upload(http).await?;
        let body = match read_body(http, payload, self.max_bytes + FORM_OVERHEAD).await {
            Err(WebError::TooLarge { .. }) => {
                let message = t!(ctx, "import-too-large");
                let mut response = self.page(request, Some(&message), Fields::NONE).await;
                *response.status_mut() = StatusCode::PAYLOAD_TOO_LARGE;
                return Ok(response);
            }
            body => body?,
        };
        let names: Vec<_> =
            self.choice.iter().map(|field| &field.name[..]).chain([self.format]).collect();
        let Upload { file, fields } = Upload::read(http, body, &names).await.unwrap_or_default();
        let reject = async |message: String| {
            let page = self.page(request, Some(&message), &fields).await;
            Ok(FormError::Invalid(message).finish(page))
        };
        let pasted = || fields.get(self.format).unwrap_or_default().to_owned().into();
        let bytes = if file.is_empty() { pasted() } else { file };
        let chosen = match self.chosen(ctx, &fields) {
            _ if bytes.is_empty() => return reject(t!(ctx, "import-empty")).await,
            Err(message) => return reject(message).await,
            Ok(chosen) => chosen,
        };
        let packed = move |_| {
            let games =
                normalise(&bytes, chosen.as_deref()).unwrap_or_else(|error| vec![Err(error)]);
            games
                .into_iter()
                .map(|game| game.map(|game| (game.label, pack(&game.text))))
                .collect::<Vec<_>>()
        };
        let mut games = Vec::new();
        for game in request.app().services.pool.request(request.requester(), packed).await? {
            games.push(match game {
                Ok((label, packed)) => Ok((label, self.shown_at.href().with(FIELD, packed?))),
                Err(error) => Err(explain(ctx, error)),
            });
        }
        match &games[..] {
            [Ok((_, href))] => Ok(request.redirect(href.clone())),
            [Err(message), ..] if games.iter().all(Result::is_err) => reject(message.clone()).await,
            _ => Ok(self.list_of_games(request, &games).await),
        }
    }

    async fn list_of_games(
        &self,
        request: &RequestContext,
        games: &[Result<(String, Href), String>],
    ) -> HttpResponse {
        let ctx = &request.page;
        let body = html! {
            div.narrow {
                a.back href=(ctx.url(self.path)) { "← " (self.title) }
                h1 { (t!(ctx, "import-choose")) }
                ol.card.lines {
                    @for (number, game) in (1..).zip(games) {
                        li {
                            @match game {
                                Ok((label, href)) => {
                                    a href=(ctx.url(href.clone())) {
                                        (number)
                                        ".\u{a0}"
                                        bdi { (label) }
                                    }
                                }
                                Err(message) => p.hint { (number) ". " (message) },
                            }
                        }
                    }
                }
            }
        };
        Page::new(t!(ctx, "import-choose"), body).shown_at(self.path).answer(request).await
    }
}
