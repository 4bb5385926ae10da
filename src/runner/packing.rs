//! Makes a cartridge: the bot plays the game for its label, and its files follow the picture.

use std::path::Path;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgba, RgbaImage, imageops};

use crate::assets::cartridge::{self, GameFiles, SCALE, SCREEN};
use crate::assets::{self, Content};
use crate::bot::Bot;
use crate::console::crt::Crt;
use crate::console::{Console, Rect, STATUS_HEIGHT, VIEWPORT};
use crate::field::{Activity, Field};
use crate::game::{CannotStart, Game, Start};
use crate::problem::Problem;
use crate::rules::SECOND;
use crate::view::{self, Hud, View};

/// How long the bot plays in search of a good picture, in ticks.
const AUDITION_TICKS: u32 = 90 * SECOND;
/// A moment is only as lively as the dullest of this many ticks up to it, so that a wave that has just come in is no
/// longer behind its rifts.
const STEADY_TICKS: usize = 30;
/// How near to the heroes something must be to count as in the picture, in pixels each way.
const REACH: Vec2 = Vec2::new(120.0, 72.0);

/// The cartridge of a game that is these files over the built-in ones. `name` is what messages call it, and its title
/// if it has none. The same files always give the same bytes.
pub fn pack(name: &Path, files: &GameFiles) -> Result<Vec<u8>, Problem> {
    if files.is_empty() {
        return Err(Problem::in_file(
            name,
            "nothing in it differs from Glyphbound, so there is nothing to pack",
        ));
    }
    let content = cartridge::load_zip(name, cartridge::append_zip(Vec::new(), files))?;
    let title = content.manifest.title.clone().unwrap_or_else(|| assets::map_name(name));
    let mut shell = cartridge::shell_among(files);
    view::letter_cartridge(&mut shell, &title, &content);

    let snapshot = snapshot(&content).map_err(|error| Problem::in_file(name, error))?;
    let mut picture = RgbaImage::new(shell.width() * SCALE as u32, shell.height() * SCALE as u32);
    let corner = (SCREEN.min * SCALE).as_i64vec2();
    imageops::replace(&mut picture, &Crt::default().apply(&snapshot, SCALE as u32), corner.x, corner.y);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        *pixel = laid_over(shell[(x / SCALE as u32, y / SCALE as u32)], *pixel);
    }
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder).expect("memory can be written");
    Ok(cartridge::append_zip(png, files))
}

/// `under` is wholly opaque or wholly clear.
fn laid_over(over: Rgba<u8>, under: Rgba<u8>) -> Rgba<u8> {
    let alpha = u32::from(over[3]);
    let mix = |at: usize| ((u32::from(over[at]) * alpha + u32::from(under[at]) * (255 - alpha)) / 255) as u8;
    if under[3] == 0 { over } else { [mix(0), mix(1), mix(2), u8::MAX].into() }
}

/// What is round the heroes at the liveliest moment of the game's beginning, as large as the label's screen.
fn snapshot(content: &Content) -> Result<RgbaImage, CannotStart> {
    let mut game = Game::new(Arc::clone(&content.world), &Start::default())?;
    let (mut view, mut bot) = (View::new(), Bot::default());
    let mut best = (None, game.clone(), view.clone());
    let mut recent = [None; STEADY_TICKS];
    for tick in 0..AUDITION_TICKS as usize {
        if game.is_won() {
            break;
        }
        game.step(&[bot.input(&game, &content.story)]);
        view.observe(&game, content);
        let in_plain_sight = game.running_field().filter(|play| play.darkness() == 0.0);
        recent[tick % STEADY_TICKS] = in_plain_sight.map(|play| liveliness(&play.field));
        let liveliness = recent.into_iter().min().flatten();
        if liveliness > best.0 {
            best = (liveliness, game.clone(), view.clone());
        }
    }
    let ((_, game, mut view), mut console) = (best, Console::new());
    let canvas = view.draw_bare(&game, content, &Hud::default(), &mut console);
    let middle = game.play().map_or(VIEWPORT / 2, |play| canvas.to_viewport(middle_of(&play.field)));
    // A sealed fight dims the scenery, and the picture is small.
    console.framebuffer_mut().dim(0.0);
    let size = SCREEN.size();
    let top_left = IVec2::new(0, STATUS_HEIGHT);
    let part = Rect::at((middle - size / 2).clamp(top_left, VIEWPORT - size), size);
    Ok(view::part_of(&console.picture(), part))
}

/// Where the enemies that are near the heroes stand.
fn foes(field: &Field) -> impl Iterator<Item = Vec2> {
    let standing = field.crowd.active().map(|(_, enemy)| enemy).filter(|enemy| {
        enemy.is_tangible() && matches!(enemy.activity(), Activity::Moving | Activity::Attacking)
    });
    standing.map(|enemy| enemy.pos).filter(|&pos| is_near(field, pos))
}

fn is_near(field: &Field, pos: Vec2) -> bool {
    (pos - field.party.heroes.centre()).abs().cmplt(REACH).all()
}

fn liveliness(field: &Field) -> usize {
    const MOST_SHOTS: usize = 6;
    let shots = field.shots.iter().filter(|shot| is_near(field, shot.pos)).count();
    3 * foes(field).count() + shots.min(MOST_SHOTS)
}

/// The middle of the box that holds the heroes and their foes.
fn middle_of(field: &Field) -> Vec2 {
    let heroes = field.party.heroes.centre();
    let (min, max) = foes(field).fold((heroes, heroes), |(min, max), pos| (min.min(pos), max.max(pos)));
    min.midpoint(max)
}
