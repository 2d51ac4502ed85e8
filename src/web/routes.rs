//! The router: every URL that the site answers.

use actix_web::HttpResponse;
use actix_web::middleware::from_fn;
use actix_web::web::{Data, ServiceConfig, get, post};

use super::games::GamePages;
use super::http::gate::Exemptions;
use super::http::{Reply, Site, WebError, polling};
use super::pages::{
    about, account, admin, alerts, contests, course, download, drills, groups, holiday, home,
    inbox, learn, lobby, privacy, profiles, record, report, review, start, your_games,
};
use super::table;
use super::ui::{assets, paths};
use crate::games::each_game;

pub const EXEMPTIONS: Exemptions = Exemptions {
    from_bans: &[
        paths::SIGN_OUT.pattern,
        paths::DELETE.pattern,
        admin::LINK.pattern,
        admin::PLAYER_COMMAND.pattern,
        admin::DELETE_CHAT_USER.pattern,
    ],
    from_full_site: &[paths::STATIC.pattern, paths::HEALTH.pattern, admin::LINK.pattern],
};

pub fn all(routes: &mut ServiceConfig) {
    // Routes are tried in order, and most requests are polls or files.
    routes.route(paths::POLL.pattern, get().to(table::poll).wrap(from_fn(polling::shed_headers)));
    routes.route(paths::STATIC.pattern, get().to(assets::file));
    // These come first, so that a game can add routes under a table's or a review's path.
    each_game!(G => G::routes(routes));
    routes
        .route(
            paths::CHALLENGE_AT_TABLE.pattern,
            post().to(contests::new_challenge::create_from_table),
        )
        .route(paths::TABLE.pattern, get().to(table::show))
        .route(table::advice::PATH.pattern, get().to(table::advice::show))
        .route(table::SIDE_PAGE.pattern, get().to(table::side_page))
        .route(table::COMMAND.pattern, post().to(table::act))
        .route(paths::HOME.pattern, get().to(home::show))
        .route("", get().to(home::show))
        .route(paths::PLAY.pattern, get().to(home::game))
        .route(paths::TABLES.pattern, post().to(start::open))
        .route(paths::JOIN.pattern, get().to(start::find))
        .route(paths::REVIEW.pattern, get().to(review::show))
        .route(paths::GAMES.pattern, get().to(your_games::show))
        .route(paths::NEXT_GAME.pattern, get().to(inbox::next))
        .route(
            paths::INBOX_POLL.pattern,
            get().to(inbox::poll).wrap(from_fn(polling::shed_headers)),
        )
        .route(paths::LEARN.pattern, get().to(learn::show))
        .route(paths::COURSE.pattern, get().to(course::show))
        .route(paths::LESSON.pattern, get().to(course::show_lesson))
        .route(paths::LESSON.pattern, post().to(course::answer))
        .route(paths::PROFILE.pattern, get().to(profiles::show))
        .route(paths::LEADERS.pattern, get().to(profiles::leaders))
        .route(paths::ALERTS.pattern, get().to(alerts::show))
        .route(paths::ALERTS.pattern, post().to(alerts::change))
        .route(paths::DRILLS.pattern, get().to(drills::list))
        .route(paths::NEXT_DRILL.pattern, get().to(drills::next))
        .route(paths::DRILL.pattern, get().to(drills::show))
        .route(paths::DRILL.pattern, post().to(drills::answer))
        .route(paths::RECORD.pattern, get().to(record::show))
        .route(paths::HOLIDAY.pattern, get().to(holiday::show))
        .route(paths::HOLIDAY.pattern, post().to(holiday::take))
        .route(paths::DOWNLOAD.pattern, get().to(download::games))
        .route(paths::ABSENCES.pattern, get().to(download::absences))
        .route(paths::MAIN_GUIDE.pattern, get().to(about::how_to_play))
        .route(paths::TOGETHER.pattern, get().to(about::together))
        .route(paths::GUIDE.pattern, get().to(about::how_to_play))
        .route(paths::CREDITS.pattern, get().to(about::credits))
        .route(paths::PRIVACY.pattern, get().to(privacy::show))
        .route(paths::REPORT.pattern, get().to(report::form))
        .route(paths::REPORT.pattern, post().to(report::send))
        .route(paths::MANIFEST.pattern, get().to(assets::manifest))
        .route(paths::HEALTH.pattern, get().to(health));
    account::routes(routes);
    contests::routes(routes);
    groups::routes(routes);
    lobby::routes(routes);
    admin::routes(routes);
}

pub async fn unknown() -> Reply {
    Err(WebError::NoSuchPage)
}

async fn health(site: Data<Site>) -> Reply {
    site.app.upkeep.check_health().await?;
    Ok(HttpResponse::Ok().content_type("text/plain").body("ok\n"))
}
