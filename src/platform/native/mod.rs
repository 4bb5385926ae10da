//! What a desktop has that a web page lacks: files, threads, signals and a view of the system's settings.

mod disk;

pub use disk::Disk;
