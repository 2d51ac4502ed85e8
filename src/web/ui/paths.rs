//! The routes that belong to no one game. A `&str` segment is a game's kind or a file's name.

use jiff::civil::Date;

use crate::base::ids::{ChallengeKey, GameKey, GroupKey, Secret, TableCode};
use crate::web::http::{Href, Route};

pub const HOME: Route = Route::new("/");
pub const PLAY: Route<(&str,)> = Route::new("/play/{game}");
pub const TABLES: Route = Route::new("/tables");
pub const JOIN: Route = Route::new("/join");
pub const TABLE: Route<(TableCode,)> = Route::new("/t/{code}");
pub const POLL: Route<(TableCode,)> = Route::new("/t/{code}/live");
pub const REVIEW: Route<(GameKey,)> = Route::new("/r/{key}");

pub const DAILY: Route = Route::new("/daily");
pub const DAY: Route<(Date,)> = Route::new("/daily/{date}");
pub const DAY_CARD: Route<(Date,)> = Route::new("/daily/{date}/card.png");
pub const CHALLENGE_AT_TABLE: Route<(TableCode,)> = Route::new("/t/{code}/challenge");
pub const CHALLENGE_OF_GAME: Route<(GameKey,)> = Route::new("/r/{key}/challenge");
pub const CHALLENGES: Route = Route::new("/challenges");
pub const CHALLENGE: Route<(ChallengeKey,)> = Route::new("/c/{key}");
pub const CHALLENGE_POLL: Route<(ChallengeKey,)> = Route::new("/c/{key}/live");
pub const PLAY_CHALLENGE: Route<(ChallengeKey,)> = Route::new("/c/{key}/play");
pub const EVENTS: Route = Route::new("/events");
pub const EVENT: Route<(TableCode,)> = Route::new("/e/{code}");
pub const EVENT_POLL: Route<(TableCode,)> = Route::new("/e/{code}/live");
pub const EVENT_ROUND: Route<(TableCode,)> = Route::new("/e/{code}/round");
pub const EVENT_PLAY: Route<(TableCode,)> = Route::new("/e/{code}/play");
pub const EVENT_SCREEN: Route<(TableCode,)> = Route::new("/e/{code}/screen");
pub const EVENT_RULES: Route<(TableCode,)> = Route::new("/e/{code}/rules");
pub const EVENT_PEOPLE: Route<(TableCode,)> = Route::new("/e/{code}/people");
pub const EVENT_CSV: Route<(TableCode,)> = Route::new("/e/{code}/standings.csv");
pub const EVENT_MOVES: Route<(TableCode,)> = Route::new("/e/{code}/moves.csv");
pub const EVENT_PAIRINGS: Route<(TableCode,)> = Route::new("/e/{code}/pairings");
pub const EVENT_CROSSTABLE: Route<(TableCode,)> = Route::new("/e/{code}/crosstable");
pub const EVENT_CALENDAR: Route<(TableCode,)> = Route::new("/e/{code}/calendar.ics");

pub const GROUPS: Route = Route::new("/groups");
pub const GROUP: Route<(GroupKey,)> = Route::new("/g/{key}");

pub const LOBBY: Route = Route::new("/lobby");
pub const LOBBY_POLL: Route = Route::new("/lobby/live");
pub const SEEKS: Route = Route::new("/seeks");
pub const ACCEPT_SEEK: Route<(i64,)> = Route::new("/seeks/{id}/accept");
pub const WITHDRAW_SEEK: Route<(i64,)> = Route::new("/seeks/{id}/withdraw");
pub const BLOCKS: Route = Route::new("/record/blocks");
pub const UNBLOCK: Route<(i64,)> = Route::new("/record/blocks/{number}/lift");
pub const PROFILE: Route<(String,)> = Route::new("/p/{handle}");
pub const HOLIDAY: Route = Route::new("/record/holiday");
pub const LEADERS: Route = Route::new("/leaders");
pub const ALERTS: Route = Route::new("/record/alerts");

pub const LEARN: Route = Route::new("/learn");
pub const COURSE: Route<(&str,)> = Route::new("/learn/{game}");
pub const LESSON: Route<(&str, &str)> = Route::new("/learn/{game}/{lesson}");
pub const DRILLS: Route = Route::new("/drills");
pub const NEXT_DRILL: Route = Route::new("/drills/next");
pub const DRILL: Route<(&str, String)> = Route::new("/drills/{game}/{position}");
pub const GAMES: Route = Route::new("/games");
pub const NEXT_GAME: Route = Route::new("/next-game");
pub const INBOX_POLL: Route = Route::new("/games/live");
pub const RECORD: Route = Route::new("/record");
pub const ABSENCES: Route = Route::new("/record/absences.json");
pub const DOWNLOAD: Route = Route::new("/record/games.jsonl");
pub const DELETE: Route = Route::new("/record/delete");
pub const DELETED: Route = Route::new("/record/deleted");
pub const HANDLE: Route = Route::new("/record/handle");
pub const NEW_LINK: Route = Route::new("/record/link");

pub const SIGN_IN: Route = Route::new("/signin");
pub const SIGN_IN_LINK: Route<(Secret,)> = Route::new("/signin/{secret}");
pub const SIGN_OUT: Route = Route::new("/signout");
pub const SIGN_OUT_OTHERS: Route = Route::new("/signout/others");
pub const OLD_LINK: Route<(Secret,)> = Route::new("/record/link/{secret}");

pub const MAIN_GUIDE: Route = Route::new("/how-to-play");
pub const TOGETHER: Route = Route::new("/how-to-play/together");
pub const GUIDE: Route<(&str,)> = Route::new("/how-to-play/{game}");
pub const CREDITS: Route = Route::new("/credits");
pub const PRIVACY: Route = Route::new("/privacy");
pub const REPORT: Route = Route::new("/report");
pub const MANIFEST: Route = Route::new("/manifest.webmanifest");
pub const STATIC: Route<(&str,)> = Route::new("/static/{file}");
pub const HEALTH: Route = Route::new("/healthz");

/// The field that says where a form goes on to once it is done.
pub const NEXT: &str = "next";

/// The form at `route`, which then returns to `back`.
pub fn returning(route: Route, back: impl Into<Href>) -> Href {
    route.href().with(NEXT, back.into())
}
