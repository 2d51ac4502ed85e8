//! Posting a seek: by a preset, by rules of one's own, or as a challenge to one player.

use actix_web::HttpRequest;
use maud::html;

use super::page;
use super::{opponent_in, presets};
use crate::app::lobby::NewSeek;
use crate::base::ids::TableCode;
use crate::games::{Rules, Tempo, with_game};
use crate::table::Mode;
use crate::web::http::{Fields, Reply, RequestContext, WebError};
use crate::web::pages::start::read_game;
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::form_error::FormError;
use crate::web::ui::game_info::offered_games;
use crate::web::ui::lobby::OpponentRef;
use crate::web::ui::page::Page;
use crate::web::ui::parts::{hidden, name_field, post_form, tabs};
use crate::web::ui::rule_form::{GameRules, RuleForm, SWITCH};
use crate::web::ui::{paths, rule_field};
use crate::wording::t;

/// A hidden field of this form. A refused post that has it shows this form again, and not the
/// lobby.
const CUSTOM: &str = "custom";

pub async fn show(request: RequestContext, query: Fields) -> Reply {
    let kind = read_game(&request.page, &query).map_err(|_| WebError::NotOffered)?;
    with_game!(kind, G => page::<G>(&request, &query, None).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

/// A preset's button has its rules in the address, since a button can send only one field.
pub async fn post(request: RequestContext, http: HttpRequest, body: Fields) -> Reply {
    let query = Fields::parse(http.query_string().as_bytes());
    let fields = query.pairs().fold(body, |fields, (name, value)| fields.with(name, value));
    let kind = match read_game(&request.page, &fields) {
        Ok(kind) => kind,
        Err(message) => return page::page(&request, &fields, Some(message.into())).await,
    };
    with_game!(kind, G => match seek::<G>(&request, &fields).await {
        Ok(table) => Ok(page::redirect_after_post(&request, table)),
        Err(error) if fields.get(CUSTOM).is_some() => {
            page::<G>(&request, &fields, Some(error)).await
        }
        Err(error) => page::page(&request, &fields, Some(error)).await,
    })
    .unwrap_or(Err(WebError::NoSuchPage))
}

async fn seek<G: GameRules>(
    request: &RequestContext,
    fields: &Fields,
) -> Result<Option<TableCode>, FormError> {
    let ctx = &request.page;
    let rules = presets::read_rules::<G>(ctx, fields)?;
    let is_rated =
        FieldReader { ctx, fields }.choice("rated", &t!(ctx, "rated"), SWITCH)?.unwrap_or(false);
    if is_rated && !rules.is_fair() {
        return Err(t!(ctx, "rated-impossible").into());
    }
    let target = opponent_in(request, fields).await?;
    let name = page::name_to_play_under(request, fields)?;
    let address = request.site.config.rate_limit.then_some(request.address);
    let new = NewSeek { name, is_rated, target, address };
    Ok(request.app().lobby.seek::<G>(&request.identity, rules, new).await?)
}

async fn page<G: GameRules>(
    request: &RequestContext,
    typed: &Fields,
    error: Option<FormError>,
) -> Reply {
    let ctx = &request.page;
    let has_handle = request.identity.player.handle.is_some();
    let about: Vec<_> =
        typed.pairs().filter(|(field, _)| OpponentRef::FIELDS.contains(field)).collect();
    let of_game =
        |kind: &str| paths::SEEKS.href().with("game", kind).with_all(about.iter().copied());
    let other = opponent_in(request, typed).await?;
    let title = match &other {
        Some(other) => {
            let name =
                other.name.as_ref().map_or_else(|| t!(ctx, "unnamed-player"), ToString::to_string);
            t!(ctx, "seek-challenge-title", name = name)
        }
        None => t!(ctx, "seek-custom"),
    };
    // A challenged player is seldom online right now, so a challenge defaults to days.
    let tempo = if other.is_some() { Tempo::Days } else { Tempo::Live };
    let rules =
        RuleForm::of_rules::<G>(ctx, &G::Rules::for_strangers(tempo), Mode::Paired.policy());
    let chosen = typed
        .pairs()
        .fold(presets::first_fields::<G>(ctx), |fields, (name, value)| fields.with(name, value));
    let is_rated = if typed.get(CUSTOM).is_some() {
        typed.get("rated").is_some()
    } else {
        // A rated game is played under handles, and would tell someone else's.
        OpponentRef::FIELDS[1..].iter().all(|field| typed.get(field).is_none())
    };
    let name = typed.get("name").or(ctx.name.as_deref());
    let form = html! {
        (hidden("game", G::KIND)) (hidden(CUSTOM, 1))
        @for (field, value) in &about { (hidden(field, value)) }
        (rule_field::inputs(&rules.fields, &chosen))
        @if has_handle {
            p {
                label.tick {
                    input type="checkbox" name="rated" value="on" checked[is_rated];
                    (t!(ctx, "lobby-rated"))
                }
            }
        } @else {
            (name_field(&t!(ctx, "lobby-name"), name, false))
        }
        button.primary {
            @if other.is_some() {
                (t!(ctx, "seek-challenge-send"))
            } @else {
                (t!(ctx, "seek-post"))
            }
        }
        (rules.extras(&chosen))
    };
    let body = html! {
        div.narrow {
            a.back href=(ctx.url(paths::LOBBY)) { "← " (t!(ctx, "lobby-title")) }
            h1 dir="auto" { (title) }
            @if let Some(error) = &error { (error.notice(ctx)) }
            @let games = offered_games(ctx);
            @if games.len() > 1 {
                @let games = games.into_iter().map(|(it, name)| (of_game(it), name, it == G::KIND));
                (tabs(ctx, &t!(ctx, "rule-game"), games))
            }
            section.card { (post_form(ctx, paths::SEEKS, form)) }
        }
    };
    let page = Page::new(title, body).shown_at(of_game(G::KIND));
    let mut response = page.unlisted().answer(request).await;
    if let Some(error) = error {
        response = error.finish(response);
    }
    Ok(response)
}
