//! Going back along the timeline and stepping again comes to the same game, anywhere in the campaign.

use glyphbound::assets::Content;
use glyphbound::game::Start;
use glyphbound::input::Input;
use glyphbound::runner::{Footage, ProfileStore, Runner, Seat, Show};

/// Less than the timeline's reach and out of step with its snapshots, so that no tick goes unchecked.
const GO_BACK_EVERY: u64 = 571;

#[test]
fn rolling_back_and_stepping_again_gives_the_same_hashes_all_through_a_campaign() {
    let seat = Seat::Bot(Box::default());
    let mut runner =
        Runner::new(Content::built_in(), &Start::default(), seat, ProfileStore::default()).unwrap();
    let (mut show, mut earlier, mut since) = (Show::new(&runner), None, Vec::new());
    while !runner.game().is_over() {
        runner.tick(Input::default());
        show.follow(&runner);
        since.push(runner.last_inputs());
        if !runner.ticks().is_multiple_of(GO_BACK_EVERY) {
            continue;
        }
        let hash = runner.game().hash();
        if let Some(earlier) = earlier.replace(hash) {
            let mut reel = show.reel(&runner, Footage::Everything);
            let mut game = reel.seek(reel.moments() - 1 - since.len()).unwrap().0.game.clone();
            assert_eq!(game.hash(), earlier, "going back from tick {}", runner.ticks());
            since.iter().for_each(|inputs| game.step(&inputs.0));
            assert_eq!(game.hash(), hash, "stepping again to tick {}", runner.ticks());
        }
        since.clear();
    }
    assert_eq!(runner.game().campaign().unwrap().progress.bosses, 4);
}
