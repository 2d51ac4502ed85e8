//! Paired and rated tables, and what players say without moving.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::games::codebreaker::{Codebreaker, Help, HouseRules, Move};
use crate::games::hex::{self, Hex};
use crate::games::{FirstTurn, Game, Outcome, Rules, Seat, Tempo, TimeControl};
use crate::table::testing::{at, code, name, stranger, visitor};
use crate::table::{Mode, Polling, Reaction, Refusal, Table, TickContext};

const DAY: i64 = 24 * 60 * 60;

fn paired<G: Game>(tempo: Tempo) -> Table<G> {
    Table::dealt_to_strangers(G::Rules::for_strangers(tempo), false, 1)
}

fn with_clock(clock: &str) -> Table<Codebreaker> {
    let clock = TimeControl::per_guess(clock).ok();
    Table::dealt_to_strangers(
        HouseRules { clock, ..HouseRules::for_strangers(Tempo::Live) },
        false,
        1,
    )
}

fn miss(table: &mut Table<Codebreaker>, seat: Seat, seconds: i64) {
    let guess = HouseRules::default().setup.draw(&mut StdRng::seed_from_u64(99));
    table.play_as(seat, Move::GuessAnyway(guess), at(seconds)).unwrap();
}

/// Both have guessed once, and at 20 s the first again.
fn awaiting_bob(mut table: Table<Codebreaker>) -> Table<Codebreaker> {
    for (seat, seconds) in [(Seat::FIRST, 5), (Seat::SECOND, 10), (Seat::FIRST, 20)] {
        miss(&mut table, seat, seconds);
    }
    table
}

fn outcome<G: Game>(table: &Table<G>) -> Option<Outcome> {
    table.seen_by(visitor(1), at(9 * DAY)).game.unwrap().outcome
}

fn outcome_at<G: Game>(table: &Table<G>, seconds: i64) -> Option<Outcome> {
    let mut table = table.clone();
    table.drop_due_flags(at(seconds));
    outcome(&table)
}

fn won_by(winners: &[Seat]) -> Option<Outcome> {
    Some(Outcome::Decided { winners: winners.into() })
}

#[test]
fn a_game_with_no_first_move_is_called_off() {
    let live = paired::<Hex>(Tempo::Live);
    let slow = paired::<Hex>(Tempo::Days);
    assert_eq!([outcome_at(&live, 89), outcome_at(&slow, 2 * DAY - 1)], [None, None]);
    for outcome in [outcome_at(&live, 90), outcome_at(&slow, 2 * DAY)] {
        assert_eq!(outcome, Some(Outcome::Cancelled));
    }
    let mut half_begun = with_clock("30s");
    miss(&mut half_begun, Seat::FIRST, 1);
    assert_eq!(outcome_at(&half_begun, 30), Some(Outcome::Cancelled));
}

#[test]
fn each_guess_has_its_own_time_and_the_one_who_is_left_wins() {
    let mut table = awaiting_bob(with_clock("30s"));
    assert_eq!([outcome_at(&table, 39), outcome_at(&table, 40)], [None, won_by(&[Seat::FIRST])]);
    miss(&mut table, Seat::SECOND, 39);
    assert_eq!([outcome_at(&table, 68), outcome_at(&table, 69)], [None, won_by(&[])]);
}

#[test]
fn in_a_room_the_others_play_on_when_someone_is_out_of_time() {
    let mut table = Table::dealt(Mode::Online, 2, HouseRules::for_strangers(Tempo::Live), 1);
    miss(&mut table, Seat::FIRST, 1);
    table.drop_due_flags(at(90));
    assert_eq!((table.awaiting(), outcome(&table)), (vec![Seat::FIRST], None));
}

#[test]
fn a_win_is_claimed_only_against_someone_who_has_been_silent_on_their_turn() {
    let table = awaiting_bob(with_clock("600s"));
    let claim = |claimer, seconds, seen, polling| {
        let mut table = table.clone();
        let mut now = TickContext { loaded_at: at(0).at, ..at(seconds) };
        (now.seen_at[1], now.polling[1]) = (Some(at(seen).at), polling);
        let is_offered = table.seen_by(claimer, now).permissions.claim_win;
        let claimed = table.claim_win(claimer, now).map(|()| outcome(&table));
        assert_eq!(is_offered, claimed.is_ok());
        claimed
    };
    assert_eq!(claim(visitor(1), 169, 50, Polling::Yes), Err(Refusal::OpponentIsHere));
    assert_eq!(claim(visitor(1), 170, 50, Polling::Yes), Ok(won_by(&[Seat::FIRST])));
    for polling in [Polling::No, Polling::Unknown] {
        assert_eq!(claim(visitor(1), 500, 50, polling), Err(Refusal::OpponentIsHere));
    }
    assert_eq!(claim(visitor(2), 500, 500, Polling::Yes), Err(Refusal::OpponentIsHere));
    assert_eq!(claim(stranger(), 500, 50, Polling::Yes), Err(Refusal::NotSeated));

    let now = TickContext { loaded_at: at(0).at, ..at(DAY) };
    let mut slow = awaiting_bob(paired(Tempo::Days));
    assert_eq!(slow.claim_win(visitor(1), now), Err(Refusal::OpponentIsHere));
}

#[test]
fn a_game_is_called_off_when_all_agree_and_a_move_turns_the_offer_down() {
    let mut table = awaiting_bob(with_clock("600s"));
    table.offer_call_off(visitor(1), at(21)).unwrap();
    miss(&mut table, Seat::SECOND, 22);
    table.offer_call_off(visitor(2), at(23)).unwrap();
    assert_eq!(outcome(&table), None);
    table.offer_call_off(visitor(1), at(24)).unwrap();
    assert_eq!(outcome(&table), Some(Outcome::Cancelled));
}

#[test]
fn offers_are_limited_but_an_answer_is_not() {
    let mut table = paired::<Hex>(Tempo::Live);
    for _ in 0..3 {
        table.offer_call_off(visitor(1), at(1)).unwrap();
        table.play_on(visitor(2), at(0)).unwrap();
    }
    assert_eq!(table.offer_call_off(visitor(1), at(1)), Err(Refusal::TooManyOffers));
    table.offer_call_off(visitor(2), at(1)).unwrap();
    table.offer_call_off(visitor(1), at(1)).unwrap();
    assert!(!table.is_running());
}

#[test]
fn reactions_are_limited_can_be_muted_and_are_no_activity() {
    let mut table = Table::<Hex>::dealt(
        Mode::Online,
        2,
        hex::HouseRules { first: FirstTurn::Host, ..Default::default() },
        1,
    );
    let heard = |table: &Table<Hex>| {
        table.seen_by(visitor(2), at(292)).roster.seats[0].reaction.map(|(said, _)| said)
    };
    let react =
        |table: &mut Table<Hex>, reaction, seconds| table.react(visitor(1), reaction, at(seconds));
    for count in 1..=7 {
        react(&mut table, Reaction::Oops, 10 * count).unwrap();
    }
    assert_eq!(react(&mut table, Reaction::Oops, 71), Ok(()), "a second tap");
    assert_eq!(react(&mut table, Reaction::Thanks, 74), Err(Refusal::TooManyReactions));
    assert_eq!(react(&mut table, Reaction::NiceOne, 291), Ok(()));
    assert_eq!(react(&mut table, Reaction::Thanks, 299), Err(Refusal::TooManyReactions));
    assert_eq!(table.react(stranger(), Reaction::Oops, at(1)), Err(Refusal::NotSeated));
    assert_eq!(heard(&table), Some(Reaction::NiceOne));
    table.mute(visitor(2), true).unwrap();
    assert_eq!(heard(&table), None);
    assert_eq!(table.take_host(visitor(2), at(300)), Ok(()));
}

#[test]
fn a_rated_room_needs_the_word_of_both_and_no_help() {
    let next_game = |rules: HouseRules, willing: &[u8]| {
        let mut table = Table::<Codebreaker>::dealt(Mode::Online, 2, rules, 1);
        for number in [1, 2] {
            table.resign(visitor(number), None, at(1))?;
        }
        willing.iter().try_for_each(|&number| table.want_rated(visitor(number), true))?;
        table.start(visitor(1), at(2), &mut StdRng::seed_from_u64(0)).map(|()| table.is_rated())
    };
    let plain = HouseRules::default;
    assert_eq!([next_game(plain(), &[1]), next_game(plain(), &[1, 2])], [Ok(false), Ok(true)]);
    for aided in [
        HouseRules { autopilot: true, ..plain() },
        HouseRules { help: [Help::Advice; Seat::COUNT], ..plain() },
    ] {
        assert_eq!(next_game(aided, &[1, 2]), Err(Refusal::CannotBeRated));
    }
}

#[test]
fn the_offer_of_a_live_rematch_lapses_when_its_player_has_left() {
    let begins_after = |tempo, seconds| {
        let mut table = paired::<Hex>(tempo);
        let rng = &mut StdRng::seed_from_u64(0);
        table.resign(visitor(1), None, at(0)).unwrap();
        table.offer_rematch(visitor(1), at(0)).unwrap();
        table
            .offer_rematch(visitor(2), TickContext { loaded_at: at(0).at, ..at(seconds) })
            .unwrap();
        table.settle_rematch(at(seconds), rng);
        table.is_running()
    };
    assert!(begins_after(Tempo::Live, 44) && !begins_after(Tempo::Live, 45));
    assert!(begins_after(Tempo::Days, DAY));
}

#[test]
fn a_pairing_may_name_the_first_mover_and_numbers_a_namesake() {
    for seed in 0..8 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let pair = [(visitor(1), Some(name("Kim"))), (visitor(2), Some(name("kim")))];
        let rules = hex::HouseRules::for_strangers(Tempo::Live);
        let table =
            Table::<Hex>::paired(code(rng), pair, rules, false, Some(visitor(2)), at(0), rng);
        assert_eq!((table.awaiting(), table.aborters().len()), (vec![Seat::SECOND], 0));
        let others = [1, 2].map(|number| table.names_of_others(visitor(number)));
        assert_eq!(others, [[name("kim 2")], [name("Kim")]]);
    }
}
