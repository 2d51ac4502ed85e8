//! Everything that is posted to a group.

use std::fmt::{self, Display};

use actix_web::HttpRequest;
use actix_web::web::Path;
use serde::{Deserialize, Serialize};

use super::{PEOPLE, founding, page, people};
use crate::app::groups::{GroupDoor, GroupError, MemberRef};
use crate::base::ids::GroupKey;
use crate::web::http::{Fields, Flash, Limit, PageContext, Reply, RequestContext, Route, WebError};
use crate::web::table::read_name;
use crate::web::ui::field_reader::{Choices, FieldReader};
use crate::web::ui::form_error::FormError;
use crate::web::ui::rule_form::SWITCH;
use crate::web::ui::{groups, paths};
use crate::wording::t;

pub const COMMAND: Route<(GroupKey, GroupCommand)> = Route::new("/g/{key}/{action}");
/// A hidden field of the forms on the page of people, so that they lead back there.
pub const FROM_PEOPLE: &str = "people";
pub const DOORS: &Choices<GroupDoor> =
    &[("open", GroupDoor::Open), ("approved", GroupDoor::Approved), ("closed", GroupDoor::Closed)];

/// The last segment of the path that a group's form posts to.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GroupCommand {
    Join,
    Claim,
    Leave,
    TakeOver,
    Door,
    Title,
    Admit,
    Refuse,
    Rename,
    Remove,
    Admin,
}

impl Display for GroupCommand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// A refused post leaves its URL in the address bar, and the browser may later GET it.
pub async fn redirect_to_group(request: RequestContext, http: HttpRequest) -> Reply {
    Ok(request.redirect(paths::GROUP.of(groups::read_key(http.match_info().query("key"))?)))
}

pub async fn submit(
    request: RequestContext,
    path: Option<Path<(String, GroupCommand)>>,
    fields: Fields,
) -> Reply {
    let (key, command) = path.ok_or(WebError::NoSuchPage)?.into_inner();
    let key = groups::read_key(&key)?;
    let is_from_people = fields.get(FROM_PEOPLE).is_some();
    let error = match execute(&request, key, command, &fields).await {
        // The last to leave takes the group along, also for their own second tap.
        Ok(()) | Err(FormError::Refused(WebError::Group(GroupError::NoSuchGroup)))
            if command == GroupCommand::Leave =>
        {
            return Ok(request.redirect(paths::HOME));
        }
        Ok(()) => {
            // An admin who has given up the role can no longer see the page of people.
            let is_admin = request.app().groups.is_admin(key, request.player_id()).await?;
            let back =
                if is_from_people && is_admin { PEOPLE.of(key) } else { paths::GROUP.of(key) };
            let flash = if command == GroupCommand::Door { Flash::Saved } else { Flash::Posted };
            return Ok(request.redirect_with(back, flash));
        }
        Err(error @ (FormError::Invalid(_) | FormError::Refused(WebError::Group(_)))) => error,
        Err(FormError::Refused(error)) => return Err(error),
    };
    let page = match is_from_people {
        true => people::page(&request, key, &fields, Some(&error)).await,
        false => page::page(&request, key, &fields, Some(&error)).await,
    };
    Ok(error.finish(page?))
}

async fn execute(
    request: &RequestContext,
    key: GroupKey,
    command: GroupCommand,
    fields: &Fields,
) -> Result<(), FormError> {
    let ctx = &request.page;
    let groups = &request.app().groups;
    let visitor = request.player_id();
    let reader = FieldReader { ctx, fields };
    let name = || read_name(ctx, fields.get("name").unwrap_or_default());
    let whom = || read_member(ctx, fields);
    let number = fields.parsed("number");
    let is_for_anyone = matches!(
        command,
        GroupCommand::Join | GroupCommand::Claim | GroupCommand::Leave | GroupCommand::TakeOver
    );
    // Someone who is no admin is told so, whatever they have sent.
    if !is_for_anyone && !groups.is_admin(key, visitor).await? {
        return Err(GroupError::NotAdmin.into());
    }
    match command {
        GroupCommand::Join => {
            let name = name()?;
            request.spend(Limit::NewTables)?;
            groups.join(key, &request.identity, name).await?;
        }
        GroupCommand::Claim => {
            request.spend(Limit::NewTables)?;
            groups.claim(key, &request.identity, name()?).await?;
        }
        GroupCommand::Leave => groups.leave(key, visitor).await?,
        GroupCommand::TakeOver => groups.take_over(key, visitor).await?,
        GroupCommand::Door => {
            let door = reader.choice("door", &t!(ctx, "door-label"), DOORS)?;
            groups.set_door(key, visitor, door.unwrap_or(GroupDoor::Open)).await?;
        }
        GroupCommand::Title => {
            groups.set_title(key, visitor, founding::read_title(ctx, fields)?).await?;
        }
        GroupCommand::Admit => groups.admit(key, visitor, whom()?, number).await?,
        GroupCommand::Refuse => groups.refuse_claim(key, visitor, whom()?, number).await?,
        GroupCommand::Rename => {
            let member = fields.parsed("member").ok_or(GroupError::NobodyThere)?;
            groups.rename(key, visitor, MemberRef::Id(member), name()?).await?;
        }
        GroupCommand::Remove => groups.remove(key, visitor, whom()?).await?,
        GroupCommand::Admin => {
            let is_admin = reader.choice("admin", &t!(ctx, "group-admin"), SWITCH)?;
            groups.set_admin(key, visitor, whom()?, is_admin.unwrap_or(true)).await?;
        }
    }
    Ok(())
}

fn read_member(ctx: &PageContext, fields: &Fields) -> Result<MemberRef, FormError> {
    Ok(match fields.filled("member") {
        Some(id) => MemberRef::Id(id.parse().map_err(|_| GroupError::NobodyThere)?),
        None => MemberRef::Named(read_name(ctx, fields.get("name").unwrap_or_default())?),
    })
}
