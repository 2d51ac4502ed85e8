//! What waits for the visitor: the list, the way to its first item, and the poll that follows it.

use actix_web::HttpResponse;
use maud::{Markup, html};

use super::game_lists::GameLists;
use crate::app::inbox::{Door, InboxItem, Viewing};
use crate::app::lobby::{Seek, SeekStatus};
use crate::games::with_game;
use crate::runtime::Subscription;
use crate::table::ContestId;
use crate::web::http::polling::{self, LongPoll};
use crate::web::http::{Fields, Href, PageContext, Reply, RequestContext, WebError};
use crate::web::ui::game_info::GameInfo;
use crate::web::ui::htmx::{fragment, with_htmx_header};
use crate::web::ui::parts::{line, tap_guard};
use crate::web::ui::{contests, groups, inbox, paths};
use crate::wording::t;

/// The event on which a page fetches its [`following`] part again.
const CHANGED: &str = "inbox";

/// The part of a page that lists what waits. htmx fetches it again when that changes.
pub fn following(request: &RequestContext, content: Markup) -> Markup {
    html! {
        div #inbox
            hx-get=(request.page.url(request.page.here.clone()))
            hx-select-oob="#inbox"
            hx-trigger={ (CHANGED) " from:body" }
        {
            (content)
            @if request.is_htmx { (tap_guard()) }
        }
    }
}

/// A card of the first `most` of `items`, if there are any.
pub fn card(ctx: &PageContext, items: &[InboxItem], most: usize) -> Markup {
    let (shown, more) = items.split_at(items.len().min(most));
    let mut lists = GameLists::new(ctx);
    html! {
        @if !shown.is_empty() {
            section.card.waiting aria-labelledby="waiting-title" {
                header.heading {
                    h2 #waiting-title { (t!(ctx, "inbox-title")) }
                    @if !more.is_empty() {
                        a href=(ctx.url(paths::GAMES)) {
                            (t!(ctx, "games-more", count = more.len()))
                        }
                    }
                }
                ul.lines { @for item in shown { (item_line(ctx, item, &mut lists)) } }
            }
        }
    }
}

fn item_line<'a>(ctx: &PageContext, item: &'a InboxItem, lists: &mut GameLists<'a>) -> Markup {
    match item {
        InboxItem::Table(table, left) => lists.table_line(table, *left),
        InboxItem::Round(event) => {
            let name = contests::name(ctx, ContestId::Event(event.code));
            let prompt = t!(ctx, "prompt-round", round = event.due_round.unwrap_or_default());
            line(ctx, href(item), html! { "★" }, &name, html! { b.won { (prompt) } })
        }
        InboxItem::Reminder(reminder) => {
            let name = contests::name(ctx, ContestId::Event(reminder.code));
            let time = contests::deadline(ctx, reminder.ends_on);
            let prompt = t!(ctx, "prompt-league-ends", time = time, count = reminder.games_left);
            let hint = html! { b.won data-reminder=(reminder.code) { (prompt) } };
            line(ctx, href(item), html! { "★" }, &name, hint)
        }
        InboxItem::Request(door) => {
            let (token, name) = match door {
                Door::Group(group) => (groups::token(&group.title), group.title.to_string()),
                Door::Event(code) => (html! { "★" }, contests::name(ctx, ContestId::Event(*code))),
            };
            let hint = html! { b.won data-request { (t!(ctx, "prompt-request")) } };
            line(ctx, href(item), token, &name, hint)
        }
        InboxItem::Challenge(seek) => {
            let settings = &seek.settings;
            let variant = with_game!(&settings.kind, G => {
                settings.rules.of::<G>().map(|rules| G::variant(ctx, &rules))
            });
            let prompt = t!(ctx, "prompt-challenge", name = challenger(ctx, seek));
            let hint = html! { b.won data-seek=(seek.id) { (prompt) } };
            line(ctx, href(item), html! { "⇄" }, &variant.flatten().unwrap_or_default(), hint)
        }
    }
}

fn challenger(ctx: &PageContext, seek: &Seek) -> String {
    let name = seek.challengers_name().map(ToString::to_string);
    name.or(seek.handle.clone()).unwrap_or_else(|| t!(ctx, "lobby-guest"))
}

fn href(item: &InboxItem) -> Href {
    match item {
        InboxItem::Round(event) => paths::EVENT_PLAY.of(event.code),
        InboxItem::Table(table, _) => paths::TABLE.of(table.code),
        InboxItem::Reminder(reminder) => paths::EVENT.of(reminder.code),
        InboxItem::Request(Door::Group(group)) => paths::GROUP.of(group.key),
        InboxItem::Request(Door::Event(code)) => paths::EVENT.of(*code),
        InboxItem::Challenge(_) => paths::GAMES.href().at("challenges"),
    }
}

/// Goes to the most pressing item, or else to the list of games.
pub async fn next(request: RequestContext) -> Reply {
    let (items, _) = request.app().inbox.items(request.player_id()).await?;
    Ok(request.redirect(items.first().map_or(paths::GAMES.href(), href)))
}

struct InboxPoll<'a> {
    request: &'a RequestContext,
    changes: [Subscription; 2],
    viewing: Viewing,
    /// The count and the banner that the page has.
    count: u32,
    banner: &'a str,
}

pub async fn poll(request: RequestContext, query: Fields) -> Reply {
    let poll = InboxPoll {
        request: &request,
        changes: request.app().inbox.subscribe(request.player_id()),
        viewing: Viewing {
            table: query.parsed("table"),
            event: query.parsed("event"),
            lobby: query.get("lobby").is_some(),
        },
        count: query.parsed("count").unwrap_or_default(),
        banner: query.get("banner").unwrap_or_default(),
    };
    polling::hold(&request, poll).await
}

impl LongPoll for InboxPoll<'_> {
    async fn check(&mut self) -> Result<Option<HttpResponse>, WebError> {
        let Self { request, viewing, .. } = *self;
        let ctx = &request.page;
        let summarize = |viewing| request.app().inbox.summary(request.player_id(), viewing);
        let summary = summarize(viewing).await?;
        if summary.count == self.count && inbox::banner_state(&summary) == self.banner {
            return Ok(None);
        }
        let call = inbox::call(ctx, &summary, viewing, summary.count > self.count);
        // The header counts the table that the page shows, too.
        let all = summarize(Viewing { table: None, ..viewing }).await?;
        let update = html! {
            @if let Some(SeekStatus::Paired(_)) = summary.seek {
                title { "● " (t!(ctx, "call-paired")) }
            }
            (inbox::badge_update(ctx, all.count))
            div #inbox-call hx-swap-oob="innerHTML" { (call) }
        };
        Ok(Some(with_htmx_header(fragment(update), "hx-trigger", CHANGED)))
    }

    async fn changed(&mut self) {
        let [own, events] = &mut self.changes;
        tokio::select! {
            () = own.changed() => {}
            () = polling::debounced(events) => {}
        }
    }
}
