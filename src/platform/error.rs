//! Why play in a window could not begin, or go on.

#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("there is no display to open a window on; `simulate` and `screenshot` need none")]
    NoDisplay,
    #[error(
        "there is no graphics adapter to draw with: install a Vulkan or OpenGL driver (on Debian, mesa-vulkan-drivers)"
    )]
    NoAdapter,
    #[error("the window failed: {0}")]
    Window(String),
}

impl PlatformError {
    pub fn window(cause: impl ToString) -> Self {
        Self::Window(cause.to_string())
    }
}
