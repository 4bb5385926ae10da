//! The names of the game's effects and music, as they are spelt in `levels/tunes/`.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::table::TableReader;
use crate::assets::mention::NameKind;
use crate::name::Name;

/// A tune: `Music::Title` is `title.tune`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Music {
    Title,
    Village,
    Forest,
    Dungeon,
    Foundry,
    Loom,
    Boss,
    BigCharger,
    Kiln,
    MothQueen,
    Final,
    Trial,
    Plot,
    Ending,
    UnwrittenForest,
    UnwrittenDungeon,
    UnwrittenFoundry,
    UnwrittenLoom,
    Margin,
    /// One that an artist has added. If there is no such file, it is silence.
    #[strum(disabled)]
    Own(Name),
}

impl Music {
    pub fn named(name: Name) -> Self {
        name.as_str().parse().unwrap_or(Self::Own(name))
    }

    pub fn name(self) -> Name {
        if let Self::Own(name) = self { name } else { built_in(self.into()) }
    }
}

fn built_in(name: &str) -> Name {
    name.parse().expect("every built-in sound has a short name")
}

/// An effect: `Cue::SabreCharge` is `sabre_charge` in `effects.txt`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Cue {
    // Fang's weapons. A charge is long, and is stopped when the button is let go.
    Sabre,
    SabreCharge,
    SabreSpin,
    Deflect,
    Rifle,
    CannonCharge,
    ChargeFull,
    Cannon,
    Explosion,
    // Skills and ultimates
    Switch,
    Dash,
    Emp,
    GuardRaise,
    GuardBlock,
    GuardBreak,
    EnergyBlast,
    SkillReady,
    UltimateReady,
    FangUltimate,
    UltimateStrike,
    OniUltimate,
    Barrage,
    // Two players
    Join,
    Part,
    Swap,
    ReelIn,
    Taut,
    Knotted,
    Sewn,
    Revive,
    // Glyphs
    Quick,
    Reflect,
    Flay,
    TimeDistortion,
    TimeResume,
    Comet,
    CometBurst,
    // Spells
    Blast,
    SpellCharge,
    ChargedBlast,
    Slash,
    Flame,
    Bolt,
    Splash,
    Frost,
    Gust,
    Hex,
    Decoy,
    Shield,
    Bounce,
    Ricochet,
    // Words
    WordFlame,
    WordFrost,
    WordBolt,
    WordSplash,
    WordPush,
    WordPull,
    WordShout,
    WordDetonate,
    WordErase,
    WordSip,
    WordBlades,
    WordDouble,
    WordSlow,
    WordStop,
    WordLetters,
    WordUnderline,
    WordStopBurst,
    WordAnd,
    WordLater,
    WordFed,
    WordPaid,
    WordThreat,
    WordSilenced,
    WordRestored,
    WordFound,
    TileLift,
    TileSet,
    SentenceMade,
    // Statuses and reactions
    Ignite,
    Steam,
    Freeze,
    Shatter,
    Shock,
    Stun,
    Curse,
    // Blows
    Hit,
    HeavyHit,
    Clink,
    WallHit,
    Kill,
    Launch,
    // The hero
    Hurt,
    LowHealth,
    Death,
    Respawn,
    Leap,
    Land,
    Fall,
    Wade,
    Refuse,
    // Finds
    Gem,
    Soul,
    Heart,
    LargePickup,
    Rune,
    Treasure,
    Secret,
    LevelUp,
    Upgrade,
    // Enemies
    Tell,
    EnemyShot,
    EnemyVolley,
    EnemySpawn,
    Spit,
    Burrow,
    Erupt,
    Flutter,
    Rush,
    Slam,
    Hop,
    Split,
    Stitch,
    Thread,
    Shears,
    BossRoar,
    BossPhase,
    BossDeath,
    // The bosses
    Snort,
    Stampede,
    Chips,
    Footfall,
    Rumble,
    Topple,
    Stoke,
    Furnace,
    Whistle,
    WingBeat,
    Scales,
    Shriek,
    Hatch,
    Nib,
    Keystroke,
    Knell,
    InkFlood,
    Wrench,
    // The foundry's enemies
    Boil,
    Slop,
    Crockery,
    Inhale,
    FireBreath,
    Deflate,
    Hum,
    Filings,
    Scrap,
    Rattle,
    Clack,
    // The Loom's enemies
    Ratchet,
    Spring,
    Reel,
    Twang,
    Unravel,
    Creak,
    Creep,
    Mimic,
    InkCut,
    InkShot,
    // Hazards
    LaserUnfold,
    Laser,
    FloorGlow,
    FloorBurn,
    // Doors, mechanisms and breakables
    Door,
    Seal,
    FightWon,
    Bridge,
    Plate,
    Brazier,
    Coil,
    Vane,
    TimerTick,
    Revert,
    Pot,
    Crate,
    Crumble,
    Waystone,
    Travel,
    // Menus and text
    MenuMove,
    MenuConfirm,
    MenuBack,
    Pause,
    NextSpell,
    Tutorial,
    Page,
    Text,
    TextFang,
    TextOnimaru,
    // The Oni Trial
    TrialStart,
    Jump,
    FastFall,
    ChargeOne,
    ChargeTwo,
    ChargeThree,
    Strike,
    PerfectStrike,
    Yaku,
    Riichi,
    RiichiEnd,
    ExtraLife,
    OniDefeated,
    TrialWon,
    TrialLost,
    Rewind,
    Unpick,
    Snag,
    /// One that an artist has added.
    #[strum(disabled)]
    Own(Name),
}

impl Cue {
    pub fn named(name: Name) -> Self {
        name.as_str().parse().unwrap_or(Self::Own(name))
    }

    pub fn name(self) -> Name {
        if let Self::Own(name) = self { name } else { built_in(self.into()) }
    }

    /// Reads the sound that `table` must name under `key`.
    pub(super) fn read(table: &mut TableReader, key: &str) -> Self {
        Self::read_optional(table.require(key), key).unwrap_or(Self::Refuse)
    }

    pub(super) fn read_optional(table: &mut TableReader, key: &str) -> Option<Self> {
        table.mention(key, NameKind::Effect).map(Self::named)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::IntoEnumIterator;

    use super::*;
    use crate::sound::Library;

    #[test]
    fn the_files_hold_every_cue_and_tune() {
        let library = Library::shipped();
        let cues: BTreeSet<&str> = Cue::iter().map(Into::into).collect();
        assert_eq!(cues, library.effect_names().collect());
        let music: BTreeSet<&str> = Music::iter().map(Into::into).collect();
        assert_eq!(music, library.tune_names().collect());
    }
}
