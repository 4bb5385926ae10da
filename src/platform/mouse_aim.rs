//! Makes an aim stick of the mouse. The game and its recordings see only that stick.

use glam::{IVec2, Vec2};

use crate::console::STATUS_HEIGHT;
use crate::field::{Field, HeroId};
use crate::input::Stick;
use crate::rules::SECOND;

/// The ticks for which the mouse must lie still, with no button down, before the heroes aim by themselves again.
const RESTING_TICKS: u32 = 2 * SECOND;
/// Nearer to the hero than this many pixels, the pointer shows no direction, and the last one holds.
const DEAD_ZONE: f32 = 4.0;

#[derive(Default)]
pub struct MouseAim {
    /// Where the pointer was last seen in the viewport. It stays there while the mouse is beyond the picture.
    pointer: Option<IVec2>,
    /// The ticks until the mouse counts as resting.
    ticks_left: u32,
    stick: Stick,
}

impl MouseAim {
    /// Follows one tick. `field` is the one that the mouse may aim in, if there is any, for the hero in `seat`.
    pub fn follow(&mut self, pointer: Option<IVec2>, is_pressed: bool, field: Option<&Field>, seat: HeroId) {
        let has_moved = self.pointer.zip(pointer).is_some_and(|(before, now)| before != now);
        self.pointer = pointer.or(self.pointer);
        let Some((field, pointer)) = field.zip(self.pointer) else { return self.let_go() };
        self.ticks_left =
            if has_moved || is_pressed { RESTING_TICKS } else { self.ticks_left.saturating_sub(1) };
        let target = pointer - IVec2::Y * STATUS_HEIGHT + field.stage.camera.corner();
        let Some(hero) = field.party.heroes.get(seat) else { return self.let_go() };
        let offset: Vec2 = target.as_vec2() - hero.pos;
        if self.ticks_left == 0 {
            self.let_go();
        } else if offset.length() > DEAD_ZONE {
            self.stick = offset.normalize().into();
        }
    }

    /// Gives the aim back to the game at once.
    pub fn let_go(&mut self) {
        (self.ticks_left, self.stick) = (0, Stick::CENTRED);
    }

    /// The way from the hero to the pointer, or centred while the mouse rests.
    pub fn stick(&self) -> Stick {
        self.stick
    }

    /// Where in the viewport the mouse is aiming, and the ticks until it counts as resting.
    pub fn sight(&self) -> Option<(IVec2, u32)> {
        self.pointer.filter(|_| self.ticks_left > 0).map(|pointer| (pointer, self.ticks_left))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::assets::Content;
    use crate::game::{Game, Opening, Start};

    /// A field, and where its hero is in the viewport.
    fn yard() -> (Field, IVec2) {
        let start = Start { opening: Opening::Level("yard".into()), ..Start::default() };
        let game = Game::new(Arc::clone(&Content::built_in().world), &start).unwrap();
        let field = game.play().unwrap().field.clone();
        let hero = field.party.heroes.leader().pos.as_ivec2() - field.stage.camera.corner();
        (field, hero + IVec2::Y * STATUS_HEIGHT)
    }

    #[test]
    fn the_mouse_aims_from_when_it_moves_until_it_has_rested_for_two_seconds() {
        let ((field, hero), mut mouse) = (yard(), MouseAim::default());
        let mut follow = |offset: IVec2, is_pressed, ticks| {
            (0..ticks)
                .for_each(|_| mouse.follow(Some(hero + offset), is_pressed, Some(&field), HeroId::LEADER));
            mouse.stick()
        };
        let (up, left) = (IVec2::NEG_Y * 100, IVec2::NEG_X * 100);
        assert_eq!(follow(up, false, 5), Stick::CENTRED, "the window only opened under it");
        assert_eq!(follow(left, false, 120), Stick { x: -100, y: 0 });
        assert_eq!(follow(left, false, 1), Stick::CENTRED);
        assert_eq!(follow(left, true, 500), Stick { x: -100, y: 0 }, "a held button is no rest");
        assert_eq!(follow(IVec2::X, false, 1), Stick { x: -100, y: 0 }, "over the hero, the aim holds");
    }

    #[test]
    fn moving_the_mouse_in_a_menu_does_not_take_the_aim() {
        let ((field, hero), mut mouse) = (yard(), MouseAim::default());
        (0..10).for_each(|step| mouse.follow(Some(hero + step * 9), true, None, HeroId::LEADER));
        mouse.follow(Some(hero + 81), false, Some(&field), HeroId::LEADER);
        assert_eq!((mouse.stick(), mouse.sight()), (Stick::CENTRED, None));
    }
}
