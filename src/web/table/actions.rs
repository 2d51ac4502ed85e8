//! Everything that is posted to a table. Each action reads its fields and calls the table.

use actix_web::web::Path;

use super::forms::{SEAT_BACK, TableCommand, UNDER_BOARD, WITH_RULES};
use super::{
    ActionError, OpenTable, Rejection, TableUi, at_table, poll, reactions, read_name, side_pages,
};
use crate::app::tables::OpenedTable;
use crate::base::ids::Secret;
use crate::base::name::Name;
use crate::base::time::Moment;
use crate::games::{Level, Seat};
use crate::table::{Action, MemberId, MoveToken, Refusal, TableView};
use crate::web::http::{Fields, Flash, Limit, Reply, RequestContext, WebError};
use crate::web::ui::field_reader::FieldReader;
use crate::web::ui::paths;
use crate::web::ui::rule_form::{RuleForm, SWITCH};
use crate::wording::t;

/// Changed whenever the device changes hands. Chromium then drops the pages in its back/forward
/// cache, which it otherwise restores despite `no-store`.
const CURTAIN_COOKIE: &str = "nopeek_curtain";

pub async fn act(
    request: RequestContext,
    path: Option<Path<(String, TableCommand)>>,
    fields: Fields,
) -> Reply {
    let (code, command) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    at_table!(request, code, table => {
        PostedForm { table: &table, fields: &fields }.answer(command).await
    })
}

/// A form that was posted to a table.
struct PostedForm<'a, G: TableUi> {
    table: &'a OpenTable<G>,
    fields: &'a Fields,
}

impl<G: TableUi> PostedForm<'_, G> {
    async fn answer(&self, command: TableCommand) -> Reply {
        let table = self.table;
        let request = &self.table.request;
        if let Some(version) =
            self.fields.get("seen").filter(|_| request.is_htmx).and_then(poll::version)
        {
            request.site.polls.note_post(request.identity.device, version);
        }
        if command == TableCommand::Move
            && let Some(draft) = self.draft()
        {
            return table.show_draft(draft, self.fields.get("seen").is_some()).await;
        }
        let (fields, arrival) = match self.with_one_move(command) {
            Ok(with_one_move) => {
                let arrival = PostedForm { table, fields: &with_one_move }.act(command).await;
                (with_one_move, arrival)
            }
            Err(error) => (self.fields.clone(), Err(error)),
        };
        let OpenedTable { code, is_resumed } = match arrival {
            Ok(arrival) => arrival,
            Err(error) => {
                return side_pages::refuse(
                    table,
                    Rejection { action: Some(command), typed: &fields, error },
                )
                .await;
            }
        };
        let mut response = match fields.get("seen") {
            _ if !request.is_htmx || code != table.code => request.redirect(paths::TABLE.of(code)),
            Some(seen) => table.show_changes(seen, fields.get(UNDER_BOARD).is_some()).await?,
            None => table.show(None).await?,
        };
        let is_plain = request.is_browser && !request.is_htmx;
        let flash = match command {
            TableCommand::Password if fields.filled("password").is_some() => {
                Some(Flash::SeatPasswordSaved)
            }
            TableCommand::Password => Some(Flash::SeatPasswordRemoved),
            _ if is_resumed => Some(Flash::GameResumed),
            _ => is_plain.then_some(Flash::Posted),
        };
        if let Some(flash) = flash {
            request.set_flash(&mut response, flash);
        }
        if is_plain && command == TableCommand::Move {
            request.note_script(&mut response, false);
        }
        if matches!(command, TableCommand::Cover | TableCommand::Reveal) {
            request.set_cookie(&mut response, CURTAIN_COOKIE, Secret::random());
        }
        Ok(response)
    }

    fn draft(&self) -> Option<G::Extras> {
        let access = self.table.access();
        let game = access.table()?.game.as_ref()?;
        G::draft(&game.view, self.fields).filter(|_| self.fields.parsed("token") == game.token)
    }

    /// The fields, reduced to at most one move.
    fn with_one_move(&self, command: TableCommand) -> Result<Fields, ActionError<G>> {
        let fields = self.fields;
        if command != TableCommand::Move {
            return Ok(fields.clone());
        }
        let access = self.table.access();
        let game = access.table().and_then(|table| table.game.as_ref());
        // In hot seat, a stale form may be another player's.
        let token = fields.parsed("token");
        let game =
            game.filter(|game| game.is_your_turn && (token.is_none() || token == game.token));
        let entered = game.map(|game| G::entered_moves(&game.view, fields)).unwrap_or_default();
        self.table.request.note_typing(entered.is_by_keyboard);
        entered.reduce(fields).map_err(ActionError::TwoMoves)
    }

    async fn act(&self, command: TableCommand) -> Result<OpenedTable, ActionError<G>> {
        if matches!(command, TableCommand::Start | TableCommand::Lock | TableCommand::Robot)
            && self.fields.get(WITH_RULES).is_some()
        {
            let was_rated = self.table.handle.is_next_game_rated();
            // The field `level` is for the robot being seated, not a rule of the room.
            match (PostedForm { fields: &self.fields.clone().without("level"), ..*self })
                .change_rules()
            {
                // A double tap: the first has locked the rules.
                Err(ActionError::Table(Refusal::Locked)) => {}
                change => _ = self.table.act(change?).await?,
            }
            if command == TableCommand::Start
                && was_rated
                && !self.table.handle.is_next_game_rated()
            {
                return Err(Refusal::RatedLapsed.into());
            }
        }
        if command == TableCommand::Start && self.asks_for_solo_level() {
            self.table.act(self.change_rules()?).await?;
        }
        // A new game takes as much storage as a new table, so it counts against the same limit.
        if matches!(command, TableCommand::Start | TableCommand::Rematch)
            && self.table.handle.has_finished_a_game()
        {
            let ctx = &self.table.request.page;
            if !ctx.is_offered::<G>() {
                return Err(ActionError::Invalid(t!(ctx, "error-not-offered")));
            }
            self.table.request.spend(Limit::NewTables)?;
        }
        self.table.act(self.action(command).await?).await
    }

    /// Whether the form names the robot's level for the next game of a solo table.
    fn asks_for_solo_level(&self) -> bool {
        let is_between_games =
            |table: &TableView<G>| table.policy.is_solo() && table.permissions.start;
        self.fields.filled("level").is_some()
            && self.table.access().table().is_some_and(is_between_games)
    }

    fn change_rules(&self) -> Result<Action<G>, ActionError<G>> {
        let OpenTable { request, handle, .. } = self.table;
        let (mut settings, policy) = handle.settings_to_change(request.player_id())?;
        RuleForm::sent(&request.page, self.fields).settings::<G>(&mut settings, policy)?;
        let may_end_game = self.fields.get("anyway").is_some();
        Ok(Action::ChangeRules { settings, may_end_game })
    }

    async fn action(&self, command: TableCommand) -> Result<Action<G>, ActionError<G>> {
        let request = &self.table.request;
        Ok(match command {
            TableCommand::Join => self.join().await?,
            TableCommand::Watch => Action::Watch(self.name()?),
            TableCommand::Claim => Action::Claim(self.name()?),
            TableCommand::Password => {
                Action::SetPassword(request.hash_password(self.fields.filled("password")).await?)
            }
            TableCommand::Leave => Action::Leave,
            TableCommand::Rules => self.change_rules()?,
            TableCommand::Lock => Action::Lock,
            TableCommand::Robot => Action::SeatRobot(self.level()?),
            TableCommand::Remove => {
                Action::Remove { seat: self.required_seat()?, shown: self.fields.parsed("member") }
            }
            TableCommand::Admit => Action::Admit(self.member()?),
            TableCommand::TurnAway => Action::TurnAway(self.member()?),
            TableCommand::Strike => Action::Strike(self.member()?),
            TableCommand::Door => {
                Action::CloseDoor(FieldReader { ctx: &request.page, fields: self.fields }.door()?)
            }
            TableCommand::Rematch => Action::OfferRematch,
            TableCommand::Rated => {
                Action::WantRated(self.switch("rated", &t!(request.page, "rated"))?)
            }
            TableCommand::React => {
                Action::React(reactions::read_reaction(&request.page, self.fields)?)
            }
            TableCommand::Mute => {
                Action::Mute(self.switch("mute", &t!(request.page, "react-mute"))?)
            }
            TableCommand::CallOff => Action::OfferCallOff,
            TableCommand::PlayOn => Action::PlayOn,
            TableCommand::ClaimWin => Action::ClaimWin,
            TableCommand::GiveTime => {
                Action::GiveTime { shown: self.fields.parsed("flag_at").map(Moment) }
            }
            TableCommand::PassHost => Action::PassHost(self.required_seat()?),
            TableCommand::TakeHost => Action::TakeHost,
            TableCommand::Start => Action::Start,
            TableCommand::Move => {
                let fields = self.fields.clone();
                Action::Move {
                    token: self.token()?,
                    read: Box::new(move |view| G::read_move(view, &fields)),
                }
            }
            TableCommand::Autopilot => {
                Action::Autopilot { seat: self.seat()?, token: self.token()? }
            }
            TableCommand::Undo => Action::Undo { token: self.token()? },
            TableCommand::Resign => Action::Resign { token: self.token()? },
            TableCommand::Cover => Action::Cover,
            TableCommand::Reveal => Action::Reveal { shown: self.seat()? },
        })
    }

    /// Takes a free seat, or takes back the seat under that name if its password is given.
    async fn join(&self) -> Result<Action<G>, ActionError<G>> {
        let request = &self.table.request;
        let name = self.name()?;
        // Someone who wants a seat back and mistypes its name has not asked to watch.
        if self.fields.get(SEAT_BACK).is_some()
            && !self.table.access().door().can_sit
            && !self.table.handle.has_seat_named(&name)
        {
            return Err(Refusal::NoSuchSeat.into());
        }
        let password = self.fields.filled("password");
        let Some((typed, (member, hash))) = password.zip(self.table.handle.password_of(&name))
        else {
            return Ok(Action::Join { name, password: request.hash_password(password).await? });
        };
        match request.is_seat_password(typed, self.table.code, member, hash).await? {
            true => Ok(Action::TakeBack(member)),
            false => Err(ActionError::Forbidden(t!(request.page, "refusal-wrong-password"))),
        }
    }

    /// An on/off field that defaults to on.
    fn switch(&self, name: &str, label: &str) -> Result<bool, String> {
        let fields = FieldReader { ctx: &self.table.request.page, fields: self.fields };
        Ok(fields.choice(name, label, SWITCH)?.unwrap_or(true))
    }

    fn name(&self) -> Result<Name, String> {
        read_name(&self.table.request.page, self.fields.get("name").unwrap_or_default())
    }

    fn number(&self, name: &str, label: &str, most: usize) -> Result<Option<u8>, String> {
        FieldReader { ctx: &self.table.request.page, fields: self.fields }.number(
            name,
            label,
            1..=most as u8,
        )
    }

    fn level(&self) -> Result<Level, String> {
        let number =
            self.number("level", &t!(self.table.request.page, "robot-label"), Level::ALL.len())?;
        Ok(number.and_then(Level::from_number).unwrap_or_default())
    }

    fn seat(&self) -> Result<Option<Seat>, String> {
        let number = self.number("seat", &t!(self.table.request.page, "seat-label"), G::SEATS)?;
        Ok(number.and_then(|number| number.try_into().ok()))
    }

    fn required_seat(&self) -> Result<Seat, ActionError<G>> {
        Ok(self.seat()?.ok_or(Refusal::NobodyThere)?)
    }

    fn member(&self) -> Result<MemberId, Refusal> {
        self.fields.parsed("member").ok_or(Refusal::NobodyThere)
    }

    fn token(&self) -> Result<Option<MoveToken>, Refusal> {
        self.fields.filled("token").map(str::parse).transpose().map_err(|_| Refusal::Resent)
    }
}
