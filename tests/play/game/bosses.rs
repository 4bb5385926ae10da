//! Bosses, as the game round the field treats them.

use glyphbound::game::SceneName;

use super::{Player, START, east, object, patch};

#[test]
fn a_bosss_entrance_is_much_shorter_once_he_has_beaten_the_heroes() {
    let room = [patch("fight", START, &[]), object("big_charger", east(100.0), &[])];
    let mut player = Player::among(&room, "", &["health:1"]);
    let entrance = |player: &mut Player| {
        player.hold_until(&[], |player| player.play().field.boss_scene().is_some());
        player.hold_until(&[], |player| player.play().field.boss_scene().is_none())
    };
    let first = entrance(&mut player);
    player.reach(&[], SceneName::Death);
    assert!(2 * entrance(&mut player) < first);
}
