//! What turns on the calendar or on the order of two requests, which a test over HTTP cannot set.

use std::time::Duration;

use super::{Credential, SignInOptions};
use crate::app::lobby::{LobbyError, NewSeek};
use crate::app::players::{self, Cookies, Identity, PlayerError};
use crate::app::tables;
use crate::app::testing::{Site, device, guest};
use crate::base::handle::Handle;
use crate::base::name::Name;
use crate::db::Db;
use crate::db::DbError;
use crate::games::hex::{Hex, HouseRules};
use crate::games::{Rules, Tempo};
use crate::runtime::Error;
use crate::table::Stage;

impl Site {
    async fn proof(&self, identity: &Identity) -> players::PasswordProof {
        self.app.players.own_password(identity).await.unwrap().unset().unwrap()
    }

    async fn claim(&self, number: u8, handle: &str) -> Result<(), PlayerError> {
        let identity = guest(number);
        let proof = self.proof(&identity).await;
        let claimed = self.app.players.claim(&identity, proof, Handle::new(handle).unwrap(), None);
        claimed.await.map_err(|error| match error {
            Error::Refused(reason) => reason,
            Error::Db(error) => panic!("{error}"),
        })
    }

    async fn delete(&self, number: u8) {
        let identity = guest(number);
        self.app.accounts.delete_self(&identity, self.proof(&identity).await).await.unwrap();
    }

    /// Sets the clock, and has the server run for long enough to trust it.
    async fn run_until(&self, now: &str) {
        let century = Duration::from_secs(100 * 365 * 86_400);
        let services = &self.at(now).app.services;
        services.write(move |tx| tx.db.advance_trusted_time(tx.now, century)).await.unwrap();
    }

    async fn seek(&self, number: u8) -> Result<(), Error<LobbyError>> {
        let rules = HouseRules::for_strangers(Tempo::Days);
        let name = Name::new("Ann").ok();
        self.app
            .lobby
            .seek::<Hex>(&guest(number), rules, NewSeek { name, ..NewSeek::default() })
            .await
            .map(drop)
    }

    async fn tables_of(&self, number: u8) -> usize {
        let player = guest(number).player.id;
        let read = move |db: Db| tables::sql::listings::of(db, player, None);
        let listed = self.app.services.read(read).await.unwrap();
        listed.iter().filter(|table| table.stage <= Stage::TheirMove).count()
    }
}

#[tokio::test]
async fn a_freed_handle_rests_for_thirty_days_for_all_but_its_last_holder() {
    let site = Site::new("UTC", "2099-01-01T12:00Z").await;
    site.run_until("2099-01-01T12:00Z").await;
    for (number, handle) in [(1, "Ann"), (1, "Annie"), (1, "Ann"), (2, "Bob")] {
        assert_eq!(site.claim(number, handle).await, Ok(()));
    }
    site.delete(2).await;
    for (now, result) in
        [("2099-01-31T11:59Z", Err(PlayerError::HandleResting)), ("2099-01-31T12:00Z", Ok(()))]
    {
        site.run_until(now).await;
        assert_eq!(
            [site.claim(3, "annie").await, site.claim(4, "B0b").await],
            [result; 2],
            "{now}"
        );
    }
}

#[tokio::test]
async fn a_shared_sign_in_ends_after_two_idle_hours_and_another_does_not() {
    for (is_shared, stays) in [(true, false), (false, true)] {
        let site = Site::new("UTC", "2099-01-01T12:00Z").await;
        let link = site.app.players.make_link(&guest(1)).await.unwrap();
        let options = SignInOptions { is_shared, brings_history: false };
        let signed_in = site.app.accounts.sign_in(&guest(2), Credential::Link(link), options).await;
        let cookies = Cookies { device: device(2), session: signed_in.unwrap(), old_link: None };
        let is_signed_in = async |now| {
            let identity = site.at(now).app.players.identify(cookies).await.unwrap().unwrap();
            identity.player.id == guest(1).player.id
        };
        assert!(is_signed_in("2099-01-01T13:59Z").await);
        assert_eq!(is_signed_in("2099-01-01T14:00Z").await, stays);
    }
}

#[tokio::test]
async fn whichever_of_a_deletion_and_an_accept_comes_first_no_game_is_left_running() {
    for deletes_first in [true, false] {
        let site = Site::new("UTC", "2099-01-01T12:00Z").await;
        site.seek(1).await.unwrap();
        let seek = site.app.lobby.view(guest(2).player.id).await.unwrap().open[0].id;
        let ann = guest(1);
        let bob = guest(2);
        let delete = site.app.accounts.delete_self(&ann, site.proof(&ann).await);
        let accept = site.app.lobby.accept(&bob, None, seek);
        // Both are sent to the writer before either is answered.
        let (deleted, accepted) = if deletes_first {
            tokio::join!(delete, accept)
        } else {
            let (accepted, deleted) = tokio::join!(accept, delete);
            (deleted, accepted)
        };
        assert!(deleted.is_ok());
        assert_eq!(accepted.is_ok(), !deletes_first);
        assert_eq!(site.tables_of(2).await, 0);
        let games = site.app.history.past_games(bob.player.id, None, None, 9).await.unwrap();
        let names =
            games.iter().flat_map(|game| &game.players).filter_map(|player| player.who.name());
        assert_eq!((games.len(), names.count()), (usize::from(!deletes_first), 0));
    }
}

#[tokio::test]
async fn a_request_that_began_before_its_player_was_deleted_stores_nothing() {
    let site = Site::new("UTC", "2099-01-01T12:00Z").await;
    site.enrol(1).await;
    site.delete(1).await;
    assert!(matches!(site.seek(1).await, Err(Error::Db(DbError::Gone))));
    assert!(site.app.lobby.view(guest(2).player.id).await.unwrap().open.is_empty());
}
