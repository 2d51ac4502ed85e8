//! A group's table, on a calendar that the tests turn.

use crate::app::contests::Order;
use crate::app::groups::{GroupAccess, GroupError, MemberRef, Period};
use crate::app::testing::{Site, guest};
use crate::base::ids::GroupKey;
use crate::base::name::{Name, Title};
use crate::db::DbResult;
use crate::runtime::{Error, Transaction};

const NAMES: [&str; 3] = ["Ann", "Bob", "Cy"];

impl Site {
    /// A group of guests 1 to 3.
    async fn family(&self) -> GroupKey {
        let [ann, others @ ..] = NAMES.map(|name| Name::new(name).unwrap());
        let key = self.app.groups.found(&guest(1), Title::new("Us").unwrap(), ann).await.unwrap();
        for (name, number) in others.into_iter().zip(2..) {
            self.app.groups.join(key, &guest(number), name).await.unwrap();
        }
        key
    }

    /// Sets the clock, and has it trusted.
    async fn on(&self, date: &str) -> &Self {
        self.at(&format!("{date}T12:00Z"));
        let trust = |tx: &Transaction| -> DbResult<()> {
            tx.db.advance_trusted_time(tx.now, std::time::Duration::from_secs(1 << 30))
        };
        self.app.services.write(trust).await.unwrap();
        self
    }

    /// Each member's points as guest `reader` sees them, and who led the period before.
    async fn table(&self, key: GroupKey, reader: u8, period: Period) -> String {
        let access = self.app.groups.access(key, guest(reader).player.id).await.unwrap();
        let GroupAccess::Inside(view) = access else { panic!("an outsider") };
        let table = self.app.contests.group_standings(key, &view, period, Order::Points).await;
        let table = table.unwrap();
        let name = |id| view.member(id).unwrap().name.to_string();
        let lines = table.lines.iter().map(|line| format!("{} {}", name(line.member), line.points));
        let before = table.previous_leaders.iter().map(|&id| format!("({})", name(id)));
        lines.chain(before).collect::<Vec<_>>().join(", ")
    }
}

#[tokio::test]
async fn dailies_add_up_the_same_whenever_their_days_are_closed() {
    let site = Site::new("UTC", "2027-01-29T12:00Z").await;
    let key = site.on("2027-01-29").await.family().await;
    // From a Friday to a Tuesday, across the end of a week and of a month.
    for (date, guesses) in [
        ("2027-01-29", [1, 2, 3]),
        ("2027-01-31", [1, 3, 2]),
        ("2027-02-01", [3, 1, 2]),
        ("2027-02-02", [0, 1, 0]),
    ] {
        site.on(date).await;
        for (guesses, number) in guesses.into_iter().zip(1..).filter(|&(guesses, _)| guesses > 0) {
            site.crack_in(number, guesses).await;
        }
        if date == "2027-01-31" {
            site.app.contests.on_group_timer(key).await.unwrap();
        }
    }
    for _ in 0..2 {
        assert_eq!(site.table(key, 2, Period::Week).await, "Bob 4, Cy 2, Ann 1, (Ann)");
        assert_eq!(site.table(key, 2, Period::Month).await, "Bob 4, Cy 2, Ann 1, (Ann)");
        assert_eq!(site.table(key, 2, Period::All).await, "Ann 7, Bob 7, Cy 5");
        assert_eq!(site.table(key, 1, Period::All).await, "Ann 7, Bob 6, Cy 5", "today is hidden");
        site.app.contests.on_group_timer(key).await.unwrap();
    }
    site.on("2028-02-02").await;
    for _ in 0..2 {
        assert_eq!(site.table(key, 1, Period::All).await, "Ann 7, Bob 7, Cy 5");
        assert_eq!(site.table(key, 1, Period::Month).await, "Ann 0, Bob 0, Cy 0");
        site.app.contests.on_group_timer(key).await.unwrap();
    }
    let open_from = site.app.services.read(move |db| crate::app::groups::open_from(db, key));
    assert_eq!(open_from.await.unwrap(), None, "no day is left for a reader to count");
}

#[tokio::test]
async fn a_place_that_is_given_back_keeps_its_open_days_and_gets_no_second_try_at_them() {
    let site = Site::new("UTC", "2027-01-29T12:00Z").await;
    let key = site.on("2027-01-29").await.family().await;
    site.crack_in(1, 2).await;
    site.crack_in(2, 3).await;
    let bob = || Name::new("Bob").unwrap();
    site.app.groups.claim(key, &guest(9), bob()).await.unwrap();
    site.app.groups.admit(key, guest(1).player.id, MemberRef::Named(bob()), None).await.unwrap();
    site.crack_in(9, 1).await;
    assert_eq!(site.table(key, 9, Period::All).await, "Ann 2, Bob 1, Cy 0");
}

#[tokio::test]
async fn a_member_can_take_the_role_only_once_no_admin_has_come_for_a_month() {
    let site = Site::new("UTC", "2027-01-01T12:00Z").await;
    let key = site.on("2027-01-01").await.family().await;
    let bob = guest(2).player.id;
    let refused = site.on("2027-01-30").await.app.groups.take_over(key, bob).await;
    assert!(matches!(refused, Err(Error::Refused(GroupError::AdminIsHere))));
    site.on("2027-02-01").await.app.groups.take_over(key, bob).await.unwrap();
    assert!(site.app.groups.is_admin(key, bob).await.unwrap());
}
