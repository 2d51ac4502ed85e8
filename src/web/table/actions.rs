//! Everything that is posted to a table. Each action reads its fields and calls the table.

use std::sync::Arc;

use actix_web::web::Path;
use serde::Deserialize;

use super::{GameUi, Objection, OpenTable, Rejection, at_table, read_name, side_pages};
use crate::base::chance;
use crate::base::ids::{Secret, TableCode, Visitor};
use crate::games::{Level, Seat};
use crate::store::StoreError;
use crate::table::{MemberId, Mode, MoveToken, Now, Refusal, Refused, Table};
use crate::web::http::{Fields, Reply, Visit, WebError, passwords};
use crate::web::ui::rule_fields::{RuleReader, read_settings};
use crate::wording::t;

/// Changed whenever the device changes hands. Chromium then drops the pages in its back/forward
/// cache, which it otherwise restores despite `no-store`.
const CURTAIN_COOKIE: &str = "nopeek_curtain";

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Join,
    Watch,
    Claim,
    Password,
    Leave,
    Rules,
    Lock,
    Robot,
    Remove,
    Admit,
    TurnAway,
    PassHost,
    TakeHost,
    Start,
    Move,
    Autopilot,
    Resign,
    Cover,
    Reveal,
}

pub async fn act(visit: Visit, path: Option<Path<(String, Action)>>, fields: Fields) -> Reply {
    let (code, action) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    at_table!(visit, code, table => Post { table: &table, fields: &fields }.answer(action).await)
}

struct Post<'a, G: GameUi> {
    table: &'a OpenTable<G>,
    fields: &'a Fields,
}

type Done<G> = Result<(), Objection<G>>;

impl<G: GameUi> Post<'_, G> {
    async fn answer(&self, action: Action) -> Reply {
        let Self { table, fields } = *self;
        let visit = &table.visit;
        let mut response = match self.perform(action).await {
            Ok(code) if visit.is_htmx && code == table.code => match fields.get("seen") {
                Some(seen) => table.show_changes(seen).await?,
                None => table.show(None).await?,
            },
            Ok(code) => visit.redirect(format_args!("/t/{code}")),
            Err(objection) => {
                return side_pages::refuse(
                    table,
                    Rejection { action: Some(action), typed: fields, objection },
                )
                .await;
            }
        };
        if matches!(action, Action::Cover | Action::Reveal) {
            response
                .add_cookie(&visit.cookie(CURTAIN_COOKIE, Secret::random()))
                .map_err(|_| WebError::Internal)?;
        }
        Ok(response)
    }

    /// Does what was asked, and says at which table the visitor goes on.
    async fn perform(&self, action: Action) -> Result<TableCode, Objection<G>> {
        let library = Arc::clone(&self.table.visit.site.library);
        match action {
            Action::Start => return self.start().await,
            Action::Join => self.join().await,
            Action::Watch => {
                self.with(self.name()?, |table, visitor, name, _| table.watch(visitor, name)).await
            }
            Action::Claim => {
                self.with(self.name()?, |table, visitor, name, _| table.claim(visitor, &name)).await
            }
            Action::Password => {
                let hash =
                    passwords::hash(&self.table.visit, self.fields.filled("password")).await?;
                self.with(hash, |table, visitor, hash, _| table.set_password(visitor, hash)).await
            }
            Action::Leave => self.just(Table::leave).await,
            Action::Rules => self.change_rules().await,
            Action::Lock => self.just(Table::lock).await,
            Action::Robot => self.with(self.level()?, Table::add_robot).await,
            Action::Remove => {
                let whom = (self.required_seat()?, self.fields.parsed("member"));
                self.with(whom, |table, visitor, (seat, shown), now| {
                    table.remove(visitor, seat, shown, now)
                })
                .await
            }
            Action::Admit => self.with(self.member()?, Table::admit).await,
            Action::TurnAway => self.with(self.member()?, Table::turn_away).await,
            Action::PassHost => self.with(self.required_seat()?, Table::pass_host).await,
            Action::TakeHost => self.just(Table::take_host).await,
            Action::Move => {
                self.with(
                    (self.token()?, self.fields.clone()),
                    move |table, visitor, (token, fields), now| {
                        table.play(
                            visitor,
                            token,
                            |view| G::read_move(view, &fields),
                            &library,
                            now,
                            &mut chance::rng(),
                        )
                    },
                )
                .await
            }
            Action::Autopilot => {
                self.with(
                    (self.seat()?, self.token()?),
                    move |table, visitor, (seat, token), now| {
                        table.autopilot(visitor, seat, token, &library, now, &mut chance::rng())
                    },
                )
                .await
            }
            Action::Resign => self.with(self.token()?, Table::resign).await,
            Action::Cover => self.just(|table, visitor, _| table.cover(visitor)).await,
            Action::Reveal => {
                self.with(self.seat()?, |table, visitor, seat, _| table.reveal(visitor, seat)).await
            }
        }?;
        Ok(self.table.code)
    }

    /// Changes the table on the visitor's behalf, with what was read from the form.
    async fn with<A: Send + 'static, E: Into<Refused<G>>>(
        &self,
        argument: A,
        change: impl FnOnce(&mut Table<G>, Visitor, A, Now) -> Result<(), E> + Send + 'static,
    ) -> Done<G> {
        let visitor = self.table.visit.visitor;
        Ok(self.table.live.change(move |table, now| change(table, visitor, argument, now)).await?)
    }

    async fn just(
        &self,
        change: fn(&mut Table<G>, Visitor, Now) -> Result<(), Refusal>,
    ) -> Done<G> {
        self.with((), move |table, visitor, (), now| change(table, visitor, now)).await
    }

    async fn join(&self) -> Done<G> {
        let (visit, name) = (&self.table.visit, self.name()?);
        let password = self.fields.filled("password");
        if let Some((password, (member, hash))) =
            password.zip(self.table.live.table().password_of(&name))
        {
            if !passwords::matches(visit, password, hash).await? {
                return Err(Objection::Forbidden(t!(visit.reader, "refusal-wrong-password")));
            }
            return self.with(member, Table::take_back).await;
        }
        let hash = passwords::hash(visit, password).await?;
        self.with((name, hash), |table, visitor, (name, hash), now| {
            table.join(visitor, name, hash, now)
        })
        .await
    }

    async fn change_rules(&self) -> Done<G> {
        let (visit, table) = (&self.table.visit, self.table.live.table());
        table.require_free_rules(visit.visitor)?;
        self.with(
            read_settings::<G>(&visit.reader, table.settings(), self.fields)?,
            Table::change_rules,
        )
        .await
    }

    /// Starts the next game. A lone player who has one by those rules unfinished is taken there.
    async fn start(&self) -> Result<TableCode, Objection<G>> {
        let OpenTable { visit, code, live } = self.table;
        let started =
            self.just(|table, visitor, now| table.start(visitor, now, &mut chance::rng())).await;
        let table = live.table();
        if matches!(started, Err(Objection::Site(WebError::Store(StoreError::Taken))))
            && table.mode() == Mode::Solo
            && let Some(unfinished) =
                visit.site.hall.resume::<G>(visit.visitor.record, &table.settings().rules).await?
        {
            return Ok(unfinished);
        }
        started.map(|()| *code)
    }

    fn name(&self) -> Result<crate::base::name::Name, String> {
        read_name(&self.table.visit.reader, self.fields.get("name").unwrap_or_default())
    }

    fn number(&self, name: &str, label: &str, most: usize) -> Result<Option<u8>, String> {
        RuleReader { reader: &self.table.visit.reader, fields: self.fields }.number(
            name,
            label,
            1..=most as u8,
        )
    }

    fn level(&self) -> Result<Level, String> {
        let number =
            self.number("level", &t!(self.table.visit.reader, "robot-label"), Level::ALL.len())?;
        Ok(number.and_then(Level::from_number).unwrap_or_default())
    }

    fn seat(&self) -> Result<Option<Seat>, String> {
        let number = self.number("seat", &t!(self.table.visit.reader, "seat-label"), G::SEATS)?;
        Ok(number.and_then(|number| number.try_into().ok()))
    }

    fn required_seat(&self) -> Result<Seat, Objection<G>> {
        Ok(self.seat()?.ok_or(Refusal::NobodyThere)?)
    }

    fn member(&self) -> Result<MemberId, Refusal> {
        self.fields.parsed("member").ok_or(Refusal::NobodyThere)
    }

    fn token(&self) -> Result<Option<MoveToken>, Refusal> {
        self.fields.filled("token").map(str::parse).transpose().map_err(|_| Refusal::Resent)
    }
}
