//! An X server, a folder, and the game running on them. Nothing here waits a fixed time: it polls.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use glam::Vec2;
use image::{Rgba, RgbaImage};
use serde_json::Value;
use tempfile::TempDir;

pub const GLYPHBOUND: &str = env!("CARGO_BIN_EXE_glyphbound");
/// Fang is painted all in this colour, which nothing else has, so that he can be found on screen.
pub const MARK: Rgba<u8> = Rgba([1, 254, 3, 255]);
pub const PAGE: &str = "art/charset/player/fang.png";
pub const IN_ARENA: &str = "--level arena.tmx";
/// An empty screen with the hero at (100, 100).
pub const ARENA: &str = r#"<map version="1.10" orientation="orthogonal" width="80" height="43" tilewidth="8" tileheight="8">
 <objectgroup id="1" name="things"><object id="1" type="hero" x="100" y="100"><point/></object></objectgroup>
</map>"#;

pub const NO_PAD: &str = "env GILRS_DISABLE_UDEV=1";
const PATIENCE: Duration = Duration::from_secs(120);
const POLL: Duration = Duration::from_millis(50);

/// A process that ends with the test.
struct Guest(Child);

impl Drop for Guest {
    fn drop(&mut self) {
        // A terminated umockdev-run ends the game in it, and Xvfb clears its socket. Killed, neither would.
        if matches!(self.0.try_wait(), Ok(None)) {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
            self.0.wait().ok();
        }
    }
}

pub struct Desk {
    /// The game last. They go before the server does.
    guests: Vec<Guest>,
    pub window: String,
    pub opened_at: (u32, u32),
    pub display: String,
    _server: Guest,
    folder: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1400x800x24", "-nolisten", "tcp", "-noreset"];
        let server =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Guest(server.expect("Xvfb is missing: `make test` installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb failed").unwrap();
        let (display, folder) = (format!(":{number}"), TempDir::new().unwrap());
        let desk = Self {
            guests: Vec::new(),
            window: String::new(),
            opened_at: (0, 0),
            display,
            _server: server,
            folder,
        };
        desk.write("arena.tmx", ARENA);
        desk.write("alsa.conf", "");
        desk.write(PAGE, fang_in(MARK));
        desk
    }

    pub fn playing(arguments: &str) -> Self {
        let mut desk = Self::new();
        desk.play(arguments);
        desk
    }

    /// Starts the game with no pad, recording to `run.txt`, and waits for its first frame.
    pub fn play(&mut self, arguments: &str) {
        self.play_under(NO_PAD, arguments);
    }

    pub fn play_under(&mut self, wrapper: &str, arguments: &str) {
        self.launch(wrapper, &format!("--assets art {arguments}"));
    }

    /// The game as a player has it, with no file to watch. Fang is not marked.
    pub fn playing_built_in() -> Self {
        let mut desk = Self::new();
        desk.launch(NO_PAD, "--level forest");
        desk
    }

    pub fn launch(&mut self, wrapper: &str, arguments: &str) {
        let mut command = self.command(wrapper);
        command.arg(GLYPHBOUND).args(["--profile", "me", "--record", "run.txt"]);
        command.args(arguments.split_whitespace()).stderr(File::create(self.path("log")).unwrap());
        self.guests.push(Guest(command.spawn().unwrap()));
        self.window = self.find_window("^Glyphbound$");
        self.opened_at = self.until("the window", || self.capture()).dimensions();
        // At this size a pixel of the frame is one of the window, and software drawing keeps up.
        self.xdotool("windowsize --sync WINDOW 640 360");
        self.focus();
        self.see("a first frame", |frame| frame.pixels().any(|pixel| *pixel != frame[(0, 0)]));
    }

    /// Opens another program's window and turns to it.
    pub fn look_away(&mut self) {
        let other = self.command("xlogo -geometry 50x50+1300+700").stderr(Stdio::null()).spawn().unwrap();
        self.guests.insert(0, Guest(other));
        self.xdotool(&format!("windowfocus --sync {}", self.find_window("^xlogo$")));
    }

    /// With no window manager, nothing else gives the window the keyboard.
    pub fn focus(&self) {
        self.xdotool("windowfocus --sync WINDOW");
    }

    pub fn xdotool(&self, arguments: &str) {
        let status = self.command(&format!("xdotool {}", arguments.replace("WINDOW", &self.window))).status();
        assert!(status.unwrap().success(), "xdotool {arguments}\n{}", self.read("log"));
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Presses keys one by one, each after the game has taken the last, as a menu needs.
    pub fn choose(&self, keys: &str) {
        let presses = || {
            let recording = self.read("run.txt");
            let ticks =
                recording.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
            let held: Vec<_> = ticks.map(|line| line.contains(' ')).collect();
            held.windows(2).filter(|pair| !pair[0] && pair[1]).count()
        };
        for key in keys.split_whitespace() {
            let is_idle = |line: &str| line.parse::<u32>().is_ok();
            self.until("all keys to be up", || {
                self.read("run.txt").lines().last().filter(|line| is_idle(line)).map(drop)
            });
            let before = presses();
            self.press(key);
            self.until(key, || (presses() > before).then_some(()));
        }
    }

    /// Holds a key until the hero is seen somewhere that satisfies `arrived`.
    pub fn walk(&self, key: &str, arrived: impl Fn(Vec2) -> bool) {
        self.xdotool(&format!("keydown {key}"));
        self.see("the hero walking", |frame| find(frame, MARK).is_some_and(&arrived));
        self.xdotool(&format!("keyup {key}"));
    }

    /// Quits from the field by way of the pause menu.
    pub fn quit(&mut self) {
        self.choose("Escape Up Return Down Return");
        let status = self.ending();
        assert!(status.success(), "{status}\n{}", self.read("log"));
    }

    pub fn ending(&mut self) -> ExitStatus {
        let mut game = self.guests.pop().unwrap();
        self.until("the game to end", || game.0.try_wait().unwrap())
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.guests.last().unwrap().0.id());
        assert!(self.command("sh -c").arg(kill).status().unwrap().success());
    }

    /// Waits until the recording has this many more ticks.
    pub fn let_run(&self, ticks: u64) {
        let recorded = || {
            let recording = self.read("run.txt");
            recording.lines().filter_map(|line| line.split(' ').next()?.parse::<u64>().ok()).sum::<u64>()
        };
        let wanted = recorded() + ticks;
        self.until("time to pass", || (recorded() >= wanted).then_some(()));
    }

    pub fn kill(&mut self) {
        self.guests.pop();
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = found() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}\n{}", self.read("log"));
            std::thread::sleep(POLL);
        }
    }

    /// The first frame on screen that `fits`.
    #[track_caller]
    pub fn see(&self, what: &str, fits: impl Fn(&RgbaImage) -> bool) -> RgbaImage {
        self.until(what, || self.capture().filter(&fits))
    }

    #[track_caller]
    pub fn hero(&self, colour: Rgba<u8>) -> Vec2 {
        self.until("the hero", || find(&self.capture()?, colour))
    }

    #[track_caller]
    pub fn until_file_has(&self, name: &str, text: &str) {
        self.until(&format!("`{text}` in {name}"), || self.read(name).contains(text).then_some(()));
    }

    /// The state that the recording has reached, and the warnings about it.
    pub fn replayed(&self) -> (Value, String) {
        let output =
            self.command("env").args([GLYPHBOUND, "simulate", "--replay", "run.txt"]).output().unwrap();
        let warnings = String::from_utf8(output.stderr).unwrap();
        (serde_json::from_slice(&output.stdout).expect(&warnings), warnings)
    }

    #[track_caller]
    pub fn until_scene(&self, scene: &str) {
        self.until(scene, || (self.replayed().0["scene"] == scene).then_some(()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Saves by rename, as editors do.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let (path, aside) = (self.path(name), self.path(&format!("{name}~")));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&aside, bytes).unwrap();
        fs::rename(aside, path).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.folder).env("DISPLAY", &self.display);
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env_remove("WAYLAND_DISPLAY").env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    pub fn find_window(&self, title: &str) -> String {
        self.until(title, || {
            let found = self.command("xdotool search --onlyvisible --name").arg(title).output().unwrap();
            String::from_utf8(found.stdout).unwrap().lines().next().map(str::to_owned)
        })
    }

    pub fn capture(&self) -> Option<RgbaImage> {
        let dump = self.command("xwd -silent -id").arg(&self.window).output().unwrap();
        dump.status.success().then(|| from_xwd(&dump.stdout))
    }
}

/// The middle of all that has this colour.
pub fn find(frame: &RgbaImage, colour: Rgba<u8>) -> Option<Vec2> {
    let found = frame.enumerate_pixels().filter(|(.., pixel)| **pixel == colour);
    let places: Vec<_> = found.map(|(x, y, _)| Vec2::new(x as f32, y as f32)).collect();
    (!places.is_empty()).then(|| places.iter().sum::<Vec2>() / places.len() as f32)
}

/// Fang's page as a PNG, with all of him in one colour.
pub fn fang_in(colour: Rgba<u8>) -> Vec<u8> {
    page_in("fang", colour)
}

/// The same for any hero's page.
pub fn page_in(hero: &str, colour: Rgba<u8>) -> Vec<u8> {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("charset/player/{hero}.png"));
    let mut page = image::open(page).unwrap().into_rgba8();
    page.pixels_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| *pixel = colour);
    // With this pixel clear he has no scarf, which would take the colour and wave about while he stands still.
    page[(7, 9)] = Rgba([0; 4]);
    let mut png = std::io::Cursor::new(Vec::new());
    page.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

/// A header of big-endian words, a colour table, then rows of little-endian RGB words.
fn from_xwd(dump: &[u8]) -> RgbaImage {
    const COLOUR_ENTRY: u32 = 12;
    let word = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]);
    let (header, width, height, bits, pitch, colours) =
        (word(0), word(4), word(5), word(11), word(12), word(19));
    RgbaImage::from_fn(width, height, |x, y| {
        let at = (header + colours * COLOUR_ENTRY + y * pitch + x * bits / 8) as usize;
        Rgba([dump[at + 2], dump[at + 1], dump[at], u8::MAX])
    })
}
