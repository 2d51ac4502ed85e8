//! Seeks and challenges as lines, for the lobby and for the pages that lead to it.

use maud::{Markup, html};

use super::presets::differences;
use crate::app::lobby::LobbyView;
use crate::base::name::Name;
use crate::games::{Rules, Tempo, with_game};
use crate::store::Seek;
use crate::web::http::{Reader, Route};
use crate::web::ui::parts::{line, post_button};
use crate::web::ui::rule_form::{GameRules, clock_in_words};
use crate::web::ui::{paths, ratings};
use crate::wording::t;

/// The rules that a game's name and its clock already tell.
const TOLD: [&str; 8] =
    ["clock", "variant", "size", "tiles", "pegs", "colours", "repeats", "guesses"];
const MOST_LISTED: usize = 50;

/// The game that a seek asks for, and its clock with any rule that is out of the ordinary.
fn terms<G: GameRules>(reader: &Reader, seek: &Seek) -> Option<(String, String)> {
    let rules = seek.wish.rules.of::<G>()?;
    let special = differences::<G>(reader, &rules, &G::Rules::for_strangers(Tempo::Live));
    let special = special.iter().filter(|field| !TOLD.contains(&field.name.as_str()));
    let stake = if seek.wish.is_rated { t!(reader, "rated") } else { t!(reader, "casual") };
    let terms = [clock_in_words(reader, rules.time_control()), stake].into_iter();
    let terms: Vec<_> =
        terms.chain(special.map(|field| format!("{}: {}", field.label, field.shown()))).collect();
    Some((G::variant(reader, &rules), terms.join(" · ")))
}

fn describe(reader: &Reader, seek: &Seek) -> (String, String) {
    with_game!(&seek.wish.kind, G => terms::<G>(reader, seek)).flatten().unwrap_or_default()
}

fn seek_line(reader: &Reader, seek: &Seek, who: Markup, buttons: Markup) -> Markup {
    let (game, terms) = describe(reader, seek);
    html! {
        li data-seek=(seek.id) {
            div { span class={ "token " (seek.wish.kind) } {} span { strong { (game) } " " span { (who) } " " span.hint { (terms) } } }
            div.pair { (buttons) }
        }
    }
}

fn button(reader: &Reader, route: Route<(i64,)>, seek: &Seek, label: String) -> Markup {
    post_button(reader, route.of(seek.id), html! { button { (label) } })
}

fn name(reader: &Reader, name: Option<&Name>) -> String {
    name.map_or_else(|| t!(reader, "lobby-guest"), Name::to_string)
}

/// Only a handle is public.
fn poster(reader: &Reader, seek: &Seek) -> Markup {
    html! {
        @match &seek.handle {
            Some(handle) => { (ratings::profile_link(reader, handle)) " " (ratings::points(reader, seek.strength)) }
            None => (t!(reader, "lobby-guest")),
        }
    }
}

/// The seeks that anyone may accept, with buttons of the `form` that holds the visitor's name.
pub fn open(reader: &Reader, view: &LobbyView, has_handle: bool, form: &str) -> Markup {
    let accept = |seek: &Seek| {
        html! {
            @if seek.wish.is_rated && !has_handle {
                a.button href=(reader.url(paths::HANDLE)) { (t!(reader, "lobby-get-handle")) }
            } @else {
                button type="submit" form=(form) formaction=(reader.url(paths::ACCEPT_SEEK.of(seek.id))) { (t!(reader, "seek-accept")) }
            }
        }
    };
    html! {
        section.card {
            h2 { (t!(reader, "lobby-open")) }
            @if view.open.is_empty() { p.hint { (t!(reader, "lobby-nobody")) } }
            @else { ul.lines.seeks { @for seek in view.open.iter().take(MOST_LISTED) { (seek_line(reader, seek, poster(reader, seek), accept(seek))) } } }
            @if view.open.len() > MOST_LISTED { p.hint { (t!(reader, "games-more", count = (view.open.len() - MOST_LISTED))) } }
        }
    }
}

/// A card of the challenges to the visitor, if there are any.
pub fn challenges(reader: &Reader, view: &LobbyView) -> Markup {
    let line = |seek: &Seek| {
        let who = if seek.wish.is_rated || seek.name.is_none() {
            poster(reader, seek)
        } else {
            html! { bdi { (name(reader, seek.name.as_ref())) } }
        };
        let buttons = html! {
            (button(reader, paths::ACCEPT_SEEK, seek, t!(reader, "seek-accept")))
            (button(reader, paths::WITHDRAW_SEEK, seek, t!(reader, "seek-decline")))
        };
        seek_line(reader, seek, who, buttons)
    };
    html! {
        @if !view.challenges.is_empty() {
            section.card.waiting #challenges { h2 { (t!(reader, "lobby-challenges")) } ul.lines.seeks { @for seek in &view.challenges { (line(seek)) } } }
        }
    }
}

/// A card of the visitor's own seeks, with `more` under them, if they have any.
pub fn own_seeks(reader: &Reader, view: &LobbyView, more: Markup) -> Markup {
    let line = |seek: &Seek| {
        let who = match &seek.target {
            Some(target) if seek.is_declined => {
                t!(reader, "seek-declined", name = name(reader, target.name.as_ref()))
            }
            Some(target) => t!(reader, "seek-sent-to", name = name(reader, target.name.as_ref())),
            None => t!(reader, "seek-sent"),
        };
        let label =
            if seek.is_declined { t!(reader, "seek-dismiss") } else { t!(reader, "seek-withdraw") };
        seek_line(reader, seek, html! { (who) }, button(reader, paths::WITHDRAW_SEEK, seek, label))
    };
    html! {
        @if !view.own.is_empty() {
            section.card #own-seeks { h2 { (t!(reader, "lobby-own")) } ul.lines.seeks { @for seek in &view.own { (line(seek)) } } (more) }
        }
    }
}

/// The line that leads to the lobby, and says whether anyone is waiting there.
pub fn way_in(reader: &Reader, view: &LobbyView) -> Markup {
    let first = view.open.iter().min_by_key(|seek| seek.expires_on.is_some());
    let hint = html! {
        @match first {
            Some(seek) => b.won data-seeks=(view.open.len()) { (t!(reader, "lobby-someone-waits", game = describe(reader, seek).0)) },
            None => (t!(reader, "lobby-tagline")),
        }
    };
    html! { ul.card.lines { (line(reader, paths::LOBBY, html! { "⇄" }, &t!(reader, "lobby-title"), hint)) } }
}
