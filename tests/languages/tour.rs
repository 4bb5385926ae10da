//! Plays games, walks through their menus, and notes each text that is out of its place.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::{env, fs};

use glam::IVec2;
use glyphbound::assets::Content;
use glyphbound::bot::Bot;
use glyphbound::console::{Console, Rect, VIEWPORT};
use glyphbound::field::HeroId;
use glyphbound::game::{Device, Game, Start, World};
use glyphbound::input::{Action, Input, Pointer};
use glyphbound::view::canvas::{Canvas, WrittenLine};
use glyphbound::view::{Hud, View};

const SCREEN: Rect = Rect::at(IVec2::ZERO, VIEWPORT);
/// The ticks in which every screen has finished arriving.
const SETTLING: u32 = 60;
const PATIENCE: u32 = 30_000;

/// A game that is being watched.
#[derive(Clone)]
pub struct Visit<'a> {
    pub game: Game,
    view: View,
    content: &'a Content,
}

impl Visit<'_> {
    pub fn step(&mut self, input: Input) -> &mut Self {
        self.game.step(&[input]);
        self.view.observe(&self.game, self.content);
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).fold(self, |visit, _| visit.step(Input::default()))
    }

    pub fn tap(&mut self, action: Action) -> &mut Self {
        self.step(Input::holding([action])).wait(1)
    }

    #[track_caller]
    pub fn until(
        &mut self,
        mut input: impl FnMut(&Game) -> Input,
        done: impl Fn(&Game) -> bool,
    ) -> &mut Self {
        let is_done = (0..PATIENCE).any(|_| done(&self.game) || done(&self.step(input(&self.game)).game));
        assert!(is_done, "still waiting, in {:?}", self.game.scene());
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Game) -> bool) -> &mut Self {
        self.until(|_| Input::default(), done)
    }

    #[track_caller]
    pub fn let_bot_play_until(&mut self, done: impl Fn(&Game) -> bool) -> &mut Self {
        let (mut bot, story) = (Bot::default(), &self.content.story);
        self.until(|game| bot.input(game, story), done)
    }

    /// The same for a party of two.
    #[track_caller]
    pub fn let_bots_play_until(&mut self, done: impl Fn(&Game) -> bool) -> &mut Self {
        let mut bots = HeroId::ALL.map(|seat| Bot::default().seated(seat));
        for _ in 0..PATIENCE {
            if done(&self.game) {
                return self;
            }
            let inputs = bots.each_mut().map(|bot| bot.input(&self.game, &self.content.story));
            self.game.step(&inputs);
            self.view.observe(&self.game, self.content);
        }
        panic!("still waiting, in {:?}", self.game.scene());
    }

    /// The lines of text in the frame.
    pub fn written(&mut self, hud: &Hud) -> Vec<WrittenLine> {
        self.view.draw(&self.game, self.content, hud, &mut Console::new()).written().to_vec()
    }

    fn point(&mut self, at: IVec2, click: Option<Action>) -> &mut Self {
        let pointer = Some(Pointer { x: at.x as i16, y: at.y as i16 });
        self.step(Input { pointer, ..Input::holding(click) })
    }

    fn screen(&self) -> Option<&'static str> {
        self.game.screen().map(Into::into)
    }
}

pub struct Tour<'a> {
    content: &'a Content,
    pub hud: Hud,
    console: Console,
    /// The names of the screens that have been seen.
    pub screens: BTreeSet<&'static str>,
    pub faults: BTreeSet<String>,
    /// The texts that were set more tightly than usual.
    pub squeezed: BTreeSet<String>,
    frames: usize,
}

impl<'a> Tour<'a> {
    pub fn of(content: &'a Content) -> Self {
        let (hud, console, screens, faults, squeezed, frames) = Default::default();
        Self { content, hud, console, screens, faults, squeezed, frames }
    }

    pub fn start(&self, world: &Arc<World>, start: &Start) -> Visit<'a> {
        Visit { game: Game::new(Arc::clone(world), start).unwrap(), view: View::new(), content: self.content }
    }

    /// Looks at the frame as each device has it.
    pub fn look(&mut self, name: &str, visit: &mut Visit) {
        for device in [Device::Pad, Device::Touch, Device::Keyboard] {
            self.hud.device = device;
            self.judge(name, visit, device == Device::Keyboard, SCREEN);
        }
    }

    /// Looks at a frame whose words roll in and out of the screen, and judges those in the middle.
    pub fn look_at_roll(&mut self, name: &str, visit: &mut Visit) {
        self.judge(name, visit, true, Rect::new(0, 16, VIEWPORT.x, VIEWPORT.y - 64));
    }

    /// Looks at the screen in front with the cursor on each button, and likewise at every screen that it leads to.
    pub fn explore(&mut self, name: &str, visit: &mut Visit) {
        self.explore_unseen(name, visit.wait(SETTLING), &mut BTreeSet::new());
    }

    fn explore_unseen(&mut self, name: &str, visit: &mut Visit, seen: &mut BTreeSet<(&str, &str, usize)>) {
        let screen = visit.screen().unwrap_or_else(|| panic!("{name}: no screen is open"));
        let frame = format!("{name}-{screen}");
        self.screens.insert(screen);
        self.look(&frame, visit);
        for target in visit.game.screen().unwrap().targets() {
            let mut visit = visit.clone();
            self.judge(&frame, visit.point(target.centre(), None), false, SCREEN);
            visit.point(target.centre(), Some(Action::Click)).point(target.centre(), None);
            let Some(next) = visit.game.screen() else { continue };
            let buttons = next.targets().len();
            let (is_fresh, is_same) = (next.age() < SETTLING, visit.screen() == Some(screen));
            if is_same && !is_fresh {
                self.judge(&frame, &mut visit, false, SCREEN);
            } else if is_fresh && !is_same && seen.insert((screen, next.into(), buttons)) {
                self.explore_unseen(name, visit.wait(SETTLING), seen);
            }
        }
    }

    fn judge(&mut self, name: &str, visit: &mut Visit, is_new: bool, part: Rect) {
        let mut console = std::mem::take(&mut self.console);
        self.judge_part(
            name,
            visit.view.draw(&visit.game, self.content, &self.hud, &mut console),
            is_new,
            part,
        );
        self.console = console;
    }

    pub fn judge_canvas(&mut self, name: &str, canvas: Canvas, is_new: bool) {
        self.judge_part(name, canvas, is_new, SCREEN);
    }

    /// Judges the lines that reach into `part` of the screen. A frame is saved if it `is_new`, or has new troubles.
    fn judge_part(&mut self, name: &str, mut canvas: Canvas, is_new: bool, part: Rect) {
        let is_judged = |line: &&WrittenLine| {
            !line.text.trim().is_empty() && (part == SCREEN || !line.area.intersect(part).is_empty())
        };
        let lines: Vec<_> = canvas.written().iter().filter(is_judged).collect();
        let before = self.faults.len() + self.squeezed.len();
        self.faults.extend(faults(&lines).into_iter().map(|fault| format!("{name}: {fault}")));
        self.squeezed.extend(lines.iter().filter(|line| line.is_squeezed).map(|line| line.text.clone()));
        let is_wanted = is_new || self.faults.len() + self.squeezed.len() > before;
        if let Some(folder) = env::var_os("LANGUAGE_PICTURES").filter(|_| is_wanted) {
            let folder = Path::new(&folder).join(self.content.language.to_string());
            fs::create_dir_all(&folder).unwrap();
            canvas.console().picture().save(folder.join(format!("{:03}-{name}.png", self.frames))).unwrap();
            self.frames += 1;
        }
    }
}

fn faults(lines: &[&WrittenLine]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, WrittenLine { text, area, room, .. }) in lines.iter().enumerate() {
        if area.intersect(SCREEN) != *area {
            faults.push(format!("`{text}` leaves the screen"));
        } else if area.intersect(*room) != *area {
            faults.push(format!("`{text}` takes {}, and overflows its {}", area.size(), room.size()));
        }
        // Lettering with depth is the same words several times over.
        let others = lines[..index].iter().filter(|other| other.text != *text);
        let overlapped = others.filter(|other| !other.area.intersect(*area).is_empty());
        faults.extend(overlapped.map(|other| format!("`{text}` overlaps `{}`", other.text)));
    }
    faults
}

#[test]
fn words_that_cannot_fit_are_found_out() {
    let endless = "la ".repeat(60);
    let folder = crate::Folder::with([("mine.ftl", format!("new-game = {endless}\nchoose = {endless}\n"))]);
    let content = folder.in_language("en");
    let mut tour = Tour::of(&content);
    let start = Start { opening: glyphbound::game::Opening::Title(Default::default()), ..Start::default() };
    let mut title = tour.start(&content.world, &start);
    tour.look("too-long", &mut title);
    for fault in ["leaves the screen", "overlaps"] {
        assert!(tour.faults.iter().any(|found| found.contains(fault)), "{:?}", tour.faults);
    }
}
