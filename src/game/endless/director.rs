//! Spends a room's budget on waves, each of which mixes roles.

use super::Run;
use super::lots::{Lots, Question};
use crate::rules::EnemyKind;
use crate::rules::unwritten::Prize;
use crate::rules::unwritten::numbers::{
    BUDGET_BESIDE_CHAMPION, BUDGET_BESIDE_SHRINE, CastMember, LOOP_BUDGET, MOST_IN_A_WAVE, ROLES_A_WAVE,
    ROOMS_BEFORE_A_BOSS, WAVE_SHARES,
};

/// The enemies that arrive together. Each squad is of one kind, and has a role that no other in the wave has.
pub type Wave = Vec<Squad>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squad {
    pub kind: EnemyKind,
    pub count: usize,
}

/// The waves of the run's present room. The first room and a boss's have none.
pub fn waves(run: &Run) -> Vec<Wave> {
    if run.prize == Prize::FirstWords || run.depth().is_boss() {
        return Vec::new();
    }
    let mut lots = Lots::new(run.code, run.depth(), Question::Waves);
    WAVE_SHARES.iter().map(|share| wave(run, share * budget(run), &mut lots)).collect()
}

fn budget(run: &Run) -> f32 {
    let depth = run.depth();
    let [first, last] = depth.floor().budget;
    let on_floor = first + (last - first) * depth.room() as f32 / (ROOMS_BEFORE_A_BOSS - 1) as f32;
    let share = match run.prize {
        Prize::Champion(_) => BUDGET_BESIDE_CHAMPION,
        Prize::Shrine => BUDGET_BESIDE_SHRINE,
        _ => 1.0,
    };
    (on_floor + LOOP_BUDGET * depth.loops_behind() as f32) * share * run.errata().budget()
}

/// Takes one of each of a few kinds, and then adds to whichever has had least spent on it, while any can be paid for.
fn wave(run: &Run, budget: f32, lots: &mut Lots) -> Wave {
    let depth = run.depth();
    let is_due = |member: &&CastMember| depth.loops_behind() > 0 || member.from_room <= depth.room();
    let mut squads = Vec::<(&CastMember, usize)>::new();
    for member in lots.shuffled(depth.floor().cast.iter().filter(is_due)) {
        if squads.len() < ROLES_A_WAVE && squads.iter().all(|(taken, _)| taken.role != member.role) {
            squads.push((member, 1));
        }
    }
    let spent = |&(member, count): &(&CastMember, usize)| member.cost * count as f32;
    for _ in squads.len()..MOST_IN_A_WAVE {
        let left = budget - squads.iter().map(spent).sum::<f32>();
        let affordable = squads.iter_mut().filter(|(member, _)| member.cost <= left);
        let Some((_, count)) = affordable.min_by(|a, b| spent(a).total_cmp(&spent(b))) else { break };
        *count += 1;
    }
    squads.into_iter().map(|(member, count)| Squad { kind: member.kind, count }).collect()
}
