//! Two mock pads that a test works, pulls out and plugs in as it goes.
//!
//! umockdev answers the game's questions about them. Each device is a link to a pipe that the test writes events to,
//! and the game is told to watch the folder of devices, as it does in a sandbox.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use crate::desk::Desk;

/// One of Linux's event types, and a code of that type.
pub type Control = (u16, u16);
pub const SOUTH: Control = (1, 0x130);
pub const START: Control = (1, 0x13b);
pub const LEFT_X: Control = (3, 0);
pub const LEFT_Y: Control = (3, 1);

const NAMES: [&str; 2] = ["event8", "event9"];
const LINK_AND_PLAY: &str = r#"for name in event8 event9; do ln -sf "$PWD/$name.pipe" "$UMOCKDEV_DIR/dev/input/$name"; done
printf %s "$UMOCKDEV_DIR" > bed
GILRS_DISABLE_UDEV=1 exec "$@""#;

pub struct Pad {
    pipe: File,
    pipe_path: PathBuf,
    device: PathBuf,
}

impl Pad {
    /// Starts the game with two pads plugged in.
    pub fn pair_for(desk: &mut Desk, arguments: &str) -> [Self; 2] {
        let mut wrapper = "umockdev-run".to_owned();
        let pipes = NAMES.map(|name| {
            let renamed = |text: &str| text.replace("event9", name);
            desk.write(&format!("{name}.umockdev"), renamed(include_str!("pad/pad.umockdev")));
            desk.write(&format!("{name}.ioctl"), renamed(include_str!("pad/pad.ioctl")));
            wrapper += &format!(" -d {name}.umockdev -i /dev/input/{name}={name}.ioctl");
            let path = desk.path(&format!("{name}.pipe"));
            assert!(path.exists() || desk.command("mkfifo").arg(&path).status().unwrap().success());
            (name, File::options().read(true).write(true).open(&path).unwrap(), path)
        });
        desk.write("link.sh", LINK_AND_PLAY);
        desk.play_under(&format!("{wrapper} -- sh link.sh"), arguments);
        let devices = PathBuf::from(desk.read("bed")).join("dev/input");
        pipes.map(|(name, pipe, pipe_path)| Self { pipe, pipe_path, device: devices.join(name) })
    }

    pub fn set(&self, control: Control, value: i32) {
        const END_OF_REPORT: Control = (0, 0);
        let event = |(kind, code): Control, value: i32| {
            let time = [0; 2 * size_of::<usize>()];
            [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
        };
        (&self.pipe).write_all(&[event(control, value), event(END_OF_REPORT, 0)].concat()).unwrap();
    }

    pub fn tap(&self, button: Control) {
        [1, 0].into_iter().for_each(|value| self.set(button, value));
    }

    pub fn pull_out(&self) {
        fs::remove_file(&self.device).unwrap();
    }

    pub fn plug_in(&self) {
        std::os::unix::fs::symlink(&self.pipe_path, &self.device).unwrap();
    }
}
