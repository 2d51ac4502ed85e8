//! Opening a table, and finding one by its code.

use maud::html;

use super::home;
use crate::app::tables::OpenedTable;
use crate::games::with_game;
use crate::table::{Mode, Opening, Settings};
use crate::web::games::GamePages;
use crate::web::http::{Fields, Flash, Limit, PageContext, Reply, RequestContext, WebError};
use crate::web::table::{self, ActionError, read_name};
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::form_error::FormError;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{code_form, notice};
use crate::web::ui::paths;
use crate::web::ui::rule_form::RuleForm;
use crate::wording::t;

const MODES: &Choices<Mode> =
    &[("solo", Mode::Solo), ("hotseat", Mode::HotSeat), ("online", Mode::Online)];

pub async fn open(request: RequestContext, fields: Fields) -> Reply {
    match read_game(&request.page, &fields) {
        Ok(kind) => with_game!(kind, G => open_table::<G>(&request, &fields).await)
            .unwrap_or(Err(WebError::NoSuchPage)),
        Err(message) => {
            let page = home::front_page(&request, &fields, Some(&message)).await?;
            Ok(FormError::Invalid(message).finish(page))
        }
    }
}

/// The kind of game that a form asks for, or why the site cannot start it.
pub fn read_game<'a>(ctx: &PageContext, fields: &'a Fields) -> Result<&'a str, String> {
    let games = &ctx.branding.games;
    let kind = fields.filled("game").unwrap_or(games.front());
    if games.contains(kind) {
        return Ok(kind);
    }
    let choices = games.kinds().join(", ");
    Err(t!(ctx, "bad-rule-choice", rule = t!(ctx, "rule-game"), choices = choices, typed = kind))
}

/// Goes to the table, event or group whose code, or whole link, was typed.
pub async fn find(request: RequestContext, fields: Fields) -> Reply {
    let typed = fields.get("code").unwrap_or_default();
    let code = code_in(typed);
    if let Ok(code) = code.parse()
        && request.app().contests.knows(code, request.player_id()).await?.is_some()
    {
        request.may_try_code()?;
        return Ok(request.redirect(paths::EVENT.of(code)));
    }
    if let Ok(group) = code.parse() {
        return Ok(request.redirect(paths::GROUP.of(group)));
    }
    match table::locate(&request, code).await {
        Ok((code, _)) => {
            request.may_try_code()?;
            Ok(request.redirect(paths::TABLE.of(code)))
        }
        Err(error) => {
            let ctx = &request.page;
            let body = html! {
                h1 { (t!(ctx, "join-title")) }
                (notice(&error.message(ctx)))
                section.card { (code_form(ctx, typed)) }
            };
            let mut response = Page::new(t!(ctx, "join-title"), body).answer(&request).await;
            error.finish(&mut response);
            Ok(response)
        }
    }
}

/// The code in a link to any page of a table, an event or a group, or else all that was typed.
pub fn code_in(typed: &str) -> &str {
    let path = typed.trim().split(['?', '#']).next().unwrap_or_default();
    let segments = || path.trim_end_matches('/').rsplit('/');
    let after_t = segments()
        .zip(segments().skip(1))
        .find(|(_, before)| matches!(*before, "t" | "T" | "e" | "E" | "g"));
    after_t.map(|(code, _)| code).or(segments().next()).unwrap_or_default()
}

async fn open_table<G: GamePages>(request: &RequestContext, fields: &Fields) -> Reply {
    match try_to_open::<G>(request, fields).await {
        Ok(OpenedTable { code, is_resumed }) => {
            let mut response = request.redirect(paths::TABLE.of(code));
            if is_resumed {
                request.set_flash(&mut response, Flash::GameResumed);
            }
            Ok(response)
        }
        Err(error) => refuse(request, fields, error).await,
    }
}

async fn try_to_open<G: GamePages>(
    request: &RequestContext,
    fields: &Fields,
) -> Result<OpenedTable, ActionError<G>> {
    let ctx = &request.page;
    let mode = FieldReader { ctx, fields }.choice("mode", &t!(ctx, "rule-mode"), MODES)?;
    let mode = mode.unwrap_or(Mode::Solo);
    let mut settings = Settings::default();
    RuleForm::sent(ctx, fields).settings::<G>(&mut settings, mode.policy())?;
    let names = fields.all("name").filter(|name| !name.trim().is_empty());
    let names = names.map(|name| read_name(ctx, name)).collect::<Result<Vec<_>, _>>()?;

    let opening = match mode {
        Mode::HotSeat => Opening::HotSeat { names },
        Mode::Online => Opening::Online {
            name: names.into_iter().next().map_or_else(|| read_name(ctx, ""), Ok)?,
            password: request.hash_password(fields.filled("password")).await?,
            autostarts: fields.filled("autostart") == Some("on"),
        },
        _ => Opening::Solo { name: names.into_iter().next() },
    };
    request.spend(Limit::NewTables)?;
    // Only posts from our own pages are checked for a double tap. A script may well want two
    // identical tables.
    let registry = &request.app().tables;
    let arrival =
        registry.open::<G>(&request.identity, opening, settings, request.is_from_here).await?;
    Ok(arrival)
}

async fn refuse<G: GamePages>(
    request: &RequestContext,
    typed: &Fields,
    error: ActionError<G>,
) -> Reply {
    let message = error.message(&request.page, None);
    let mut response = home::page::<G>(request, typed, Some(&message)).await?;
    error.finish(&mut response);
    Ok(response)
}
