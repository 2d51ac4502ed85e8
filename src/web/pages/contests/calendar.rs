//! A daily's calendar: one month, with how each day went.

use std::iter::repeat_n;

use jiff::Span;
use jiff::civil::Date;
use maud::{Markup, html};

use super::daily::day_href;
use crate::app::contests::{DailyView, Progress};
use crate::web::games::contests::{DailyText, SameDealPages};
use crate::web::http::PageContext;
use crate::wording::t;

fn month_name(ctx: &PageContext, date: Date) -> String {
    let names = t!(ctx, "calendar-months");
    names.split(", ").nth(date.month() as usize - 1).unwrap_or_default().to_owned()
}

pub fn long_date(ctx: &PageContext, date: Date) -> String {
    let month = month_name(ctx, date);
    t!(ctx, "calendar-date", day = date.day(), month = month, year = date.year().to_string())
}

/// The month of the day that is shown. Weeks begin on Monday.
pub fn month<G: SameDealPages>(ctx: &PageContext, view: &DailyView) -> Markup {
    let first = view.date.first_of_month();
    let last = view.date.last_of_month();
    let blanks = repeat_n(None, first.weekday().to_monday_zero_offset() as usize);
    let dates = first.series(Span::new().days(1)).take(last.day() as usize);
    let cells: Vec<_> = blanks.chain(dates.map(Some)).collect();
    let arrow_to = |date: Option<Date>, arrow: &str| {
        let date = date.filter(|date| (view.earliest..=view.today).contains(date));
        html! {
            span {
                @if let Some(date) = date {
                    @let href = ctx.url(day_href(view.daily, date).at("month"));
                    a href=(href) aria-label=(month_name(ctx, date)) { (arrow) }
                }
            }
        }
    };
    html! {
        div #month .month {
            (arrow_to(first.yesterday().ok(), "←"))
            h2 { (month_name(ctx, first)) " " (first.year()) }
            (arrow_to(last.tomorrow().ok(), "→"))
        }
        table.calendar {
            thead {
                tr {
                    @for name in t!(ctx, "calendar-weekdays").split(", ") {
                        th scope="col" { (name) }
                    }
                }
            }
            tbody {
                @for week in cells.chunks(7) {
                    tr {
                        @for cell in week {
                            td { @if let Some(date) = *cell { (day::<G>(ctx, view, date)) } }
                        }
                    }
                }
            }
        }
        p.hint { (G::daily_text(ctx, DailyText::CalendarHint)) }
    }
}

fn day<G: SameDealPages>(ctx: &PageContext, view: &DailyView, date: Date) -> Markup {
    let played = view.played.iter().find(|(played, ..)| *played == date);
    let is_playable =
        (view.earliest..=view.today).contains(&date) && ctx.calendar.day(date).is_some();
    if played.is_none() && !is_playable {
        return html! { span { (date.day()) } };
    }
    let progress = played.map_or(Progress::NotBegun, |&(_, progress, _)| progress);
    let is_late = played.is_some_and(|&(.., is_late)| is_late);
    let mark = match progress {
        Progress::NotBegun => String::new(),
        Progress::Playing { .. } => "…".into(),
        Progress::Won { score } => format!("✓{score}"),
        Progress::Lost => "✕".into(),
    };
    html! {
        a.cracked[progress.is_won() && !is_late].played[played.is_some()]
            href=(ctx.url(day_href(view.daily, date)))
            aria-current=[(date == view.date).then_some("date")]
        {
            (date.day())
            @if played.is_some() {
                small aria-hidden="true" { (mark) }
                span.unseen { ": " (G::progress_text(ctx, progress)) }
            }
        }
    }
}
