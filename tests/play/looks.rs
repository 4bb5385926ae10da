//! What a fight looks and sounds like, read from the pixels and the cues.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use glyphbound::assets::{Content, Loader, Source};
use glyphbound::console::{Console, STATUS_HEIGHT};
use glyphbound::field::{Field, FieldAssists, Memory, Shot, ShotSide};
use glyphbound::game::Options;
use glyphbound::input::{Action, Buttons, Input};
use glyphbound::level::{GroundMap, Level, Object, ObjectId, Rect};
use glyphbound::platform::native::Disk;
use glyphbound::rules::{EnemyKind, Gift, Roster, Spell};
use glyphbound::view::canvas::Canvas;
use glyphbound::view::cue::Cue;
use glyphbound::view::field::FieldView;
use glyphbound::view::{Feedback, Rumble};
use image::RgbaImage;
use strum::IntoEnumIterator;

use crate::CONTENT;

/// The middle of a bare map of one screen, on which the camera never moves.
const MIDDLE: Vec2 = Vec2::new(320.0, 172.0);

pub struct Audience {
    pub content: Content,
    pub field: Field,
    view: FieldView,
    buttons: Buttons,
    feedback: Feedback,
}

impl Audience {
    /// The hero faces down, at one enemy of each class given, which stands that far below him.
    pub fn watching(gifts: &[&str], enemies: &[(&str, f32)]) -> Self {
        let place = |(id, &(class, below)): (u32, &(&str, f32))| Object {
            id: ObjectId(id),
            class: class.into(),
            rect: Rect::new(MIDDLE + Vec2::Y * below, Vec2::ZERO),
            ..Object::default()
        };
        let objects: Vec<_> = (1..).zip(enemies).map(place).collect();
        let (level, _) = Level::new("bare", GroundMap::new(IVec2::ZERO, IVec2::new(80, 43)), &objects);
        let field = Field::new(
            Arc::new(level),
            roster(gifts),
            Default::default(),
            &Memory::default(),
            Some(MIDDLE),
            0,
        );
        let (view, buttons, feedback) = Default::default();
        Self { content: CONTENT.clone(), field, view, buttons, feedback }
    }

    pub fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.buttons.update(&Input::holding(actions.iter().copied()));
            self.field.step([&mut self.buttons], FieldAssists::default());
            self.view.observe(&self.field, self.field.events(), &self.content.looks, &mut self.feedback);
        }
        self
    }

    pub fn picture(&mut self, options: Options) -> RgbaImage {
        let mut console = Console::new();
        self.view.draw(&self.field, &self.content, &options, &mut Canvas::new(&mut console, &self.content));
        console.picture()
    }

    /// Every drawn pixel, as an offset from the middle of the map.
    fn drawn(&mut self) -> Vec<Vec2> {
        let picture = self.picture(calm());
        let drawn = picture.enumerate_pixels().filter(|&(_, _, pixel)| pixel != picture.get_pixel(0, 100));
        drawn.map(|(x, y, _)| Vec2::new(x as f32, y as f32 - STATUS_HEIGHT as f32) + 0.5 - MIDDLE).collect()
    }

    pub fn heard(&self) -> Vec<Cue> {
        self.feedback.played.iter().map(|sound| sound.cue).collect()
    }
}

fn roster(gifts: &[&str]) -> Roster {
    let mut roster = Roster::default();
    roster.receive(&gifts.iter().map(|gift| gift.parse().unwrap()).collect::<Vec<Gift>>());
    roster
}

pub fn calm() -> Options {
    Options { shake: 0, flashes: false, ..Options::default() }
}

#[test]
fn the_emps_picture_matches_its_reach() {
    let mut audience = Audience::watching(&[], &[]);
    audience.hold(&[Action::Skill2], 4);
    for _ in 0..3 {
        let reach = audience.hold(&[], 6).field.party.heroes.leader().skills.emp.as_ref().unwrap().radius();
        let drawn = audience.drawn().into_iter().map(Vec2::length).fold(0.0, f32::max);
        assert!((drawn - reach).abs() <= 1.5, "drawn to {drawn}, but reaches {reach}");
    }
}

#[test]
fn a_fully_charged_sabre_is_drawn_all_the_way_round() {
    let mut audience = Audience::watching(&[], &[("dummy", 20.0)]);
    audience.hold(&[Action::Attack], 70).hold(&[], 5);
    let swing = audience.field.party.heroes.leader().arms.swing.clone().unwrap();
    let rim: Vec<_> =
        audience.drawn().into_iter().filter(|at| (at.length() - swing.area.reach).abs() < 2.0).collect();
    for degrees in (0..360).step_by(10) {
        let way = Vec2::from_angle((degrees as f32).to_radians());
        assert!(rim.iter().any(|at| at.angle_to(way).abs() < 0.06), "a gap at {degrees} degrees");
    }
}

#[test]
fn every_spell_looks_different_at_every_rank() {
    let mut films = BTreeSet::new();
    for (spell, rank) in Spell::iter().flat_map(|spell| (0..=3).map(move |rank| (spell, rank))) {
        // Nothing is hit, so a difference cannot come from a damage number. A decoy needs someone to turn to.
        let aside: &[_] = if spell == Spell::Decoy { &[("dummy", -150.0)] } else { &[] };
        let mut audience = Audience::watching(&[&format!("{spell}:{rank}"), "l:max"], aside);
        audience.hold(&[Action::Switch], 1).hold(&[], 20);
        let script: [(&[Action], u32); 4] =
            [(&[Action::Attack], 8), (&[Action::Attack], 60), (&[Action::Left], 10), (&[], 40)];
        let film = script.map(|(actions, ticks)| {
            xxhash_rust::xxh3::xxh3_64(&audience.hold(actions, ticks).picture(calm()))
        });
        assert!(films.insert(film), "{spell} with {rank} upgrades hud like an earlier one");
    }
}

#[test]
fn every_action_has_a_sound_of_its_own() {
    use Action::*;
    let fang =
        [Attack, Skill1, Skill2, Ultimate, Confirm, Switch, NextSpell, Quick, Reflect, Flay, Time, Comet];
    let mut actions = fang.map(|action| (false, "flame".to_owned(), action)).to_vec();
    actions.extend([Skill1, Skill2, Ultimate].map(|action| (true, "onimaru".to_owned(), action)));
    actions.extend(Spell::iter().map(|spell| (true, spell.to_string(), Attack)));
    let mut sounds = Vec::new();
    for (as_onimaru, spell, action) in actions {
        let mut audience =
            Audience::watching(&[&spell, "dash_item", "ultimate", "l:max", "D", "E", "H", "K", "O"], &[]);
        audience.hold(&[Switch], as_onimaru.into()).feedback.clear();
        let heard = audience.hold(&[action], 1).heard();
        assert!(!heard.is_empty() && !heard.contains(&Cue::Refuse), "{action:?} with {spell}: {heard:?}");
        assert!(!sounds.contains(&heard), "{action:?} with {spell} sounds like another action");
        sounds.push(heard);
    }
}

#[test]
fn letting_go_early_cuts_the_sound_of_a_charge() {
    let mut audience = Audience::watching(&[], &[]);
    assert!(audience.hold(&[Action::Attack], 30).heard().contains(&Cue::CannonCharge));
    assert_eq!(audience.feedback.stopped, []);
    assert_eq!(audience.hold(&[], 1).feedback.stopped, [Cue::CannonCharge]);
}

#[test]
fn a_sabre_hit_rumbles_harder_than_a_rifle_hit() {
    let rumble = |distance| -> Rumble {
        Audience::watching(&[], &[("dummy", distance)])
            .hold(&[Action::Attack], 1)
            .hold(&[], 30)
            .feedback
            .rumbles[0]
            .unwrap()
    };
    assert!(rumble(20.0).strength > rumble(100.0).strength);
}

#[test]
fn the_options_turn_off_the_shake_and_the_flash() {
    let mut audience = Audience::watching(&["ultimate"], &[]);
    let corner = |picture: RgbaImage| *picture.get_pixel(20, 40);
    let quiet = corner(audience.hold(&[], 1).picture(calm()));
    audience.hold(&[Action::Ultimate], 1);
    assert_ne!(corner(audience.picture(Options { flashes: true, ..calm() })), quiet);
    assert_eq!(corner(audience.picture(calm())), quiet);
    assert!(audience.picture(Options { shake: 100, ..calm() }) != audience.picture(calm()));
}

#[test]
fn with_flashes_off_a_blast_is_no_ball_of_white() {
    let mut audience = Audience::watching(&["O", "l:max"], &[("dummy", 90.0)]);
    audience.hold(&[Action::Comet], 1);
    assert!((0..60).any(|_| audience.hold(&[], 1).heard().contains(&Cue::CometBurst)));
    let [on, off] = [true, false].map(|flashes| {
        let picture = audience.picture(Options { flashes, ..calm() });
        picture.pixels().filter(|pixel| pixel.0.iter().all(|&level| level > 230)).count()
    });
    assert!(off < on / 2, "{off} white pixels against {on}");
}

#[test]
fn only_a_hit_that_does_damage_lights_an_enemy_up() {
    let lights_up = |spell| {
        let mut audience = Audience::watching(&[spell], &[("dummy", 60.0)]);
        audience.hold(&[Action::Switch], 1).hold(&[Action::Attack], 1);
        audience.picture(Options { flashes: true, ..calm() }) != audience.picture(calm())
    };
    assert!(lights_up("bolt") && !lights_up("frost"));
}

#[test]
fn a_hit_that_glances_off_clinks_and_does_not_light_the_enemy_up() {
    let struck = |class| {
        let mut audience = Audience::watching(&[], &[(class, 30.0)]);
        audience.hold(&[], 1).hold(&[Action::Attack], 1);
        let clinks = audience.heard().contains(&Cue::Clink);
        // The blow is shown once the sabre's wind-up is over.
        audience.hold(&[], 2);
        (clinks, audience.picture(Options { flashes: true, ..calm() }) != audience.picture(calm()))
    };
    assert_eq!([struck("lodestone"), struck("thimble")], [(true, false), (false, true)]);
}

#[test]
fn in_a_crowd_past_the_sprite_limit_every_hero_enemy_and_bullet_is_drawn() {
    // The crowd is low on the screen. Above it, and drawn after it, are the hero and two each of the rest.
    let top_of_screen = |crowd: usize| {
        let dummies = [vec![("dummy", 120.0); crowd], vec![("dummy", -60.0), ("dummy", -100.0)]].concat();
        let mut audience = Audience::watching(&[], &dummies);
        let firer = ShotSide::Foe(audience.field.crowd.iter().next().unwrap().0);
        let bullet = |below| {
            Shot::new(EnemyKind::Spitter.species().bullet(1.0), MIDDLE + Vec2::Y * below, Vec2::X, firer)
        };
        audience.field.shots = [vec![bullet(140.0); crowd], vec![bullet(-30.0), bullet(-130.0)]].concat();
        audience.picture(calm()).rows().take(220).flatten().copied().collect::<Vec<_>>()
    };
    let (alone, crowded) = (top_of_screen(0), top_of_screen(50_001));
    let lost = alone.iter().zip(&crowded).filter(|(alone, crowded)| alone != crowded);
    let is_dark = |pixel: &image::Rgba<u8>| pixel.0[..3].iter().all(|&level| level < 48);
    assert!(alone.iter().filter(|pixel| !is_dark(pixel)).count() > 300);
    assert!(lost.map(|(alone, _)| alone).all(is_dark), "more than shadows were dropped");
}

/// A folder of assets that holds only what is saved to it.
pub struct ArtistsFolder {
    folder: tempfile::TempDir,
    loader: Loader,
}

impl ArtistsFolder {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("charset")).unwrap();
        let loader = Loader::new(Arc::new(Disk), Source { folder: Some(folder.path().into()), map: None });
        Self { folder, loader }
    }

    /// Saves the file, and loads again as the running game does.
    pub fn save(&mut self, looks: &str) -> Result<Content, String> {
        std::fs::write(self.folder.path().join("charset/looks.toml"), looks).unwrap();
        self.loader.load().map(|(content, _)| content).map_err(|problem| problem.to_string())
    }

    /// Saves a page, named as in the looks file, and loads again.
    pub fn paint(&mut self, page: &str, picture: &RgbaImage) -> Content {
        let path = self.folder.path().join(format!("charset/{page}.png"));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        picture.save(path).unwrap();
        self.loader.load().unwrap().0
    }
}

/// A row that makes a dummy a plain white square.
const SQUARE_DUMMY: &str = "[enemies.dummy]
    idle = { page = 'player/solid', cell = [0, 0] }
    glow = 'gold'
    sounds = { arrive = 'hop', wind_up = 'hop', lunge = 'hop', fire = 'hop', death = 'hop' }";

#[test]
fn an_enemy_is_drawn_as_its_row_says_and_the_rest_as_built_in() {
    let mut audience = Audience::watching(&[], &[("dummy", 100.0)]);
    let near_dummy = |at: &Vec2| at.y > 50.0;
    let (_, hero): (Vec<_>, Vec<_>) = audience.drawn().into_iter().partition(near_dummy);
    audience.content = ArtistsFolder::new().save(SQUARE_DUMMY).unwrap();
    let (dummy, rest): (Vec<_>, Vec<_>) = audience.drawn().into_iter().partition(near_dummy);
    assert_eq!((dummy.len(), rest), (8 * 8, hero));
}

#[test]
fn a_spell_sounds_as_its_row_says() {
    let row = "[spells.bolt]
        page = 'player/solid'
        icon.cell = [0, 0]
        emblem.cell = [0, 0]
        glow = 'gold'
        sounds.cast = 'riichi'";
    let mut audience = Audience::watching(&["bolt"], &[]);
    audience.content = ArtistsFolder::new().save(row).unwrap();
    audience.hold(&[Action::Switch], 1).feedback.clear();
    assert_eq!(audience.hold(&[Action::Attack], 1).heard(), [Cue::Riichi]);
}

#[test]
fn a_broken_looks_file_is_refused_until_it_is_mended_and_no_edit_changes_the_digest() {
    let mut artist = ArtistsFolder::new();
    let untouched = artist.loader.load().unwrap().0;
    let error = artist.save(&SQUARE_DUMMY.replace("[0, 0]", "[0, 4]")).err().unwrap();
    assert!(error.contains("looks.toml:2: `enemies.dummy.idle.cell` puts frame 0 off its page"), "{error}");
    let mended = artist.save(SQUARE_DUMMY).unwrap();
    assert!(!Arc::ptr_eq(&untouched.looks, &mended.looks));
    assert_eq!(mended.digest, untouched.digest);
}

#[test]
fn a_row_can_name_a_new_page_as_soon_as_that_is_saved() {
    let mut artist = ArtistsFolder::new();
    let error = artist.save(&SQUARE_DUMMY.replace("player/solid", "enemies/mine")).err().unwrap();
    assert!(error.contains("there is no charset/enemies/mine.png"), "{error}");
    let pages = artist.folder.path().join("charset/enemies");
    std::fs::create_dir(&pages).unwrap();
    RgbaImage::from_pixel(128, 48, [9, 200, 9, 255].into()).save(pages.join("mine.png")).unwrap();
    let mut audience = Audience::watching(&[], &[("dummy", 100.0)]);
    audience.content = artist.loader.load().unwrap().0;
    assert_eq!(audience.picture(calm()).pixels().filter(|pixel| pixel.0 == [9, 200, 9, 255]).count(), 8 * 8);
}
