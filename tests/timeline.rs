//! Going back along the timeline and stepping again comes to the same game, anywhere in the campaign.

use glyphbound::assets::Content;
use glyphbound::game::Start;
use glyphbound::input::Input;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show, Timeline};

/// Less than the timeline's reach and out of step with its snapshots, so that no tick goes unchecked.
const GO_BACK_EVERY: u64 = 571;

#[test]
fn rolling_back_and_stepping_again_gives_the_same_hashes_all_through_a_campaign() {
    let seat = Seat::Bot(Box::default());
    let mut runner =
        Runner::new(Content::built_in(), &Start::default(), seat, ProfileStore::default()).unwrap();
    let (mut show, mut timeline, mut earlier) = (Show::new(&runner), Timeline::default(), None);
    while !runner.game().is_over() {
        runner.tick(Input::default());
        show.follow(&runner);
        timeline.note(&runner, &show);
        if !runner.ticks().is_multiple_of(GO_BACK_EVERY) {
            continue;
        }
        let hash = runner.game().hash();
        if let Some(earlier) = earlier.replace(hash) {
            let (mut moment, since) = timeline.back(GO_BACK_EVERY as usize).unwrap();
            assert_eq!(moment.game.hash(), earlier, "going back from tick {}", runner.ticks());
            since.iter().for_each(|tick| moment.step(tick));
            assert_eq!(moment.game.hash(), hash, "stepping again to tick {}", runner.ticks());
        }
    }
    assert_eq!(runner.game().campaign().unwrap().progress.bosses, 4);
}
