//! How a language's files are laid over the English.

use glyphbound::assets::story::SpeechWords;
use glyphbound::assets::{Content, LanguageCode};
use glyphbound::rules::Spell;

use crate::{ENGLISH, Folder, spanish};

fn speeches<'a>(content: &'a Content, id: &str) -> &'a [SpeechWords] {
    &content.story.get(id).unwrap().speeches
}

fn speaker<'a>(content: &'a Content, id: &str) -> &'a str {
    speeches(content, id)[0].speaker.as_deref().unwrap()
}

#[test]
fn spanish_lacks_no_line_and_has_no_fault() {
    let spanish = spanish();
    assert_eq!((spanish.untranslated(), spanish.language_problems()), (&[][..], &[][..]));
    assert_eq!(
        (speaker(&spanish, "forest.elder"), spanish.wording.spell(Spell::Flame)),
        ("Anciano", "Llama")
    );
    assert_eq!(spanish.wording.title("Hemside"), "Dobladillo");
}

#[test]
fn the_spanish_credits_name_the_same_libraries_as_the_english() {
    let libraries = |text: &'static str| {
        let lines = text.lines().skip_while(|line| !line.contains(" Tiled")).skip(1);
        lines.take_while(|line| line.contains(',') || !line.contains(' ')).collect::<Vec<_>>()
    };
    let english = libraries(include_str!("../../levels/text/story.txt"));
    assert!(english.len() > 5);
    assert_eq!(libraries(include_str!("../../levels/text/es/story.txt")), english);
}

#[test]
fn a_line_that_a_language_lacks_is_shown_in_english_and_counted() {
    let folder = Folder::with([
        ("pt_BR/language.ftl", "\u{feff}language-name = Português\r\n"),
        ("pt_BR/any.ftl", "spell-flame = Chama\n"),
        ("pt_BR/any.txt", "[dialogue forest.elder]\nVelho da aldeia: Vá para o leste.\n"),
    ]);
    let content = folder.in_language("pt-br");
    assert_eq!(content.languages.name(&content.language), "Português");
    assert_eq!([Spell::Flame, Spell::Bolt].map(|spell| content.wording.spell(spell)), ["Chama", "Bolt"]);
    assert_eq!(content.wording.spell_ranks(Spell::Flame), ENGLISH.wording.spell_ranks(Spell::Flame));
    assert_eq!(
        [speaker(&content, "forest.elder"), speaker(&content, "forest.child")],
        ["Velho da aldeia", "Child"]
    );
    let lacks = |name: &str| content.untranslated().iter().any(|missing| missing == name);
    assert_eq!(
        ["forest.child", "spell-bolt", "forest.elder", "spell-flame"].map(lacks),
        [true, true, false, false]
    );
    assert_eq!(content.languages.nearest(&LanguageCode::new("pt_PT.UTF-8")), Some(content.language.clone()));
}

#[test]
fn a_translation_cannot_change_the_script() {
    let texts = "[dialogue forest.elder]\nA: Un.\nB: Deux.\n[note forest.child]\nA: Un.\n[dialogue new]\nA: Un.\n\
        [note forest.blank_rose]\nSans trou.\n[bark bark.rambler]\n> timed 9\nFang : Vite !\n";
    let content =
        Folder::with([("fr/a.txt", texts), ("fr/a.ftl", "level = Rang { $rank }\n")]).in_language("fr");
    assert_eq!(content.digest, ENGLISH.digest);
    for id in ["forest.elder", "forest.child", "forest.blank_rose"] {
        assert_eq!(speeches(&content, id), speeches(&ENGLISH, id));
    }
    assert_ne!(speeches(&content, "bark.rambler"), speeches(&ENGLISH, "bark.rambler"));
    let problems: Vec<_> = content.language_problems().iter().map(ToString::to_string).collect();
    let expected = [
        "a.txt:8: `forest.blank_rose` must have ___ once",
        "a.txt:4: `forest.child` is a dialogue in English",
        "a.txt:1: `forest.elder` must have as many speeches as the English, which has 1, but it has 2",
        "a.txt:6: `new` is not a text that the game has",
        "a.ftl:1: `level`",
    ];
    for words in expected {
        assert!(problems.iter().any(|problem| problem.contains(words)), "{problems:#?}");
    }
}

#[test]
fn a_folders_own_english_outranks_the_built_in_spanish_and_its_own_spanish_outranks_both() {
    let exported = include_str!("../../levels/text/es/forest.txt").replace("Sastre:", "Modista:");
    let content = Folder::with([
        ("mine.txt", "[dialogue forest.elder]\nMayor: Go.\n[dialogue forest.sign_east]\nPost: East.\n"),
        ("mine.ftl", "spell-flame = Ember\nspell-bolt = Spark\n"),
        ("es/forest.txt", &exported),
        ("es/mine.txt", "[dialogue forest.sign_east]\nPoste: Este.\n"),
        ("es/mine.ftl", "spell-bolt = Chispa\n"),
    ])
    .in_language("es");
    let ids = ["forest.elder", "forest.sign_east", "forest.weaver", "forest.child"];
    assert_eq!(ids.map(|id| speaker(&content, id)), ["Mayor", "Poste", "Modista", "Niña"]);
    let spells = [Spell::Flame, Spell::Bolt, Spell::Frost];
    assert_eq!(spells.map(|spell| content.wording.spell(spell)), ["Ember", "Chispa", "Escarcha"]);
    assert_eq!(content.language_problems(), []);
}

#[test]
fn a_language_is_not_read_until_it_is_wanted() {
    let folder = Folder::with([("fr/a.ftl", "spell-flame = Feu\n")]);
    let (english, _) = folder.load();
    folder.write("levels/text/fr/a.ftl", "spell-flame = Flamme\n");
    assert_eq!(english.in_language(&LanguageCode::new("fr")).wording.spell(Spell::Flame), "Flamme");
}
