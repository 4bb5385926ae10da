//! After a change of difficulty, the enemies and pickups that belong to only some difficulties come and go.

use crate::field::outbox::Outbox;
use crate::field::{Crowd, Pickups, Stage};

/// A sealed fight is played out as it began.
pub fn run(stage: &mut Stage, crowd: &mut Crowd, pickups: &mut Pickups, out: &mut Outbox) {
    if stage.placed_for == stage.difficulty || stage.fight.is_some() {
        return;
    }
    stage.placed_for = stage.difficulty;
    let level = stage.level().clone();
    for thing in stage.props.leave_out(&level, stage.difficulty) {
        if stage.props[thing].left_out {
            crowd.withdraw(thing);
            pickups.withdraw(thing);
        } else {
            if let Some(enemy) = crowd.place(thing, stage, &mut out.dice)
                && stage.screen().contains(enemy.pos)
            {
                enemy.arrive(out);
            }
            pickups.place(thing, stage);
        }
    }
    crowd.list_active(stage);
}
