//! Windows starts a program that has windows with no console, even from a terminal.

use std::ptr;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// Prints from now on to the parent's console, if it has one. A stream sent to a file or a pipe stays there.
pub fn join_parents_console() {
    // Joining may point both streams at the console, wherever they led.
    let redirected = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| Some((stream, destination(stream)?)));
    // SAFETY: these take no pointers, and each handle is one that this process holds and never closes.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

/// Whether errors are printed to nowhere, as after a double click.
pub fn is_unheard() -> bool {
    destination(STD_ERROR_HANDLE).is_none()
}

pub fn show_error(message: &str) {
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero and outlive the call, and a box needs no owner.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Glyphbound"), MB_ICONERROR | MB_SETFOREGROUND) };
}

fn destination(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: neither call takes a pointer, and the type of a null or invalid handle is merely unknown.
    unsafe {
        let handle = GetStdHandle(stream);
        (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some(handle)
    }
}
