//! What the trial looks and sounds like, read from the pixels and the cues.

use glyphbound::assets::looks::palette;
use glyphbound::bot::Bot;
use glyphbound::console::{Console, Rgb};
use glyphbound::view::cue::{Cue, Music};
use glyphbound::view::{self, Hud, View};
use image::RgbaImage;

use super::*;

struct Audience {
    game: Game,
    view: View,
    bot: Bot,
    heard: Vec<Cue>,
}

impl Audience {
    fn new() -> Self {
        Self { game: full_trial(1), view: View::new(), bot: Bot::default(), heard: Vec::new() }
    }

    fn step(&mut self, input: Input) {
        self.game.step(&[input]);
        self.view.observe(&self.game, &CONTENT);
        self.heard.extend(self.view.feedback().played.iter().map(|sound| sound.cue));
    }

    fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.step(Input::holding(actions.iter().copied())));
        self
    }

    fn watch_the_bot_until(&mut self, done: impl Fn(&Duel) -> bool) -> &mut Self {
        while !done(self.duel()) {
            assert!(!self.game.is_over());
            let input = self.bot.input(&self.game, &CONTENT.story);
            self.step(input);
        }
        self
    }

    fn duel(&self) -> &Duel {
        &self.game.trial().unwrap().duel
    }

    fn picture(&mut self, hud: &Hud) -> RgbaImage {
        let mut console = Console::new();
        self.view.draw(&self.game, &CONTENT, hud, &mut console);
        console.picture()
    }

    /// How many pixels have that colour, in a part of the screen.
    fn count(&mut self, colour: Rgb, is_inside: impl Fn(f32, f32) -> bool) -> usize {
        let picture = self.picture(&Hud::default());
        let coloured =
            picture.enumerate_pixels().filter(|(.., pixel)| pixel.0[..3] == [colour.0, colour.1, colour.2]);
        coloured.filter(|&(x, y, _)| is_inside(x as f32, y as f32)).count()
    }
}

fn has_struck_perfectly(duel: &Duel) -> bool {
    duel.tally.last_hit.as_ref().is_some_and(Hit::is_perfect)
}

#[test]
fn each_level_of_the_charge_is_shown_on_the_hero_and_heard() {
    let mut audience = Audience::new();
    let feet = audience.duel().hero.body.feet;
    let about_him = |x: f32, y: f32| (x - feet.x).abs() < 44.0 && (feet.y - 72.0..feet.y).contains(&y);
    audience.hold(&[Attack], 1);
    for (ticks, colour, cue) in [
        (14, palette::PSI, Cue::ChargeOne),
        (20, palette::AMBER, Cue::ChargeTwo),
        (14, palette::GOLD, Cue::ChargeThree),
    ] {
        let before = audience.count(colour, about_him);
        assert!(!audience.heard.contains(&cue));
        assert!(audience.hold(&[Attack], ticks).count(colour, about_him) > before + 30, "{cue:?}");
        assert!(audience.heard.contains(&cue));
    }
}

#[test]
fn an_announced_attack_is_shown_in_pink_and_heard() {
    let mut audience = Audience::new();
    let on_stage = |_, y: f32| (120.0..310.0).contains(&y);
    assert_eq!(audience.hold(&[], 99).count(palette::HEX_PINK, on_stage), 0);
    while !audience.duel().oni.is_attacking() {
        audience.hold(&[], 1);
    }
    assert!(audience.hold(&[], 10).count(palette::HEX_PINK, on_stage) > 200);
    assert!(audience.heard.contains(&Cue::Tell));
}

#[test]
fn the_yaku_are_named_one_by_one_as_a_hit_lands() {
    let mut audience = Audience::new();
    audience.watch_the_bot_until(|duel| duel.tally.last_hit.is_some());
    let yaku = audience.duel().tally.last_hit.as_ref().unwrap().yaku.len();
    let in_the_list = |x: f32, y: f32| (20.0..90.0).contains(&y) && (x - 320.0).abs() > 140.0;
    let first = audience.count(palette::WHITE, in_the_list);
    assert!(yaku > 1 && audience.hold(&[], 40).count(palette::WHITE, in_the_list) > first + 50);
    assert_eq!(audience.heard.iter().filter(|&&cue| cue == Cue::Yaku).count(), yaku - 1);
}

#[test]
fn an_airborne_level_3_in_riichi_takes_over_the_screen_and_less_brightly_without_flashes() {
    let mut audience = Audience::new();
    let before = audience.watch_the_bot_until(|duel| duel.tally.in_riichi()).picture(&Hud::default());
    let bright = audience.watch_the_bot_until(has_struck_perfectly).hold(&[], 20).picture(&Hud::default());
    let changed = before.pixels().zip(bright.pixels()).filter(|(old, new)| old != new).count();
    assert!(changed > 640 * 360 * 3 / 4 && audience.heard.contains(&Cue::PerfectStrike));

    let mut calm = Hud::default();
    calm.options.flashes = false;
    let light = |picture: &RgbaImage| picture.pixels().map(|pixel| u64::from(pixel[0])).sum::<u64>();
    assert!(light(&audience.picture(&calm)) < light(&bright) * 3 / 4);
}

#[test]
fn the_trial_has_its_own_tune_and_sounds_and_ends_on_a_fanfare() {
    let mut audience = Audience::new();
    assert_eq!(view::music(&audience.hold(&[], 1).game, &CONTENT), Some(Music::Trial));
    audience.watch_the_bot_until(|duel| duel.outcome.is_some());
    assert_eq!((view::music(&audience.game, &CONTENT), audience.heard.last()), (None, Some(&Cue::TrialWon)));
    for cue in [Cue::TrialStart, Cue::Jump, Cue::Strike, Cue::HeavyHit, Cue::Riichi, Cue::ExtraLife] {
        assert!(audience.heard.contains(&cue), "{cue:?}");
    }
    assert_eq!(audience.heard.iter().filter(|&&cue| cue == Cue::OniDefeated).count(), 5);
}
