//! Looks, villagers, tunes and effects under names of an artist's own, and a repainted hero.

use glyphbound::input::Action;
use glyphbound::view::music;

use super::*;

const GREEN: [u8; 4] = [1, 254, 3, 255];
const BLUE: [u8; 4] = [1, 2, 254, 255];
const TUNE: &str = "tempo 120\ntrack melody flute\n[a]\nchords: C\nmelody: c4:16\nloop a";

/// A game with a page `enemies/mine`, whose left half is green and whose right half is blue.
fn game(manifest: &str, looks: &str, objects: &[String]) -> Folder {
    let page = RgbaImage::from_fn(128, 48, |x, _| if x < 64 { GREEN } else { BLUE }.into());
    let folder = Folder::of(&format!("start = 'cave'\n{manifest}"));
    let folder = if looks.contains("enemies/mine") {
        folder.with_picture("charset/enemies/mine.png", &page)
    } else {
        folder
    };
    folder.with("charset/looks.toml", looks).with_map(
        "cave",
        &[],
        &[&[point("hero", [320, 172], &[])], objects].concat(),
    )
}

fn tune(sitting: &Sitting) -> String {
    music(&sitting.game, &sitting.content).unwrap().name().to_string()
}

#[test]
fn a_class_has_its_own_look_bullets_and_sounds() {
    let looks =
        "[enemies.gourd]\npage = 'enemies/mine'\nidle = { cell = [0, 0], size = [2, 2] }\nglow = 'fire'
        sounds.fire = 'Ptoo'\n[projectiles]\nseed = { page = 'enemies/mine', cell = [8, 0], glow = 'gold' }";
    let manifest =
        "[enemies.pumpkin]\nlike = 'spitter'\nlook = 'gourd'\nbullets = { look = 'seed', count = 1 }";
    let folder = game(manifest, looks, &[point("pumpkin", [500, 172], &[])]);
    let mut sitting = Sitting::in_cave(&folder.with("levels/tunes/effects.txt", "ptoo noise decay=.1"));
    assert_eq!([GREEN, BLUE].map(|colour| sitting.wait(1).pixels_of(colour)), [256, 0]);
    let is_heard = |sitting: &Sitting| {
        sitting.view.feedback().played.iter().any(|sound| sound.cue.name().as_str() == "ptoo")
    };
    assert!((0..600).any(|_| is_heard(sitting.wait(1))));
    assert_eq!(sitting.wait(20).pixels_of(BLUE), 64);
}

#[test]
fn a_boss_has_its_name_its_epithet_and_its_tune() {
    let entering = |keys: &str| {
        let folder = game(
            &format!("[enemies.old_king]\nboss = true\n{keys}"),
            "",
            &[point("old_king", [500, 172], &[])],
        );
        let mut sitting = Sitting::in_cave(&folder.with("levels/tunes/King.tune", TUNE));
        (sitting.wait(200).picture(), tune(&sitting))
    };
    let (plain, usual) = entering("");
    assert_eq!(
        (entering("name = 'Old King'\nmusic = 'king'"), usual.as_str()),
        ((plain.clone(), "king".into()), "boss")
    );
    assert!(entering("name = 'Tom'").0 != plain && entering("epithet = 'The first'").0 != plain);
}

#[test]
fn a_villager_of_any_name_stands_on_a_map_and_acts_in_a_plot() {
    let looks = "villagers.'Żaneta' = { page = 'enemies/mine', cell = [0, 0], size = [2, 2] }
        enemies.gourd = { page = 'enemies/mine', idle.cell = [8, 0], glow = 'fire' }";
    let villager = point("villager", [100, 100], &[("who", "żaneta"), ("says", "intro")]);
    let intro = "[plot intro]\n> actor Żaneta at 60,0\n> actor gourd at -60,0\n> wait 9";
    let mut sitting = Sitting::new_game(&game("", looks, &[villager]).with("levels/text/a.txt", intro));
    assert_eq!([GREEN, BLUE].map(|colour| sitting.wait(60).pixels_of(colour)), [2 * 256, 64]);
}

#[test]
fn a_lock_boxs_tune_comes_before_its_maps() {
    let locks =
        [area("lock", [0, 0, 340, 344], &[]), area("lock", [340, 0, 300, 344], &[("music", "Night Air")])];
    let folder = Folder::of("start = 'cave'")
        .with_map("cave", &[("music", "día")], &[&locks[..], &[point("hero", [320, 172], &[])]].concat())
        .with("levels/tunes/di\u{301}a.tune", TUNE)
        .with("levels/tunes/night air.tune", TUNE);
    let mut sitting = Sitting::in_cave(&folder);
    assert_eq!(tune(&sitting), "día");
    (0..40).for_each(|_| sitting.step(Input::holding([Action::Right])));
    assert_eq!(tune(&sitting), "night air");
}

#[test]
fn a_maps_style_picks_its_doors_and_its_tune() {
    let cave = |style| {
        let door = area("door", [400, 140, 16, 64], &[("when", "plate")]);
        let objects =
            [point("hero", [320, 172], &[]), point("plate", [200, 172], &[("name", "plate")]), door];
        Folder::of("start = 'cave'").with_map("cave", &[("style", style)], &objects)
    };
    let [mut plain, mut foundry] = ["", " Foundry"].map(|style| Sitting::in_cave(&cave(style)));
    assert_eq!([tune(&plain), tune(&foundry)], ["forest", "foundry"]);
    let door = |sitting: &mut Sitting| {
        image::imageops::crop_imm(&sitting.wait(60).picture(), 400, 156, 16, 64).to_image()
    };
    assert!(door(&mut plain) != door(&mut foundry));
    assert!(cave("fundry").faults().contains("`style` is \"fundry\", but must be one of forest, dungeon"));
}

#[test]
fn a_name_that_nothing_defines_is_reported_where_it_is_used_with_the_nearest() {
    let row = "enemies.ramblr = { page = 'enemies/tells', idle.cell = [0, 0], glow = 'fire'";
    let villager = point("villager", [9, 9], &[("who", "eldr"), ("says", "tutorial.rune")]);
    let cases = [
        (game("enemies.a.look = 'blott'", "", &[]), "cart.toml:2: `enemies.a.look` is \"blott\"", "blot"),
        (game("enemies.a.bullets.look = 'embr'", "", &[]), "cart.toml:2: `enemies.a.bullets.look`", "ember"),
        (
            game("enemies.a = { boss = true, music = 'kilm' }", "", &[]),
            "cart.toml:2: `enemies.a.music`",
            "kiln",
        ),
        (
            game("", &format!("{row}, sounds.fire = 'spitt' }}"), &[]),
            "looks.toml:1: `enemies.ramblr.sounds.fire`",
            "spit",
        ),
        (
            game("", &format!("{row} }}"), &[]),
            "looks.toml:1: `enemies.ramblr` is a row that nothing uses",
            "rambler",
        ),
        (game("", "", &[villager]), "`who` is \"eldr\"", "elder"),
        (game("", "", &[area("lock", [0, 0, 640, 344], &[("music", "lom")])]), "`music` is \"lom\"", "loom"),
        (
            game("", "", &[]).with("levels/text/a.txt", "[plot a]\n> actor fnag at 0,0"),
            "a.txt:1: `a` shows `fnag`",
            "fang",
        ),
    ];
    for (folder, place, nearest) in cases {
        let faults = folder.faults();
        assert!(faults.contains(place) && faults.ends_with(&format!(" is {nearest}\n")), "{place}: {faults}");
    }
}

#[test]
fn nothing_of_the_old_hero_is_left_on_the_field_once_his_two_pages_are_repainted() {
    let (skin, scarf) = ([0xf8, 0xcf, 0xa2, 255], [0xd0, 0x25, 0x46, 255]);
    let repainted = |looks: &str, colour: [u8; 4]| {
        let folder = ["fang", "fang-2"].into_iter().fold(game("", looks, &[]), |folder, name| {
            let file = format!("charset/player/{name}.png");
            let mut page =
                image::open(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap().into_rgba8();
            page.pixels_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| pixel.0 = colour);
            folder.with_picture(&file, &page)
        });
        Sitting::in_cave(&folder)
    };
    let mut sitting = repainted("", GREEN);
    let picture = sitting.wait(20).picture();
    let is_old = |(_, y, pixel): (u32, u32, &image::Rgba<u8>)| y >= 16 && [skin, scarf].contains(&pixel.0);
    assert!(!picture.enumerate_pixels().any(is_old));
    assert!(Sitting::in_cave(&game("", "", &[])).wait(20).picture().enumerate_pixels().any(is_old));

    let built_in = include_str!("../../../charset/looks.toml");
    let bare = built_in.replace("scarf = [[7, 9], [7, 8]]", "scarf = false");
    assert!(repainted(&bare, GREEN).wait(20).pixels_of(GREEN) + 15 < sitting.pixels_of(GREEN));
}
