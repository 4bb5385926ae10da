//! The painter, worked by gestures with no window. With `PAINTER_PICTURES` set to a folder, it saves what it draws.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the tests keep pictures in a folder of their own"
)]

mod files;
mod picking;
mod studio;
mod tools;
