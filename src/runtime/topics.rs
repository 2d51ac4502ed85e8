//! Publish and subscribe, for "this has changed". A notification carries no data: whoever is woken
//! reads again, and gets only what they may see.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::base::ids::{DeviceId, PlayerId, TableCode};
use crate::table::ContestId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Table(TableCode),
    Contest(ContestId),
    /// Which player a device is, or something about that player.
    Device(DeviceId),
    /// A player's tables and seeks, and the challenges to them.
    Inbox(PlayerId),
    /// Who is in which event, and whether its round is running. Also who waits at the door of an
    /// event or a group.
    Events,
    /// The seeks that are open to anyone.
    Lobby,
    /// The queue of finished games to assess.
    Assessments,
}

/// It holds only the topics that have subscribers.
#[derive(Clone, Default)]
pub struct Topics(Arc<Mutex<HashMap<Topic, Arc<Signal>>>>);

#[derive(Default)]
struct Signal {
    version: AtomicU64,
    subscribers: Notify,
}

/// Subscribe before reading, so that no change can fall between the two.
pub struct Subscription {
    topics: Topics,
    topic: Topic,
    /// `None` only while this is being dropped.
    signal: Option<Arc<Signal>>,
    seen: u64,
}

impl Topics {
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let signal = Arc::clone(self.0.lock().entry(topic).or_default());
        let seen = signal.version.load(Ordering::SeqCst);
        Subscription { topics: self.clone(), topic, signal: Some(signal), seen }
    }

    /// Features call [`super::Transaction::notify`], which calls this after the commit.
    pub fn notify(&self, topic: Topic) {
        if let Some(signal) = self.0.lock().get(&topic) {
            signal.version.fetch_add(1, Ordering::SeqCst);
            signal.subscribers.notify_waiters();
        }
    }
}

impl Subscription {
    /// Grows with each notification.
    pub(super) fn version(&self) -> u64 {
        self.signal.as_ref().map_or(self.seen, |signal| signal.version.load(Ordering::SeqCst))
    }

    /// How many follow the topic, this one too.
    pub fn subscribers(&self) -> usize {
        self.signal.as_ref().map_or(0, |signal| Arc::strong_count(signal) - 1)
    }

    /// Whether there has been a notification since subscribing, or since [`Self::changed`]
    /// returned.
    pub fn has_changed(&self) -> bool {
        self.version() != self.seen
    }

    pub async fn changed(&mut self) {
        if let Some(signal) = &self.signal {
            let notified = signal.subscribers.notified();
            if !self.has_changed() {
                notified.await;
            }
        }
        self.seen = self.version();
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        // Dropped under the lock, so that the last subscriber knows that it is the last.
        let mut topics = self.topics.0.lock();
        self.signal = None;
        if topics.get(&self.topic).is_some_and(|signal| Arc::strong_count(signal) == 1) {
            topics.remove(&self.topic);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_notification_reaches_its_own_subscribers_once_even_if_they_were_not_waiting() {
        let topics = Topics::default();
        let mut lobby = topics.subscribe(Topic::Lobby);
        let mut other = topics.subscribe(Topic::Assessments);
        topics.notify(Topic::Lobby);
        topics.notify(Topic::Lobby);
        assert_eq!(
            [lobby.changed().now_or_never(), other.changed().now_or_never()],
            [Some(()), None]
        );
        assert_eq!(lobby.changed().now_or_never(), None);
        drop((lobby, other));
        assert!(topics.0.lock().is_empty());
    }
}
