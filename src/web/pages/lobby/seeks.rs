//! Seeks and challenges as list items, for the lobby and for the pages that lead to it.

use std::hash::Hash;

use maud::{Markup, html};

use crate::app::lobby::{LobbyView, Seek};
use crate::base::name::Name;
use crate::games::{Rules, Tempo, with_game};
use crate::table::Mode;
use crate::web::http::{PageContext, RequestContext, Route};
use crate::web::ui::parts::{line, post_form};
use crate::web::ui::rule_form::{GameRules, clock_in_words, differences};
use crate::web::ui::{paths, ratings};
use crate::wording::t;

/// The game that a seek asks for, and its clock with any rule that is out of the ordinary.
fn terms<G: GameRules>(ctx: &PageContext, seek: &Seek) -> Option<(String, String)> {
    let rules = seek.settings.rules.of::<G>()?;
    let usual = G::Rules::for_strangers(Tempo::Live);
    let special = differences::<G>(ctx, &rules, &usual, Mode::Paired.policy());
    let is_already_shown = |name: &str| name == "clock" || G::VARIANT_FIELDS.contains(&name);
    let special = special.iter().filter(|field| !is_already_shown(&field.name));
    let stake = if seek.settings.is_rated { t!(ctx, "rated") } else { t!(ctx, "casual") };
    let terms = [clock_in_words(ctx, rules.time_control()), stake].into_iter();
    let terms: Vec<_> =
        terms.chain(special.map(|field| format!("{}: {}", field.label, field.shown()))).collect();
    Some((G::variant(ctx, &rules), terms.join(" · ")))
}

fn describe(ctx: &PageContext, seek: &Seek) -> (String, String) {
    with_game!(&seek.settings.kind, G => terms::<G>(ctx, seek)).flatten().unwrap_or_default()
}

fn seek_line(ctx: &PageContext, seek: &Seek, who: Markup, buttons: Markup) -> Markup {
    let (game, terms) = describe(ctx, seek);
    html! {
        li data-seek=(seek.id) {
            div {
                span class={ "token " (seek.settings.kind) } {}
                span { strong { (game) } " " span { (who) } " " span.hint { (terms) } }
            }
            div.pair { (buttons) }
        }
    }
}

fn button(ctx: &PageContext, route: Route<(i64,)>, seek: &Seek, label: String) -> Markup {
    post_form(ctx, route.of(seek.id), html! { button { (label) } })
}

fn name(ctx: &PageContext, name: Option<&Name>) -> String {
    name.map_or_else(|| t!(ctx, "lobby-guest"), Name::to_string)
}

/// Who posted the seek. Only a handle is public, so anyone else is shown as a guest.
fn poster(ctx: &PageContext, seek: &Seek) -> Markup {
    html! {
        @match &seek.handle {
            Some(handle) => {
                (ratings::profile_link(ctx, handle)) " " (ratings::points(ctx, seek.strength))
            }
            None => (t!(ctx, "lobby-guest")),
        }
    }
}

/// The open seeks. Their buttons submit the `form` that holds the visitor's name.
pub fn open(request: &RequestContext, view: &LobbyView, form: &str) -> Markup {
    let ctx = &request.page;
    let has_handle = request.identity.player.handle.is_some();
    let line = |seek: &Seek| {
        let key = (ctx.language, "open seek", appearance(seek), has_handle);
        request.site.fragments.get_or_draw(key, || {
            seek_line(ctx, seek, poster(ctx, seek), accept_button(ctx, seek, has_handle, form))
        })
    };
    html! {
        section.card {
            h2 { (t!(ctx, "lobby-open")) }
            @if view.open.is_empty() {
                p.hint { (t!(ctx, "lobby-nobody")) }
            } @else {
                ul.lines.seeks { @for seek in &view.open { (line(seek)) } }
            }
            @if view.has_more { p.hint { (t!(ctx, "lobby-more")) } }
        }
    }
}

/// All that can change in how an open seek is shown.
pub fn appearance(seek: &Seek) -> impl Hash {
    (seek.id, &seek.handle, seek.strength)
}

fn accept_button(ctx: &PageContext, seek: &Seek, has_handle: bool, form: &str) -> Markup {
    html! {
        @if seek.settings.is_rated && !has_handle {
            a.button href=(ctx.url(paths::returning(paths::HANDLE, paths::LOBBY))) {
                (t!(ctx, "lobby-get-handle"))
            }
        } @else {
            @let action = ctx.url(paths::ACCEPT_SEEK.of(seek.id));
            button.primary type="submit" form=(form) formaction=(action) {
                (t!(ctx, "seek-accept"))
            }
        }
    }
}

/// A card of the challenges to the visitor, if there are any.
pub fn challenges(ctx: &PageContext, view: &LobbyView) -> Markup {
    let line = |seek: &Seek| {
        let who = match seek.challengers_name() {
            Some(name) => html! { bdi { (name) } },
            None => poster(ctx, seek),
        };
        let buttons = html! {
            (button(ctx, paths::ACCEPT_SEEK, seek, t!(ctx, "seek-accept")))
            (button(ctx, paths::WITHDRAW_SEEK, seek, t!(ctx, "seek-decline")))
        };
        seek_line(ctx, seek, who, buttons)
    };
    html! {
        @if !view.challenges.is_empty() {
            section.card.waiting #challenges {
                h2 { (t!(ctx, "lobby-challenges")) }
                ul.lines.seeks { @for seek in &view.challenges { (line(seek)) } }
            }
        }
    }
}

/// A card of the visitor's own seeks, with `more` under them, if they have any.
pub fn own_seeks(ctx: &PageContext, view: &LobbyView, more: Markup) -> Markup {
    let line = |seek: &Seek| {
        let who = match &seek.target {
            Some(target) if seek.is_declined => {
                t!(ctx, "seek-declined", name = name(ctx, target.name.as_ref()))
            }
            Some(target) => t!(ctx, "seek-sent-to", name = name(ctx, target.name.as_ref())),
            None => t!(ctx, "seek-sent"),
        };
        let label =
            if seek.is_declined { t!(ctx, "seek-dismiss") } else { t!(ctx, "seek-withdraw") };
        seek_line(ctx, seek, html! { (who) }, button(ctx, paths::WITHDRAW_SEEK, seek, label))
    };
    html! {
        @if !view.own.is_empty() {
            section.card #own-seeks {
                h2 { (t!(ctx, "lobby-own")) }
                ul.lines.seeks { @for seek in &view.own { (line(seek)) } }
                (more)
            }
        }
    }
}

/// The line that leads to the lobby, and says whether anyone is waiting there.
pub fn link(ctx: &PageContext, view: &LobbyView) -> Markup {
    let hint = html! {
        @match view.open.first() {
            Some(seek) => {
                b.won data-seeks=(view.open.len()) {
                    (t!(ctx, "lobby-someone-waits", game = describe(ctx, seek).0))
                }
            }
            None => (t!(ctx, "lobby-tagline")),
        }
    };
    html! {
        ul.card.lines { (line(ctx, paths::LOBBY, html! { "⇄" }, &t!(ctx, "lobby-title"), hint)) }
    }
}
