//! The sound device, which here writes to a pipe.

use std::fs::File;
use std::io::Read;

use crate::desk::Desk;

/// A pipe, since this device takes samples as fast as they come and would soon fill a disk.
fn plug_in(desk: &Desk, pipe: &str) {
    assert!(desk.command("mkfifo").arg(pipe).status().unwrap().success());
    let device =
        format!(r#"pcm.!default {{ type file; slave.pcm {{ type null }}; file "{pipe}"; format raw }}"#);
    desk.write("alsa.conf", device);
}

/// Waits for a second of the tune, and then closes the pipe, which breaks the device.
fn hear_and_unplug(desk: &Desk, pipe: &str) {
    let pipe = desk.path(pipe);
    let listener = std::thread::spawn(move || {
        let (mut pipe, mut second) =
            (File::options().read(true).write(true).open(&pipe).unwrap(), vec![0; 384_000]);
        loop {
            pipe.read_exact(&mut second).unwrap();
            let samples: Vec<_> =
                second.as_chunks().0.iter().map(|&bytes| f32::from_ne_bytes(bytes).abs()).collect();
            if samples.iter().filter(|&&sample| sample > 0.02).count() > samples.len() / 10 {
                return samples;
            }
        }
    });
    desk.until("a second of sound", || listener.is_finished().then_some(()));
    assert!(listener.join().unwrap().iter().all(|&sample| sample < 1.0));
}

#[test]
fn the_titles_tune_reaches_a_device_that_comes_late_and_another_when_that_one_goes() {
    let desk = Desk::playing("");
    desk.let_run(150);
    assert!(!desk.read("log").contains("ALSA"), "looking for a device is silent");
    plug_in(&desk, "speakers.raw");
    desk.let_run(90);
    plug_in(&desk, "headset.raw");
    hear_and_unplug(&desk, "speakers.raw");
    hear_and_unplug(&desk, "headset.raw");
}
