//! What a runner's game looks like: its view, and the console that it is drawn on.

use glam::Vec2;

use super::attract::Attract;
use super::reel::{Footage, Reel, Snapshot};
use super::run::Runner;
use super::timeline::{StretchId, Timeline};
use crate::console::Console;
use crate::console::crt::{Afterglow, Crt};
use crate::game::Mode;
use crate::rules::Players;
use crate::store::Settings;
use crate::studio::photo::Framing;
use crate::view::canvas::Canvas;
use crate::view::{Company, Feedback, Hardware, Hud, RewindView, SecondPlayer, View};

pub struct Show {
    pub hud: Hud,
    view: View,
    /// The view of the first moment of each of the timeline's stretches.
    past_views: Vec<(StretchId, View)>,
    rewind: RewindView,
    console: Console,
    attract: Option<Attract>,
    /// Which of the runner's games the view belongs to.
    restarts: u32,
    /// The settings and the hardware that the HUD's labels were made from.
    labelled: (Settings, Hardware),
    pub hardware: Hardware,
    /// Who is at the devices, where there are any.
    pub company: Option<Company>,
}

impl Show {
    pub fn new(runner: &Runner) -> Self {
        let mut show = Self {
            hud: Hud::default(),
            view: View::new(),
            past_views: Vec::new(),
            rewind: RewindView::default(),
            console: Console::new(),
            attract: None,
            restarts: runner.restarts,
            labelled: Default::default(),
            hardware: Hardware::default(),
            company: None,
        };
        show.begin(runner);
        show
    }

    /// Brings the view up to the runner's game. Call it after every tick.
    pub fn follow(&mut self, runner: &Runner) {
        if self.restarts != runner.restarts {
            self.begin(runner);
        }
        self.rewind.observe(runner.game(), runner.rewind_status());
        if self.rewind.is_rewinding() {
            return self.go_back(runner);
        }
        self.view.observe_with(runner.reader(), runner.game(), runner.content());
        self.keep_view(&runner.timeline);
        self.attract = self.attract.take().and_then(|attract| attract.step(runner.content()));
    }

    /// The oldest moment that the timeline can reach, and every one since.
    pub fn reel(&self, runner: &Runner, footage: Footage) -> Reel {
        let mut stretches: Vec<_> = runner.timeline.stretches().collect();
        stretches.retain(|stretch| footage == Footage::Everything || !stretch.is_waiting);
        let stretches = stretches.into_iter().map(|stretch| (stretch.clone(), self.past_view(stretch.id)));
        Reel::new(stretches.collect(), runner.timeline.reach() + 1, runner.content().clone())
    }

    /// Adds to `frame`, which is the present one, the light that the last ticks have left on the tube.
    pub(crate) fn add_afterglow(&self, frame: &mut [u8], runner: &Runner, crt: Option<Crt>) {
        // The demo behind the title is not on the timeline.
        if !Afterglow::shows_on(crt) || self.attract.is_some() {
            return;
        }
        let (mut reel, mut console) = (self.reel(runner, Footage::Everything), Console::new());
        let (hud, mut afterglow) = (Hud { is_last_frame: false, ..self.hud.clone() }, Afterglow::default());
        let present = reel.moments().saturating_sub(1);
        for index in present.saturating_sub(Afterglow::TICKS)..present {
            if let Some((moment, content)) = reel.seek(index) {
                moment.view.draw(&moment.game, content, &hud, &mut console);
                afterglow.add_to(&mut console.picture(), crt, 1);
            }
        }
        afterglow.add_to(frame, crt, 1);
    }

    pub fn feedback(&self) -> &Feedback {
        if self.rewind.is_rewinding() { self.rewind.feedback() } else { self.view.feedback() }
    }

    /// Draws a frame, and returns the canvas for anything more.
    pub fn draw<'a>(&'a mut self, runner: &'a Runner) -> Canvas<'a> {
        self.update_hud(runner);
        let (game, content, hud) = (runner.game(), runner.content(), &self.hud);
        let mut canvas = match &mut self.attract {
            Some(demo) => {
                let mut canvas = demo.view.draw_backdrop(&demo.game, content, hud, &mut self.console);
                self.view.draw_over(game, content, hud, &mut canvas);
                canvas
            }
            None => self.view.draw(game, content, hud, &mut self.console),
        };
        self.rewind.draw(&mut canvas, hud, game);
        canvas
    }

    /// Draws the present, or a `past` moment, for photo mode: with no message, pause menu or dark round the lock box.
    pub(super) fn draw_framed<'a>(
        &'a mut self,
        framing: &Framing,
        mut past: Option<&mut Snapshot>,
        runner: &'a Runner,
    ) -> Canvas<'a> {
        self.update_hud(runner);
        let hud = &Hud { toast: None, hides_menus: runner.game().is_paused(), ..self.hud.clone() };
        let (content, console) = (runner.content(), &mut self.console);
        past.iter_mut().for_each(|moment| moment.view.swap_board(&mut self.view));
        let (view, game, title) = match (&mut past, &mut self.attract) {
            (Some(Snapshot { view, game }), _) => (view, &*game, None),
            (None, Some(demo)) => (&mut demo.view, &demo.game, Some(&self.view)),
            (None, None) => (&mut self.view, runner.game(), None),
        };
        view.pan(framing.pan_in(game));
        let mut canvas = match title {
            _ if framing.is_bare => view.draw_wordless(game, content, hud, console),
            Some(title) => {
                let mut canvas = view.draw_backdrop(game, content, hud, console);
                title.draw_over(runner.game(), content, hud, &mut canvas);
                canvas
            }
            None => view.draw(game, content, hud, console),
        };
        view.pan(Vec2::ZERO);
        past.iter_mut().for_each(|moment| moment.view.swap_board(&mut self.view));
        canvas.console().camera.lock = None;
        canvas
    }

    /// The frame last drawn.
    pub fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    /// Gives the HUD what the runner knows and the game does not.
    fn update_hud(&mut self, runner: &Runner) {
        if (&self.labelled.0, &self.labelled.1) != (runner.settings(), &self.hardware) {
            self.labelled = (runner.settings().clone(), self.hardware.clone());
            self.hud.adopt(runner.settings(), &self.hardware);
        }
        let second = match runner.game().players() {
            Players::One => SecondPlayer::Awaited,
            Players::Two if runner.has_bot_partner() => SecondPlayer::Bot,
            Players::Two => SecondPlayer::Pad,
        };
        self.hud.company = self.company.unwrap_or(Company { second, ..Company::default() });
        self.hud.listening = runner.listening;
        self.hud.is_saved = runner.store().keeps_saves();
        self.hud.scores = runner.store().scores.iter().map(|record| record.standing.score).collect();
        self.hud.best_times = runner.store().times_to_beat;
        (self.hud.run_news, self.hud.is_watching) = (runner.store().runs.news.clone(), runner.is_watching());
    }

    /// Keeps the view, if the timeline has just begun a stretch.
    fn keep_view(&mut self, timeline: &Timeline) {
        if let Some(newest) = timeline.stretches().next_back().filter(|stretch| stretch.moments() == 1) {
            self.past_views.retain(|&(id, _)| timeline.stretches().any(|stretch| stretch.id == id));
            self.past_views.push((newest.id, self.view.clone()));
        }
    }

    /// A stretch from before this show began to follow gets a fresh view.
    fn past_view(&self, of: StretchId) -> View {
        self.past_views.iter().find(|(id, _)| *id == of).map(|(_, view)| view.clone()).unwrap_or_default()
    }

    /// Takes up the view of the moment that a rewind has come to.
    fn go_back(&mut self, runner: &Runner) {
        let Some(last) = runner.timeline.stretches().next_back() else { return };
        let mut reel = Reel::new(vec![(last.clone(), self.past_view(last.id))], 1, runner.content().clone());
        if let Some((moment, _)) = reel.seek(0) {
            self.view = std::mem::take(&mut moment.view);
        }
    }

    fn begin(&mut self, runner: &Runner) {
        let is_title = matches!(runner.game().mode(), Mode::Title(_));
        self.attract = is_title.then(|| Attract::at(0, runner.content())).flatten();
        (self.view, self.restarts) = (View::new(), runner.restarts);
    }
}
