//! What an opponent's move tells of the tiles that they kept.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{ENGLISH, board, lay, lexicon, tiles, views};
use crate::games::Level;
use crate::games::words::inference::{Dealer, Inference};
use crate::games::words::{Effort, LastMove, Position, PublicMove, RACK, Rack, Tiles, View, robot};

const DEALS: usize = 3_000;

/// The second player's view after a first move.
fn after(first: PublicMove) -> View {
    let mut view = views(ENGLISH, 2, 0).swap_remove(1);
    view.board = board(&[]);
    if let PublicMove::Played(play) = first {
        view.board = view.board.after(&play);
    }
    view.turns[0].public_move = first;
    view.hand.as_mut().unwrap().rack = tiles("BCDFGIO");
    view
}

fn opening(text: &str) -> PublicMove {
    PublicMove::Played(lay(&board(&[]), text))
}

fn inference(view: &View) -> Inference<'static> {
    Inference::new(&LastMove::of(view).unwrap(), &Position::of(view).unwrap(), lexicon())
}

/// The share of the deals in which the opponent's first tile, the one that they kept, is among
/// `wanted`.
fn share_that_kept(view: &View, wanted: &str) -> f32 {
    let position = Position::of(view).unwrap();
    let unseen = position.unseen();
    let mut dealer = Dealer::new(&position, Some(inference(view)));
    let rng = &mut SmallRng::seed_from_u64(1);
    let is_wanted = |_: &usize| {
        let deal = dealer.deal(rng);
        let dealt = deal.chunks(RACK).map(|chunk| Rack::of(ENGLISH, chunk).tiles());
        assert_eq!(dealt.fold(Tiles::default(), |all, more| all.with(&more)), unseen);
        tiles(wanted).holds(&Rack::of(ENGLISH, &deal[..1]).tiles())
    };
    (0..DEALS).filter(is_wanted).count() as f32 / DEALS as f32
}

#[test]
fn a_player_who_made_no_bingo_did_not_keep_a_tile_that_makes_one() {
    // These are 6 of the 87 unseen tiles.
    let share = share_that_kept(&after(opening("8D QUARTE")), "S?");
    assert!(share < 0.01, "{share}");
}

#[test]
fn a_player_who_exchanged_six_kept_a_good_tile() {
    let view = after(PublicMove::Exchanged(6));
    let [good, bad] = ["SRHDE", "UVWQO"].map(|wanted| share_that_kept(&view, wanted));
    assert!(good > 0.3 && bad < 0.02, "{good} {bad}");
}

#[test]
fn the_deals_follow_bayes_rule() {
    let view = after(opening("8D QUARTE"));
    let mut inference = inference(&view);
    let mut weight = |tiles: Tiles| -> f32 {
        let alone = |tile| Rack::new(ENGLISH, &[tile].into_iter().collect());
        tiles.iter().map(|tile| inference.likelihood_of_rack(&alone(tile))).sum()
    };
    let vowels = view.unseen().iter().filter(|&tile| ENGLISH.is_vowel(tile)).collect();
    let exact = weight(vowels) / weight(view.unseen());
    let share = share_that_kept(&view, "AEIOU");
    assert!((share - exact).abs() < 0.04, "{share} against {exact}");
}

#[test]
fn a_bingo_a_pass_and_a_play_that_came_off_tell_nothing() {
    assert_eq!(LastMove::of(&after(opening("8D WORDING"))), None);
    assert_eq!(LastMove::of(&after(PublicMove::Passed)), None);
    let play = lay(&board(&[]), "8H AT");
    let mut view = after(PublicMove::Played(play));
    assert!(LastMove::of(&view).is_some());
    view.turns.push(view.turns[0]);
    view.turns[1].public_move = PublicMove::TakenOff(play);
    assert_eq!(LastMove::of(&view), None);
}

#[test]
fn among_three_the_evidence_is_the_move_of_the_next_player() {
    let mut view = views(ENGLISH, 3, 0).swap_remove(2);
    view.turns[0].public_move = PublicMove::Exchanged(2);
    view.turns[1].public_move = PublicMove::Passed;
    assert!(LastMove::of(&view).is_some());
    view.players[0].has_left = true;
    assert_eq!(LastMove::of(&view), None);
}

#[test]
fn the_same_view_and_seed_give_the_same_move() {
    for view in views(ENGLISH, 2, 4).iter().rev().step_by(3) {
        let [one, other] = [(); 2].map(|()| {
            let rng = &mut SmallRng::seed_from_u64(1);
            robot::play(view, Level::Top, lexicon(), Effort::UNLIMITED.at_most(60), rng)
        });
        assert_eq!(one, other);
    }
}
