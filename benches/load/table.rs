//! One table of the crowd: four browsers, all holding polls, that play game after game.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::Failure;
use crate::browser::{Answer, Browser};
use crate::crowd::Shared;
use crate::moves::Moves;

pub const BROWSERS: usize = 4;
/// A screen that has not shown a move after this long never will.
const NEVER: Duration = Duration::from_secs(25);
/// How long a page waits before its next poll.
const BETWEEN_POLLS: Duration = Duration::from_millis(20);
/// A table that has fallen behind catches up, but nobody moves within this share of the usual time.
const LEAST_THOUGHT: f64 = 0.2;
/// The share of games whose review someone opens, and of moves after which someone opens another page.
const REVIEWED: f64 = 0.05;
const WANDERING: f64 = 0.02;
const OTHER_PAGES: [&str; 6] = ["/", "/record", "/games", "/daily", "/lobby", "/leaders"];

#[derive(Clone, Copy)]
pub struct Habits {
    pub between_moves: Duration,
    pub is_bare: bool,
}

/// What one browser's page shows.
#[derive(Default)]
struct Screen {
    is_your_turn: bool,
    is_over: bool,
    rack: String,
    /// The address of its next poll.
    live: watch::Sender<String>,
    token: String,
}

impl Screen {
    fn show(&mut self, answer: &Answer) {
        self.is_your_turn = answer.is_your_turn();
        self.is_over = answer.fact("phase") == Some("over");
        self.live.send_replace(answer.fact("live").unwrap_or_default().into());
        for (shown, sent) in
            [(&mut self.rack, answer.fact("rack")), (&mut self.token, answer.field("token"))]
        {
            if let Some(sent) = sent {
                *shown = sent.into();
            }
        }
    }
}

/// Opens a table with its first game begun.
async fn open(browsers: &mut [Browser], moves: &Moves) -> Result<String, Failure> {
    let (game, players) = moves.table();
    let table =
        browsers[0].open(&[("game", game), ("mode", "online"), ("name", "Player 1")]).await?;
    for (index, browser) in browsers.iter_mut().enumerate().take(players).skip(1) {
        browser
            .post(&format!("{table}/join"), &[("name", &format!("Player {}", index + 1))])
            .await?;
    }
    browsers[0].post(&format!("{table}/start"), &[]).await.map(|_| table)
}

/// Plays for ever.
pub async fn play(
    address: SocketAddr,
    number: usize,
    habits: Habits,
    tally: Shared,
) -> Result<(), Failure> {
    let mut next_move = Instant::now() + habits.between_moves.mul_f64(rand::random());
    let mut moves = Moves::for_table(number);
    let mut browsers: [_; BROWSERS] = std::array::from_fn(|_| Browser::new(address));
    let table = open(&mut browsers, &moves).await?;

    let mut screens: [Screen; BROWSERS] = Default::default();
    let ((arrive, mut arrivals), mut beside) = (mpsc::unbounded_channel(), JoinSet::new());
    for (index, browser) in browsers.iter_mut().enumerate() {
        screens[index].show(&browser.first_visit(&table).await?);
        let live = screens[index].live.subscribe();
        beside.spawn(poll(browser.second(), live, index, arrive.clone()));
    }
    loop {
        next_move += habits.between_moves;
        sleep_until(next_move.max(Instant::now() + habits.between_moves.mul_f64(LEAST_THOUGHT)))
            .await;
        while let Ok((index, _, answer)) = arrivals.try_recv() {
            screens[index].show(&answer);
        }
        let mover = screens.iter().position(|screen| screen.is_your_turn).unwrap_or(0);
        let (browser, Screen { is_over, rack, live, token, .. }) =
            (&mut browsers[mover], &screens[mover]);
        let (action, attempt) =
            if *is_over { ("start", String::new()) } else { ("move", moves.next(mover, rack)?) };
        if *is_over {
            moves = Moves::for_table(number);
        }
        if !habits.is_bare {
            if *is_over && rand::random_bool(REVIEWED) {
                beside.spawn(review(
                    browser.navigating(),
                    table.clone(),
                    moves.table().0,
                    Arc::clone(&tally),
                ));
            } else if rand::random_bool(WANDERING) {
                beside.spawn(wander(browser.navigating()));
            }
            if !is_over && matches!(moves, Moves::Words(_)) {
                let draft = form_urlencoded::Serializer::new(String::new())
                    .extend_pairs([("token", token), ("move", &attempt)])
                    .finish();
                browser.get(&format!("{table}/draft?{draft}")).await?.require(200)?;
            }
        }

        let (sent, is_start) = (Instant::now(), *is_over);
        let seen = live.borrow().rsplit('=').next().unwrap_or_default().to_owned();
        let fields = [("move", attempt.as_str()), ("anyway", "1"), ("seen", &seen)];
        let answer = browser.post(&format!("{table}/{action}"), &fields).await?;
        screens[mover].show(&answer);

        let is_within_game = !is_start && !screens[mover].is_over;
        let note_size = |occasion, bytes: usize| {
            let occasion = if is_within_game { occasion } else { "a start or an end" };
            let mut tally = tally.lock();
            let largest = tally.largest.entry((moves.table().0, occasion)).or_default();
            *largest = bytes.max(*largest);
        };
        note_size("one's own move", answer.bytes);
        let mut waiting: [_; BROWSERS] = std::array::from_fn(|index| index != mover);
        while waiting.contains(&true) {
            let (index, at, answer) =
                timeout_at(sent + NEVER, arrivals.recv()).await?.ok_or("a poll ended")?;
            if std::mem::take(&mut waiting[index]) {
                screens[index].show(&answer);
                note_size("another's move", answer.bytes);
                tally.lock().delays.push((at - sent).as_secs_f64() * 1e3);
            }
        }
        tally.lock().moves += 1;
        std::iter::from_fn(|| beside.try_join_next()).try_for_each(|ended| ended?)?;
    }
}

/// Holds one browser's polls, and passes on each answer with the time that it came.
async fn poll(
    mut browser: Browser,
    mut live: watch::Receiver<String>,
    index: usize,
    arrive: mpsc::UnboundedSender<(usize, Instant, Answer)>,
) -> Result<(), Failure> {
    let mut address = live.borrow_and_update().clone();
    loop {
        let answer = browser.get(&address).await?;
        if answer.status != 204 {
            answer.require(200)?;
            address = answer.fact("live").unwrap_or_default().to_owned();
            let _ = arrive.send((index, Instant::now(), answer));
        }
        sleep(BETWEEN_POLLS).await;
        // The answer to a move changes the page too.
        if live.has_changed()? {
            address = live.borrow_and_update().clone();
        }
    }
}

/// Opens the review of the table's last game, and again until it is whole.
async fn review(
    mut tab: Browser,
    table: String,
    game: &'static str,
    tally: Shared,
) -> Result<(), Failure> {
    let began = Instant::now();
    tally.lock().reviews.entry(game).or_default().0 += 1;
    let path = tab.get(&format!("{table}/review")).await?.redirect.ok_or("no review")?;
    loop {
        let page = tab.get(&path).await?;
        // The first release tells a reader to come back.
        if page.status != 429 && !page.html.contains("data-pending") {
            tally.lock().reviews.entry(game).or_default().1.push(began.elapsed().as_secs_f64());
            return page.require(200);
        }
        sleep(Duration::from_secs(2)).await;
    }
}

async fn wander(mut tab: Browser) -> Result<(), Failure> {
    let page = tab.get(OTHER_PAGES[rand::random_range(..OTHER_PAGES.len())]).await?;
    // The first release lacks some of them.
    page.require(404).or(page.require(200))
}
