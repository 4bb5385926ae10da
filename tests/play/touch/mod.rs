//! The game played by touch alone, from fingers to the frame on screen.

mod looks;
mod menus;
mod play;
mod tools;

use glam::{IVec2, Vec2};
use glyphbound::field::Hero;
use glyphbound::game::screens::Screen;
use glyphbound::game::{Device, Game, Opening, Play, SceneName, Start};
use glyphbound::input::{Actions, Input};
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::touch::{Touch, TouchButton, TouchPhase, Touches, WheelItem, spokes, spread};
use glyphbound::view::draw_touches;
use image::RgbaImage;

use crate::CONTENT;
use crate::game::front::menu;

const LEFT_THUMB: u64 = 1;
const RIGHT_THUMB: u64 = 2;
/// Every spell and glyph, the leap, and the energy to use them.
const EVERYTHING: &str =
    "blast slash flame bolt splash frost hex decoy shield bounce D E H K O dash_item ultimate l:max";

/// Where an item's button is shown on the screen in front, which must be that variant of `Screen`.
macro_rules! shown {
    ($phone:expr, $variant:ident, $item:expr) => {{
        let front = $phone.game().screen().unwrap();
        let Screen::$variant(screen) = spread(front).unwrap_or_else(|| front.clone()) else {
            panic!("{front:?}")
        };
        screen.menu.buttons.iter().find(|button| button.item == $item).unwrap().rect
    }};
}
use shown;

/// The middle of that.
macro_rules! place {
    ($phone:expr, $variant:ident, $item:expr) => {
        shown!($phone, $variant, $item).centre().as_vec2()
    };
}
use place;

/// Taps an item of the screen in front.
macro_rules! pick {
    ($phone:expr, $variant:ident, $item:expr) => {{
        let at = place!($phone, $variant, $item);
        $phone.tap(at);
    }};
}
use pick;

struct Phone {
    runner: Runner,
    show: Show,
    touches: Touches,
    /// The input of every tick so far.
    inputs: Vec<Input>,
}

impl Phone {
    fn start(opening: Opening, gifts: &str) -> Self {
        let gifts = gifts.split_whitespace().map(|gift| gift.parse().unwrap()).collect();
        let start = Start { opening, gifts, ..Start::default() };
        let runner = Runner::new(CONTENT.clone(), &start, Seat::Player, ProfileStore::default()).unwrap();
        let mut show = Show::new(&runner);
        show.hud.device = Device::Touch;
        let mut phone = Self { runner, show, touches: Touches::default(), inputs: Vec::new() };
        phone.wait(2);
        phone
    }

    fn in_yard(gifts: &str) -> Self {
        Self::start(Opening::Level("yard".into()), gifts)
    }

    fn game(&self) -> &Game {
        self.runner.game()
    }

    fn scene(&self) -> SceneName {
        self.game().scene()
    }

    fn play(&self) -> &Play {
        self.game().play().unwrap()
    }

    fn hero(&self) -> &Hero {
        self.play().field.party.heroes.leader()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let input = self.touches.take(self.runner.game());
            self.inputs.push(input);
            self.runner.tick(input);
            self.show.follow(&self.runner);
        }
        self
    }

    fn feed(&mut self, finger: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.touches.feed(Touch { finger, phase, at });
        self
    }

    fn land(&mut self, finger: u64, at: Vec2) -> &mut Self {
        self.feed(finger, TouchPhase::Landed, at).wait(1)
    }

    fn slide(&mut self, finger: u64, to: Vec2) -> &mut Self {
        self.feed(finger, TouchPhase::Moved, to).wait(1)
    }

    fn lift(&mut self, finger: u64, at: Vec2) -> &mut Self {
        self.feed(finger, TouchPhase::Lifted, at).wait(2)
    }

    fn tap(&mut self, at: Vec2) -> &mut Self {
        self.land(RIGHT_THUMB, at).lift(RIGHT_THUMB, at)
    }

    fn press(&mut self, button: TouchButton) -> &mut Self {
        self.tap(button.centre())
    }

    fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.land(RIGHT_THUMB, from).slide(RIGHT_THUMB, to).lift(RIGHT_THUMB, to)
    }

    fn spoke(&self, item: WheelItem) -> Vec2 {
        spokes(&self.play().field.party).iter().find(|spoke| spoke.item == item).unwrap().centre
    }

    fn pick_from_wheel(&mut self, item: WheelItem) -> &mut Self {
        self.drag(TouchButton::Wheel.centre(), self.spoke(item))
    }

    /// Steers with the stick until the hero is there.
    fn walk_to(&mut self, goal: Vec2) -> &mut Self {
        let base = Vec2::new(100.0, 250.0);
        self.land(LEFT_THUMB, base);
        for _ in 0..600 {
            let way = goal - self.hero().pos;
            if way.length() < 4.0 {
                return self.lift(LEFT_THUMB, base);
            }
            self.slide(LEFT_THUMB, base + way.normalize() * 24.0);
        }
        panic!("the hero is at {}, and not at {goal}", self.hero().pos);
    }

    /// Every action that has been held since the last call.
    fn take_held(&mut self) -> Actions {
        self.inputs.drain(..).fold(Actions::NONE, |all, input| all | input.held)
    }

    fn picture(&mut self) -> RgbaImage {
        let hud = self.show.hud.clone();
        let mut canvas = self.show.draw(&self.runner);
        if hud.device == Device::Touch {
            draw_touches(&mut canvas, &hud, &self.touches, self.runner.game());
        }
        canvas.console().picture()
    }

    /// Draws a frame. With `TOUCH_PICTURES` set to a folder, it is also saved there, to be looked at.
    fn shoot(&mut self, name: &str) -> RgbaImage {
        let picture = self.picture();
        if let Some(folder) = std::env::var_os("TOUCH_PICTURES") {
            picture.save(std::path::Path::new(&folder).join(name).with_extension("png")).unwrap();
        }
        picture
    }
}
