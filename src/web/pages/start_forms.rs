//! The three forms that start a game: solo, an online room, and hot seat.

use maud::{Markup, html};

use crate::table::Mode;
use crate::web::games::GamePages;
use crate::web::http::{Fields, PageContext};
use crate::web::ui::game_info::GameBox;
use crate::web::ui::parts::{hidden, name_field};
use crate::web::ui::rule_form::{RuleForm, differences};
use crate::web::ui::{paths, rule_field};
use crate::wording::t;

pub struct StartForms<'a> {
    pub ctx: &'a PageContext,
    pub game: &'a GameBox,
    /// The fields of a form that was refused, to fill it in again.
    pub typed: &'a Fields,
}

impl StartForms<'_> {
    fn typed_in(&self, mode: &str) -> Option<&Fields> {
        Some(self.typed).filter(|typed| typed.get("mode") == Some(mode))
    }

    fn form<G: GamePages>(&self, mode: &str, content: Markup) -> Markup {
        html! {
            form method="post" action=(self.ctx.url(paths::TABLES)) {
                (hidden("game", G::KIND)) (hidden("mode", mode))
                @if let Some((field, value)) = self.game.rule { (hidden(field, value)) }
                (content)
            }
        }
    }

    fn rules<G: GamePages>(&self, rules: &G::Rules, mode: Mode, typed: Option<&Fields>) -> Markup {
        let form = RuleForm::of_rules::<G>(self.ctx, rules, mode.policy());
        let open = form
            .fields
            .iter()
            .filter(|field| self.game.rule.is_none_or(|(fixed, _)| fixed != field.name));
        html! {
            (rule_field::inputs(open, typed.unwrap_or(Fields::NONE)))
            (form.extras(typed.unwrap_or(Fields::NONE)))
        }
    }

    pub fn solo<G: GamePages>(&self, rules: &G::Rules) -> Markup {
        let ctx = self.ctx;
        let typed = self.typed_in("solo");
        let content = html! {
            button.primary {
                @if G::NEEDS_OPPONENT {
                    (t!(ctx, "start-against-computer"))
                } @else {
                    (t!(ctx, "start-solo"))
                }
            }
            details open[typed.is_some()] {
                summary { (t!(ctx, "rules-title")) }
                div.card { (self.rules::<G>(rules, Mode::Solo, typed)) }
            }
        };
        self.form::<G>("solo", content)
    }

    pub fn room<G: GamePages>(&self) -> Markup {
        let ctx = self.ctx;
        let typed = self.typed_in("online");
        let name = typed.and_then(|typed| typed.get("name")).or(ctx.name.as_deref());
        // A room's rules are chosen inside it, so this form only carries those that it starts with.
        let first = G::first_rules(ctx);
        let changed = differences::<G>(ctx, &first, &G::Rules::default(), Mode::Online.policy());
        let autostarts = typed.is_none_or(|typed| typed.get("autostart").is_some());
        let content = html! {
            @for field in changed { (hidden(&field.name, &field.value)) }
            p.hint { (t!(ctx, "start-room-hint", most = G::SEATS)) }
            div.inline {
                (name_field(&t!(ctx, "your-name"), name, true))
                button { (t!(ctx, "start-room")) }
            }
            @if G::SEATS == 2 {
                label.tick {
                    input type="checkbox" name="autostart" value="on" checked[autostarts];
                    (t!(ctx, "start-when-paired"))
                }
            }
        };
        self.form::<G>("online", content)
    }

    pub fn hot_seat<G: GamePages>(&self) -> Markup {
        let ctx = self.ctx;
        let typed = self.typed_in("hotseat");
        let name = |index| {
            typed
                .and_then(|typed| typed.all("name").nth(index))
                .or(ctx.name.as_deref().filter(|_| index == 0))
        };
        let content = html! {
            p.hint { (t!(ctx, "start-hot-seat-hint")) }
            div.names {
                @for index in 0..G::SEATS {
                    @let label = t!(ctx, "player-number", number = (index + 1));
                    (name_field(&label, name(index), index < 2))
                }
            }
            button { (t!(ctx, "start-game")) }
            (self.rules::<G>(&G::first_rules(ctx), Mode::HotSeat, typed))
        };
        html! {
            details open[typed.is_some()] {
                summary.button { (t!(ctx, "start-hot-seat")) }
                (self.form::<G>("hotseat", content))
            }
        }
    }
}
