//! One table of the crowd: four browsers, all holding long polls, that play game after game.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::browser::{Browser, Response};
use crate::crowd::SharedStats;
use crate::moves::MoveSource;
use crate::reviews::wait_for_review;
use crate::{Error, millis};

pub const BROWSERS: usize = 4;
/// A move that has not reached every browser after this long counts as an error.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(25);
/// How long a page waits before its next poll.
const BETWEEN_POLLS: Duration = Duration::from_millis(20);
/// A table that is behind schedule catches up, but still waits this fraction of the usual time.
const MIN_PAUSE_FRACTION: f64 = 0.2;
/// The chance that someone opens a finished game's review.
const REVIEW_CHANCE: f64 = 0.05;
/// The chance that a move comes with a visit to one of `OTHER_PAGES`.
const VISIT_CHANCE: f64 = 0.02;
const OTHER_PAGES: [&str; 6] = ["/", "/record", "/games", "/daily", "/lobby", "/leaders"];

#[derive(Clone, Copy)]
pub struct Behaviour {
    pub between_moves: Duration,
    /// Leaves out previews, reviews and visits to other pages.
    pub is_bare: bool,
}

/// What one browser's page shows.
#[derive(Default)]
struct Screen {
    is_your_turn: bool,
    is_over: bool,
    rack: String,
    /// The URL of its next poll.
    poll_url: watch::Sender<String>,
    /// The Words form's token, which a preview sends back.
    token: String,
}

impl Screen {
    fn update(&mut self, response: &Response) {
        self.is_your_turn = response.is_your_turn();
        self.is_over = response.data("phase") == Some("over");
        self.poll_url.send_replace(response.data("live").unwrap_or_default().into());
        for (shown, sent) in
            [(&mut self.rack, response.data("rack")), (&mut self.token, response.field("token"))]
        {
            if let Some(sent) = sent {
                *shown = sent.into();
            }
        }
    }
}

/// Opens a table with its first game begun.
async fn open(browsers: &mut [Browser], moves: &MoveSource) -> Result<String, Error> {
    let game = moves.game();
    let table =
        browsers[0].open_table(&[("game", game), ("mode", "online"), ("name", "Player 1")]).await?;
    for (index, browser) in browsers.iter_mut().enumerate().take(moves.players()).skip(1) {
        browser
            .post(&format!("{table}/join"), &[("name", &format!("Player {}", index + 1))])
            .await?;
    }
    browsers[0].post(&format!("{table}/start"), &[]).await.map(|_| table)
}

/// Plays until it is dropped or fails.
pub async fn play(
    address: SocketAddr,
    number: usize,
    behaviour: Behaviour,
    stats: SharedStats,
) -> Result<(), Error> {
    let mut next_move = Instant::now() + behaviour.between_moves.mul_f64(rand::random());
    let mut moves = MoveSource::for_table(number);
    let mut browsers: [_; BROWSERS] = std::array::from_fn(|_| Browser::new(address));
    let table = open(&mut browsers, &moves).await?;

    let mut screens: [Screen; BROWSERS] = Default::default();
    let (sender, mut updates) = mpsc::unbounded_channel();
    let mut background = JoinSet::new();
    for (index, browser) in browsers.iter_mut().enumerate() {
        screens[index].update(&browser.first_visit(&table).await?);
        let poll_url = screens[index].poll_url.subscribe();
        background.spawn(poll(browser.new_connection(), poll_url, index, sender.clone()));
    }
    loop {
        next_move += behaviour.between_moves;
        sleep_until(
            next_move.max(Instant::now() + behaviour.between_moves.mul_f64(MIN_PAUSE_FRACTION)),
        )
        .await;
        while let Ok((index, _, response)) = updates.try_recv() {
            screens[index].update(&response);
        }
        let mover = screens.iter().position(|screen| screen.is_your_turn).unwrap_or(0);
        let browser = &mut browsers[mover];
        let Screen { is_over, rack, poll_url, token, .. } = &screens[mover];
        let action = if *is_over { "start" } else { "move" };
        let typed = if *is_over { String::new() } else { moves.next(mover, rack)? };
        if *is_over {
            moves = MoveSource::for_table(number);
        }
        if !behaviour.is_bare {
            if *is_over && rand::random_bool(REVIEW_CHANCE) {
                background.spawn(review(
                    browser.navigating(),
                    table.clone(),
                    moves.game(),
                    Arc::clone(&stats),
                ));
            } else if rand::random_bool(VISIT_CHANCE) {
                background.spawn(visit_other_page(browser.navigating()));
            }
            if !is_over && matches!(moves, MoveSource::Words(_)) {
                let draft = form_urlencoded::Serializer::new(String::new())
                    .extend_pairs([("token", token), ("move", &typed)])
                    .finish();
                browser.get(&format!("{table}/draft?{draft}")).await?.expect_status(200)?;
            }
        }

        let sent = Instant::now();
        let is_start = *is_over;
        let seen = poll_url.borrow().rsplit('=').next().unwrap_or_default().to_owned();
        let fields = [("move", typed.as_str()), ("anyway", "1"), ("seen", &seen)];
        let response = browser.post(&format!("{table}/{action}"), &fields).await?;
        screens[mover].update(&response);

        let is_within_game = !is_start && !screens[mover].is_over;
        let note_size = |cause, bytes: usize| {
            let cause = if is_within_game { cause } else { "a start or an end" };
            let mut stats = stats.lock();
            let largest = stats.largest.entry((moves.game(), cause)).or_default();
            *largest = bytes.max(*largest);
        };
        note_size("one's own move", response.bytes);
        let mut waiting: [_; BROWSERS] = std::array::from_fn(|index| index != mover);
        while waiting.contains(&true) {
            let (index, at, response) =
                timeout_at(sent + DELIVERY_TIMEOUT, updates.recv()).await?.ok_or("a poll ended")?;
            if std::mem::take(&mut waiting[index]) {
                screens[index].update(&response);
                note_size("another's move", response.bytes);
                stats.lock().delays.push(millis(at - sent));
            }
        }
        stats.lock().moves += 1;
        std::iter::from_fn(|| background.try_join_next()).try_for_each(|ended| ended?)?;
    }
}

/// Repeats one browser's long poll, and sends on each update with the time that it came.
async fn poll(
    mut browser: Browser,
    mut poll_url: watch::Receiver<String>,
    index: usize,
    sender: mpsc::UnboundedSender<(usize, Instant, Response)>,
) -> Result<(), Error> {
    let mut url = poll_url.borrow_and_update().clone();
    loop {
        let response = browser.get(&url).await?;
        if response.status != 204 {
            response.expect_status(200)?;
            url = response.data("live").unwrap_or_default().to_owned();
            let _ = sender.send((index, Instant::now(), response));
        }
        sleep(BETWEEN_POLLS).await;
        // The response to this browser's own move also carries a new poll URL.
        if poll_url.has_changed()? {
            url = poll_url.borrow_and_update().clone();
        }
    }
}

/// Opens the review of the table's last game, and reloads it until it is no longer pending.
async fn review(
    mut tab: Browser,
    table: String,
    game: &'static str,
    stats: SharedStats,
) -> Result<(), Error> {
    let began = Instant::now();
    stats.lock().reviews.entry(game).or_default().pending.push(began);
    let path = tab.get(&format!("{table}/review")).await?.redirect.ok_or("no review")?;
    wait_for_review(tab, path).await?;
    let mut stats = stats.lock();
    let reviews = stats.reviews.entry(game).or_default();
    reviews.pending.retain(|&opened| opened != began);
    reviews.waits.push(began.elapsed().as_secs_f64());
    Ok(())
}

async fn visit_other_page(mut tab: Browser) -> Result<(), Error> {
    let page = tab.get(OTHER_PAGES[rand::random_range(..OTHER_PAGES.len())]).await?;
    page.expect_status(200)
}
