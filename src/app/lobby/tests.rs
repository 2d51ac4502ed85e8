//! Who is called to a table, and when a seek ends.

use std::time::Duration;

use super::{NewSeek, SeekStatus};
use crate::app::testing::{Site, guest};
use crate::base::ids::TableCode;
use crate::games::hex::{Hex, HouseRules};
use crate::games::{Rules, Tempo};

const NOW: &str = "2099-01-01T12:00Z";

async fn seek(site: &Site, number: u8, tempo: Tempo) -> Option<TableCode> {
    let rules = HouseRules::for_strangers(tempo);
    site.app.lobby.seek::<Hex>(&guest(number), rules, NewSeek::default()).await.unwrap()
}

async fn seeks_after(site: &Site, seconds: u64) -> usize {
    let services = &site.app.services;
    let time = Duration::from_secs(seconds);
    let lobby = &site.app.lobby;
    lobby
        .end_old_seeks(services.uptime.now() + time, services.calendar.now() + time)
        .await
        .unwrap();
    lobby.view(guest(2).player.id).await.unwrap().open.len()
}

#[tokio::test]
async fn a_live_seek_ends_a_minute_after_its_browser_and_one_of_days_after_a_week() {
    let site = Site::new("UTC", NOW).await;
    for tempo in Tempo::BOTH {
        assert_eq!(seek(&site, 1, tempo).await, None);
    }
    let in_an_hour = site.app.services.uptime.now() + Duration::from_secs(3_600);
    site.app.lobby.presence.lock().note_seen(guest(1).player.id, in_an_hour);
    for (seconds, left) in [(3_600, 2), (3_660, 1), (6 * 86_400, 1), (7 * 86_400, 0)] {
        assert_eq!(seeks_after(&site, seconds).await, left, "after {seconds} s");
    }
}

#[tokio::test]
async fn the_one_who_waited_is_called_until_they_come() {
    let site = Site::new("UTC", NOW).await;
    let lobby = &site.app.lobby;
    let ann = guest(1).player.id;
    seek(&site, 1, Tempo::Live).await;
    assert_eq!(lobby.note_presence(ann), Some(SeekStatus::Seeking));
    let code = seek(&site, 2, Tempo::Live).await.unwrap();
    assert_eq!(lobby.note_presence(ann), Some(SeekStatus::Paired(code)));
    lobby.note_arrival(ann, code);
    assert_eq!(lobby.note_presence(ann), None);
}
