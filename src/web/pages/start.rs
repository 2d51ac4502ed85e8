//! The home page and each game's start page: opening a table, and finding one by its code.

use actix_web::HttpResponse;
use actix_web::web::Path;
use maud::{Markup, html};

use super::{sign_in, your_games};
use crate::base::ids::TableCode;
use crate::games::{Game, MainGame, Rules, each_game, with_game};
use crate::table::{Mode, Opening, Policy, Settings};
use crate::web::games::GamePages;
use crate::web::http::{Fields, Limit, Reader, Reply, Visit, WebError};
use crate::web::table::{self, Objection, read_name};
use crate::web::ui::face::GameFace;
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::page::Page;
use crate::web::ui::parts::{code_form, hidden, name_field, notice, password_field};
use crate::web::ui::rule_form::RuleForm;
use crate::web::ui::{paths, rule_field};
use crate::wording::t;

const MODES: &Choices<Mode> =
    &[("solo", Mode::Solo), ("hotseat", Mode::HotSeat), ("online", Mode::Online)];

pub async fn home(visit: Visit) -> Reply {
    page::<MainGame>(&visit, Fields::NONE, None).await
}

pub async fn game(visit: Visit, kind: Path<String>) -> Reply {
    with_game!(&kind, G => page::<G>(&visit, Fields::NONE, None).await)
        .unwrap_or(Err(WebError::NoSuchPage))
}

pub async fn open(visit: Visit, fields: Fields) -> Reply {
    let kind = fields.filled("game").unwrap_or(MainGame::KIND);
    if let Some(reply) = with_game!(kind, G => open_table::<G>(&visit, &fields).await) {
        return reply;
    }
    let reader = &visit.reader;
    let games = each_game!(G => G::KIND).join(", ");
    let message = t!(
        reader,
        "bad-rule-choice",
        rule = t!(reader, "rule-game"),
        choices = games,
        typed = kind
    );
    refuse::<MainGame>(&visit, &fields, Objection::Invalid(message)).await
}

/// Goes to the table whose code, or whole link, was typed.
pub async fn find(visit: Visit, fields: Fields) -> Reply {
    let typed = fields.get("code").unwrap_or_default();
    let code = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    match table::locate(&visit, code).await {
        Ok((code, _)) => {
            visit.site.limits.may_try_code(visit.identity.device, visit.address)?;
            Ok(visit.redirect(paths::TABLE.of(code)))
        }
        Err(error) => {
            let reader = &visit.reader;
            let body = html! {
                h1 { (t!(reader, "join-title")) }
                (notice(&error.message(reader)))
                section.card { (code_form(reader, typed)) }
            };
            let mut response = Page::new(t!(reader, "join-title"), body).answer(&visit).await;
            error.finish(&mut response);
            Ok(response)
        }
    }
}

async fn open_table<G: GamePages>(visit: &Visit, fields: &Fields) -> Reply {
    match try_to_open::<G>(visit, fields).await {
        Ok(code) => Ok(visit.redirect(paths::TABLE.of(code))),
        Err(objection) => refuse(visit, fields, objection).await,
    }
}

async fn try_to_open<G: GamePages>(
    visit: &Visit,
    fields: &Fields,
) -> Result<TableCode, Objection<G>> {
    let reader = &visit.reader;
    let mode = FieldReader { reader, fields }.choice("mode", &t!(reader, "rule-mode"), MODES)?;
    let (mode, mut settings) = (mode.unwrap_or(Mode::Solo), Settings::default());
    RuleForm::sent(reader, fields).settings::<G>(&mut settings, mode.policy())?;
    let names = fields.all("name").filter(|name| !name.trim().is_empty());
    let names = names.map(|name| read_name(reader, name)).collect::<Result<Vec<_>, _>>()?;
    let own_name = names.first().cloned();
    let opening = match mode {
        Mode::Solo => Opening::Solo { name: names.into_iter().next() },
        Mode::HotSeat => Opening::HotSeat { names },
        Mode::Online => Opening::Online {
            name: names.into_iter().next().map_or_else(|| read_name(reader, ""), Ok)?,
            password: visit.hash_password(fields.filled("password")).await?,
        },
    };
    visit.spend(Limit::NewTables)?;
    let code = visit.site.app.hall.open::<G>(visit.visitor, opening, settings).await?;
    visit.welcome(own_name).await;
    Ok(code)
}

async fn refuse<G: GamePages>(visit: &Visit, typed: &Fields, objection: Objection<G>) -> Reply {
    let message = objection.message(&visit.reader, None);
    let mut response = page::<G>(visit, typed, Some(&message)).await?;
    objection.finish(&mut response);
    Ok(response)
}

async fn page<G: GamePages>(
    visit: &Visit,
    typed: &Fields,
    message: Option<&str>,
) -> Result<HttpResponse, WebError> {
    let (reader, record) = (&visit.reader, visit.visitor.record);
    let solo_rules = visit.records().solo_rules::<G>(record).await?;
    let typed_in = |mode| if typed.get("mode") == Some(mode) { typed } else { Fields::NONE };
    let body = html! {
        (your_games::waiting(visit).await?)
        div.start {
            section.hero {
                div.emblem aria-hidden="true" { (G::emblem(reader)) }
                h1 { (G::title(reader)) }
                p { (G::tagline(reader)) " " a href=(reader.url(paths::GUIDE.of(G::KIND))) { (t!(reader, "how-to-play")) } }
                div #notice { @if let Some(message) = message { (notice(message)) } }
                (solo_form::<G>(reader, &solo_rules, typed_in("solo")))
                (G::start_page_section(visit, &solo_rules).await?)
            }
            div {

                section.card {
                    h2 { (t!(reader, "start-together")) }
                    (room_form::<G>(reader, typed_in("online")))
                    (hot_seat_form::<G>(reader, typed_in("hotseat")))
                    (code_form(reader, ""))
                }
                (other_games(reader, G::KIND))
                @if !visit.identity.is_enrolled { (sign_in::invitation(reader)) }
            }
        }
    };
    let head = html! { meta name="description" content=(t!(reader, "site-tagline")); };
    Ok(Page::new(G::title(reader), body)
        .with_stylesheet(G::STYLESHEET)
        .with_head(head)
        .answer(visit)
        .await)
}

fn opening_form<G: GamePages>(reader: &Reader, mode: &str, content: Markup) -> Markup {
    html! { form method="post" action=(reader.url(paths::TABLES)) { (hidden("game", G::KIND)) (hidden("mode", mode)) (content) } }
}

fn folded_rules<G: GamePages>(
    reader: &Reader,
    rules: &G::Rules,
    policy: Policy,
    typed: &Fields,
) -> Markup {
    let form = RuleForm::of_rules::<G>(reader, rules, policy);
    html! {
        details open[typed.get("mode").is_some()] {
            summary { (t!(reader, "rules-title")) }
            (rule_field::selects(&form.fields, typed))
            @if policy.is_lone() && rules.record_key().is_some() { p.hint { (t!(reader, "start-resumes")) } }
            (rule_field::presets(reader, &form.presets))
        }
    }
}

fn solo_form<G: GamePages>(reader: &Reader, rules: &G::Rules, typed: &Fields) -> Markup {
    let label = if G::NEEDS_OPPONENT {
        t!(reader, "start-against-computer")
    } else {
        t!(reader, "start-solo")
    };
    opening_form::<G>(
        reader,
        "solo",
        html! { button.primary { (label) } (folded_rules::<G>(reader, rules, Mode::Solo.policy(), typed)) },
    )
}

fn room_form<G: GamePages>(reader: &Reader, typed: &Fields) -> Markup {
    let content = html! {
        p.hint { (t!(reader, "start-room-hint", most = G::SEATS)) }
        (name_field(&t!(reader, "your-name"), typed.get("name").or(reader.name.as_deref()), true))
        (password_field(&t!(reader, "password-optional")))
        button { (t!(reader, "start-room-button")) }
    };
    html! { details.way open[typed.get("mode").is_some()] { summary { (t!(reader, "start-room")) } (opening_form::<G>(reader, "online", content)) } }
}

fn hot_seat_form<G: GamePages>(reader: &Reader, typed: &Fields) -> Markup {
    let content = html! {
        p.hint { (t!(reader, "start-hot-seat-hint")) }
        div.names {
            @for index in 0..G::SEATS {
                (name_field(&t!(reader, "player-number", number = (index + 1)), typed.all("name").nth(index).or(reader.name.as_deref().filter(|_| index == 0)), index < 2))
            }
        }
        button { (t!(reader, "start-game")) }
        (folded_rules::<G>(reader, &G::Rules::default(), Mode::HotSeat.policy(), typed))
    };
    html! { details.way open[typed.get("mode").is_some()] { summary { (t!(reader, "start-hot-seat")) } (opening_form::<G>(reader, "hotseat", content)) } }
}

fn other_games(reader: &Reader, shown: &str) -> Markup {
    let games = each_game!(G => (G::KIND, G::title(reader), G::tagline(reader)));
    html! {
        @for (kind, title, tagline) in games.iter().filter(|(kind, ..)| *kind != shown) {
            a.card.other href=(reader.url(paths::PLAY.of(kind))) { strong { (title) } span { (tagline) } }
        }
    }
}
