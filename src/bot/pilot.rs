//! Plays the field: picks an errand, goes there, fights what it meets, and keeps out of harm's way.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::blanks::Answers;
use super::combat::Engagement;
use super::danger::Danger;
use super::errand::{self, Errand, Objective, Task};
use super::hands::Hands;
use super::partner;
use super::prompting::prompt;
use super::route::{Route, Step};
use super::sight::Sight;
use super::stall::Stall;
use super::tool::Tool;
use crate::field::HeroEvent;
use crate::field::{EnemyId, Event, Gait};
use crate::input::Action;
use crate::level::{Edit, Ground, ThingId};
use crate::rules::Form;
use crate::rules::skills::WALK_SPEED;

/// How often it thinks again about where to go, in ticks.
const REPLAN: u32 = 40;
/// How much nearer the errand in hand seems, so that it does not dither between two.
const LOYALTY: u32 = 120;
/// How long it tries with nothing happening before it takes risks, and before it tries something else.
const CAUTION: u32 = 300;
const PATIENCE: u32 = 600;
/// How much farther an errand seems each time that it has come to nothing.
const BOREDOM: u32 = 500;
/// Nearer than this, it fights by footwork and not by its route.
const MELEE: f32 = 110.0;
/// How hard it steers against a slide on ice.
const COUNTERSTEER: f32 = 5.0;

/// How much care the bot takes of its hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Care {
    #[default]
    Careful,
    /// The same in all but that it never dodges and uses no skill. It measures whether the game pushes back.
    Reckless,
    /// It stands where it is, as Fang, and taps attack.
    Rooted,
}

#[derive(Clone, Debug, Default)]
pub struct Pilot {
    area: String,
    destination: Option<ThingId>,
    talked_to: BTreeSet<ThingId>,
    answers: Answers,
    route: Option<Route>,
    since_plan: u32,
    /// Ticks since it last got somewhere or did something.
    idle: u32,
    /// The last place that counted as getting somewhere.
    milestone: Vec2,
    boredom: BTreeMap<Objective, u32>,
    stall: Stall,
}

impl Pilot {
    /// With `reading`, a text is open, and it leaves other people to talk to until that is over.
    pub fn fly(&mut self, sight: &Sight, ways_out: &[Errand], care: Care, reading: bool, hands: &mut Hands) {
        if care == Care::Rooted {
            hands.take_up(Tool::Taps, sight);
            return hands.tap(Action::Attack);
        }
        self.take_stock(sight, ways_out);
        let quarry = self.route.as_ref().and_then(|route| match route.errand.objective {
            Objective::Enemy(id) => Some(id),
            _ => None,
        });
        let engagement = Engagement::choose(sight, quarry);
        // A companion beside a person waits for as long as that person likes.
        if sight.leads
            && let Some(way) = self.stall.break_out(engagement, sight, hands)
        {
            return hands.walk(steer(way, sight));
        }
        let mut wish = match self.route.as_mut().map(|route| (route.next_step(sight), route.errand)) {
            Some((Step::Leap(direction), _)) => {
                hands.walk(direction);
                return hands.tap(Action::Confirm);
            }
            Some((Step::Clear(tool, point), _)) => {
                hands.strike(tool, point - sight.hero.pos, sight);
                Vec2::ZERO
            }
            Some((Step::Arrived, errand)) if !matches!(errand.task, Task::Fight | Task::Join) => {
                self.carry_out(errand, sight, reading, hands)
            }
            Some((step, _)) => self.travel(step, engagement, quarry, sight, hands),
            None => {
                self.travel(Step::Arrived, engagement, engagement.map(|engaged| engaged.id), sight, hands)
            }
        };
        if let Some(engagement) = engagement.filter(|_| sight.attention.answers) {
            engagement.use_powers(sight, hands);
            if care == Care::Careful {
                engagement.use_skills(sight, hands);
            }
        }
        // With no fight to distract them, all bots mind their step.
        let is_fighting = engagement.is_some() || sight.stage.fight.is_some();
        if care == Care::Careful && (sight.attention.dodges || !is_fighting) {
            wish = self.keep_safe(wish, sight, hands);
        }
        if let Some(engagement) = engagement.filter(|_| sight.attention.answers && care == Care::Careful) {
            prompt(&engagement, wish, sight, hands);
        }
        hands.walk(steer(partner::restrain(wish, sight), sight));
    }

    /// The edit that it has come to a blank to make, unless it has opened that one by mistake.
    pub fn edit_for(&self, blank: ThingId) -> Option<Edit> {
        match self.route.as_ref()?.errand {
            Errand { task: Task::Edit(edit), objective, .. } if objective == Objective::Thing(blank) => {
                Some(edit)
            }
            _ => None,
        }
    }

    /// Notices what has changed, and plans again when that is called for.
    fn take_stock(&mut self, sight: &Sight, ways_out: &[Errand]) {
        if self.area != sight.level.name {
            *self = Self { area: sight.level.name.clone(), ..Self::default() };
            self.since_plan = REPLAN;
        }
        if std::mem::replace(&mut self.destination, sight.destination) != sight.destination {
            (self.since_plan, self.idle) = (REPLAN, 0);
        }
        self.since_plan += 1;
        self.idle += 1;
        for event in sight.field.events() {
            match *event {
                Event::EnemyHit { .. } => self.idle = 0,
                // A mechanism that has run down was switched in vain.
                Event::Toggled { thing, on } if sight.level.thing(thing).kind.starts_on() == on => {
                    *self.boredom.entry(Objective::Thing(thing)).or_default() += BOREDOM / 2;
                }
                Event::Hero(_, HeroEvent::Used(thing)) => {
                    self.talked_to.insert(thing);
                    self.since_plan = REPLAN;
                }
                // Whoever has fallen, risen or been moved, the route was made for how things stood before.
                Event::Hero(_, HeroEvent::Revived | HeroEvent::Reeled { .. } | HeroEvent::Swapped { .. }) => {
                    self.since_plan = REPLAN
                }
                Event::Hero(hero, HeroEvent::Died) if hero != sight.hero.id => self.since_plan = REPLAN,
                Event::Toggled { .. }
                | Event::Hero(_, HeroEvent::Collected { .. })
                | Event::EnemyKilled { .. }
                | Event::Hero(_, HeroEvent::StoryReached(_))
                | Event::FightBegan => {
                    (self.since_plan, self.idle) = (REPLAN, 0);
                }
                _ => {}
            }
        }
        if sight.hero.pos.distance(self.milestone) > MELEE {
            (self.idle, self.milestone) = (0, sight.hero.pos);
        }
        // Standing by the other hero is all that there is to that errand.
        if self.route.as_ref().is_some_and(|route| route.errand.task == Task::Join && route.is_walked()) {
            self.idle = 0;
        }
        if let Some(route) = self.route.take_if(|_| self.idle > PATIENCE) {
            *self.boredom.entry(route.errand.objective).or_default() += BOREDOM;
            (self.since_plan, self.idle) = (REPLAN, 0);
        }
        if self.since_plan >= REPLAN && sight.hero.is_on_foot() {
            self.plan(sight, ways_out);
        }
    }

    fn plan(&mut self, sight: &Sight, ways_out: &[Errand]) {
        let current = self.route.as_ref().map(|route| route.errand.objective);
        let at_blanks = if sight.leads { self.answers.errands(sight) } else { Vec::new() };
        let mut errands = errand::all(sight, &self.talked_to, at_blanks);
        errands.extend(ways_out.iter().filter(|_| sight.stage.fight.is_none()));
        partner::share_out(&mut errands, sight);
        self.boredom.remove(&Objective::Partner);
        for errand in &mut errands {
            errand.handicap += self.boredom.get(&errand.objective).copied().unwrap_or_default();
            errand.handicap += if Some(errand.objective) == current { 0 } else { LOYALTY };
        }
        self.route = Route::to_nearest(&errands, sight);
        self.since_plan = 0;
    }

    /// Does what it came for, and returns the way to walk meanwhile.
    fn carry_out(&mut self, errand: Errand, sight: &Sight, reading: bool, hands: &mut Hands) -> Vec2 {
        let hero = sight.hero;
        // Waiting at a blank for a speech to end is no failure to get anywhere.
        if reading && matches!(errand.task, Task::Edit(_)) {
            self.idle = 0;
        }
        match errand.task {
            Task::Strike(tool) => hands.strike(tool, errand.mark(hero.pos) - hero.pos, sight),
            Task::Talk | Task::Edit(_) if !reading && sight.field.usable(hero).is_some() => {
                hands.tap(Action::Confirm)
            }
            Task::Talk | Task::Edit(_) | Task::Enter => {
                return (errand.rect.centre() - hero.pos).clamp_length_max(1.0);
            }
            Task::Fight | Task::Join | Task::Watch => {}
        }
        Vec2::ZERO
    }

    /// Strikes at whatever is in sight, and returns the way to walk: along the route, or round the quarry.
    fn travel(
        &mut self,
        step: Step,
        engagement: Option<Engagement>,
        quarry: Option<EnemyId>,
        sight: &Sight,
        hands: &mut Hands,
    ) -> Vec2 {
        if let Some(engagement) = engagement {
            engagement.strike(sight, hands);
            // A person leaves the aim to the game, until that has hit nothing for a while.
            if !sight.is_experts() && self.idle <= CAUTION {
                hands.aim(Vec2::ZERO);
            }
            let offset = engagement.enemy.pos - sight.hero.pos;
            let approach =
                offset.normalize_or_zero() * (offset.length() - engagement.stand_off(sight)).max(0.0);
            let clear = !sight.stage.hero_body(Gait::Careful).slide(sight.hero.pos, approach).bumped;
            let is_worth_it = engagement.enemy.ward.is_none() || !sight.attention.answers;
            if quarry.is_some() && offset.length() < MELEE && clear && is_worth_it {
                return engagement.footwork(sight);
            }
        }
        match step {
            Step::Walk(direction) => return direction,
            Step::Lost => self.since_plan = REPLAN,
            _ => {}
        }
        Vec2::ZERO
    }

    /// Dodges, and when that is not enough, dashes or raises a guard.
    fn keep_safe(&self, wish: Vec2, sight: &Sight, hands: &mut Hands) -> Vec2 {
        let hero = sight.hero;
        let danger = Danger::around(sight);
        let dodge = danger.dodge(wish);
        let can_dash = hero.form() == Form::Fang && !hero.skills.dash_cooldown.is_running();
        // Held up for long by a hazard that never rests, it goes through.
        if self.idle > CAUTION && wish != Vec2::ZERO && dodge.direction != wish {
            if can_dash {
                hands.tap(Action::Skill1);
            }
            return wish;
        }
        match hero.form() {
            _ if !dodge.cornered || !sight.attention.answers => {}
            Form::Fang if can_dash => {
                hands.tap(Action::Skill1);
                return danger.escape(wish);
            }
            Form::Fang if !hero.skills.emp_cooldown.is_running() => hands.tap(Action::Skill2),
            Form::Fang => {}
            Form::Onimaru => hands.hold(Action::Skill1),
        }
        dodge.direction
    }
}

/// The stick position that gives `wish` without sliding past it or walking into a pit.
fn steer(wish: Vec2, sight: &Sight) -> Vec2 {
    let hero = sight.hero;
    let ground = sight.stage.terrain.ground();
    let is_firm = |direction: Vec2| !ground.at(hero.pos + direction * 2.0 * WALK_SPEED).is_pit();
    let wish =
        [wish, wish.with_x(0.0), wish.with_y(0.0)].into_iter().find(|&way| is_firm(way)).unwrap_or_default();
    if ground.at(hero.pos) != Ground::Ice {
        return wish;
    }
    let wish = wish * 0.7;
    (wish + (wish - hero.velocity / WALK_SPEED) * COUNTERSTEER).clamp_length_max(1.0)
}
