//! Files dropped on the window, by the X protocol that a file manager speaks.

use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use crate::desk::{ARENA, Desk, GLYPHBOUND, IN_ARENA, MARK, PAGE, find};

const XDND_VERSION: u32 = 5;

fn drop_on_window(desk: &Desk, file: &Path) {
    let (x, screen) = x11rb::connect(Some(&desk.display)).unwrap();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root, game) =
        (x.generate_id().unwrap(), x.setup().roots[screen].root, desk.window.parse().unwrap());
    x.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
    let tell = |message: &str, data: [u32; 5]| {
        let event = ClientMessageEvent::new(32, game, atom(message), data);
        x.send_event(false, game, EventMask::NO_EVENT, event).unwrap().check().unwrap();
    };
    tell("XdndEnter", [source, XDND_VERSION << 24, atom("text/uri-list"), NONE, NONE]);
    tell("XdndPosition", [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")]);
    let asked = desk.until("the game to ask for the file", || match x.poll_for_event().unwrap()? {
        Event::SelectionRequest(asked) => Some(asked),
        _ => None,
    });
    let list = format!("file://{}\r\n", file.display());
    x.change_property8(PropMode::REPLACE, game, asked.property, asked.target, list.as_bytes()).unwrap();
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: asked.time,
        requestor: game,
        selection: asked.selection,
        target: asked.target,
        property: asked.property,
    };
    x.send_event(false, game, EventMask::NO_EVENT, answer).unwrap();
    tell("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
    let finished = atom("XdndFinished");
    desk.until("the game to take it", || {
        matches!(x.poll_for_event().unwrap()?, Event::ClientMessage(message) if message.type_ == finished)
            .then_some(())
    });
}

#[test]
fn a_dropped_cartridge_takes_over_once_the_game_is_saved_and_a_stripped_one_says_so() {
    let desk = Desk::playing(&format!("{IN_ARENA} --slot 1"));
    desk.write("tiny/cart.toml", "title = \"Tiny\"\nstart = \"room\"\n");
    desk.write("tiny/levels/room.tmx", ARENA);
    assert!(
        desk.command("env").args([GLYPHBOUND, "pack", "tiny", "tiny.png"]).output().unwrap().status.success()
    );
    desk.walk("Right", |at| at.x > 140.0);

    drop_on_window(&desk, &desk.path(PAGE));
    desk.until_file_has("log", "no game in it");
    desk.walk("Down", |at| at.y > 150.0);

    drop_on_window(&desk, &desk.path("tiny.png"));
    desk.find_window("^Tiny - Glyphbound$");
    assert!(desk.read("me/slot1.json").contains("arena") && desk.read("run.txt").contains("\nhash "));
    desk.see("the other game", |frame| find(frame, MARK).is_none());
}
