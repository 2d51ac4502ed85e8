//! A game that can be reviewed, whether it was played here or uploaded, and the wait for its review.

use std::sync::Arc;
use std::time::Duration;

use super::import;
use crate::app::jobs::PoolError;
use crate::base::ids::GameKey;
use crate::games::Seat;
use crate::games::words::review::Review;
use crate::games::words::{Transcript, View, Words, gcg};
use crate::web::http::memo::Memo;
use crate::web::http::{Href, Visit, WebError, upload};
use crate::web::table::Scene;
use crate::web::ui::paths;

/// How long a page waits for the engine before it shows a placeholder.
const PATIENCE: Duration = Duration::from_millis(300);

static REVIEWS: Memo<Transcript, Option<Arc<Review>>> = Memo::new();

pub struct Sheet {
    pub file: gcg::File,
    pub source: Source,
}

pub enum Source {
    Played(GameKey),
    /// The game as its address holds it.
    Uploaded(String),
}

impl Sheet {
    pub fn played(view: &View, key: GameKey, name: impl Fn(Seat) -> String) -> Option<Self> {
        let names = view.players.iter().map(|player| name(player.seat)).collect();
        Some(Self {
            file: gcg::File { transcript: view.transcript.clone()?, names },
            source: Source::Played(key),
        })
    }

    pub fn at_table(scene: &Scene<Words>) -> Option<Self> {
        Self::played(&scene.game.view, scene.game.review?, |seat| scene.name(seat))
    }

    pub fn transcript(&self) -> &Transcript {
        &self.file.transcript
    }

    pub fn name(&self, player: usize) -> &str {
        &self.file.names[player]
    }

    /// The path of the review's first page.
    pub fn path(&self) -> Href {
        match &self.source {
            Source::Played(key) => paths::REVIEW.of(*key),
            Source::Uploaded(packed) => import::REVIEW_PATH.href().with(upload::FIELD, packed),
        }
    }

    /// The path that replays one of the transcript's turns.
    pub fn turn_path(&self, turn: usize) -> Href {
        self.path().with("turn", turn + 1)
    }
}

/// The review, unless the server has no list for the game's tiles.
pub async fn review(
    visit: &Visit,
    transcript: &Transcript,
) -> Result<Option<Arc<Review>>, WebError> {
    let (game, library) = (transcript.clone(), Arc::clone(visit.site.app.library()));
    let work = move |_| {
        library.word_lists.for_play(game.set).map(|lexicon| Arc::new(Review::of(&game, lexicon)))
    };
    Ok((*REVIEWS.get(visit, transcript.clone(), work).await?).clone())
}

/// The review if it comes soon. If it does not, the work goes on for the next request to find.
pub async fn review_if_quick(
    visit: &Visit,
    transcript: &Transcript,
) -> Result<Option<Arc<Review>>, WebError> {
    let (visit, transcript) = (visit.clone(), transcript.clone());
    let work = actix_web::rt::spawn(async move { review(&visit, &transcript).await });
    match tokio::time::timeout(PATIENCE, work).await {
        Err(_) | Ok(Ok(Err(WebError::Pool(PoolError::Busy) | WebError::OverLimit { .. }))) => {
            Ok(None)
        }
        Ok(done) => done.map_err(|_| WebError::Internal)?,
    }
}
