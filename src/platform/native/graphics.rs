//! The graphics device and the window's surface. They can be lost at any time, and are then opened anew.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use glam::UVec2;
use pixels::wgpu::{self, TextureFormat};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use winit::window::Window;

use super::crt_pass::CrtPass;
use crate::platform::error::PlatformError;
use crate::platform::screen::{FRAME, Presentation};

/// Why a device can no longer be used, once that is so.
type Fault = Arc<OnceLock<String>>;

pub struct Graphics {
    pixels: Pixels<'static>,
    /// It is made when first needed, since a software driver takes a while to compile it.
    crt_pass: Option<CrtPass>,
    /// The surface's size and the frame's zoom, as `pixels` was last told them.
    scaled_to: Option<(UVec2, f32)>,
    fault: Fault,
}

impl Graphics {
    pub fn open(window: &Arc<Window>, size: UVec2) -> Result<Self, PlatformError> {
        without_panic(|| {
            let format = best_format(&surface_formats(window)?).ok_or(PlatformError::NoAdapter)?;
            // Bytes that are to go to the surface as they are must not be decoded on the way.
            let source =
                if format.is_srgb() { TextureFormat::Rgba8UnormSrgb } else { TextureFormat::Rgba8Unorm };
            let pixels =
                PixelsBuilder::new(FRAME.x, FRAME.y, SurfaceTexture::new(size.x, size.y, Arc::clone(window)))
                    .request_adapter_options(adapter_options(None))
                    .surface_texture_format(format)
                    .texture_format(source)
                    .build()
                    .map_err(PlatformError::window)?;
            Ok(Self { fault: watch(pixels.device()), pixels, crt_pass: None, scaled_to: None })
        })
    }

    /// Says whether the frame was shown. After an error, nothing more can be.
    pub fn present(
        &mut self,
        window: &Window,
        size: UVec2,
        frame: &[u8],
        style: &Presentation,
    ) -> Result<bool, PlatformError> {
        let is_shown = without_panic(|| self.draw(window, size, frame, style))?;
        self.fault.get().map_or(Ok(is_shown), |fault| Err(PlatformError::window(fault)))
    }

    fn draw(
        &mut self,
        window: &Window,
        size: UVec2,
        frame: &[u8],
        style: &Presentation,
    ) -> Result<bool, PlatformError> {
        let size = size.min(UVec2::splat(self.pixels.device().limits().max_texture_dimension_2d));
        let zoom = style.zoom(size.as_vec2());
        if self.scaled_to.replace((size, zoom)) != Some((size, zoom)) {
            let mode = if zoom.fract() == 0.0 { ScalingMode::PixelPerfect } else { ScalingMode::Fill };
            // The mode takes effect at the next resize.
            self.pixels.set_scaling_mode(mode);
            self.pixels.resize_surface(size.x, size.y).map_err(PlatformError::window)?;
        }
        self.pixels.frame_mut().copy_from_slice(frame);
        let pixels = &self.pixels;
        let drawn = pixels.render_with(|encoder, target, context| {
            match style.crt.filter(|_| zoom >= 1.0) {
                Some(crt) => {
                    let new = || CrtPass::new(pixels.device(), FRAME, pixels.surface_texture_format());
                    self.crt_pass.get_or_insert_with(new).draw(
                        &crt,
                        zoom,
                        frame,
                        &context.queue,
                        encoder,
                        target,
                    );
                }
                None => context.scaling_renderer.render(encoder, target),
            }
            // Only now is a frame sure to follow. On Wayland, a notice with none after it stops all redraws.
            window.pre_present_notify();
            Ok(())
        });
        match drawn {
            // A surface comes and goes while its window is resized or hidden.
            Err(pixels::Error::Surface(wgpu::SurfaceError::Timeout | wgpu::SurfaceError::Outdated)) => {
                Ok(false)
            }
            drawn => drawn.map(|()| true).map_err(PlatformError::window),
        }
    }
}

/// With no preference, a software adapter could be picked over a real one.
fn adapter_options<'a, 'w>(surface: Option<&'a wgpu::Surface<'w>>) -> wgpu::RequestAdapterOptions<'a, 'w> {
    let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
    wgpu::RequestAdapterOptions {
        power_preference,
        compatible_surface: surface,
        force_fallback_adapter: false,
    }
}

/// `pixels` must be told the format before it has a surface to ask, so this asks one of its own.
fn surface_formats(window: &Window) -> Result<Vec<TextureFormat>, PlatformError> {
    let backends = wgpu::Backends::from_env().unwrap_or_default();
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..Default::default() });
    let surface = instance.create_surface(window).map_err(|_| PlatformError::NoAdapter)?;
    let adapter = wgpu::util::initialize_adapter_from_env(&instance, Some(&surface))
        .or_else(|_| pollster::block_on(instance.request_adapter(&adapter_options(Some(&surface)))));
    Ok(surface.get_capabilities(&adapter.map_err(|_| PlatformError::NoAdapter)?).formats)
}

/// An sRGB format, or else any other that takes the same values. A surface of floats would want linear light.
fn best_format(formats: &[TextureFormat]) -> Option<TextureFormat> {
    formats.iter().copied().min_by_key(|&format| (!format.is_srgb(), format == TextureFormat::Rgba16Float))
}

/// Left alone, wgpu panics at an error, and draws nothing in silence once its device is lost.
fn watch(device: &wgpu::Device) -> Fault {
    let fault = Fault::default();
    let (on_loss, on_error) = (Arc::clone(&fault), Arc::clone(&fault));
    device.set_device_lost_callback(move |_, cause| _ = on_loss.set(format!("the device was lost: {cause}")));
    device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(error.to_string())));
    fault
}

/// wgpu has no other way to say that configuring or presenting failed.
fn without_panic<T>(call: impl FnOnce() -> Result<T, PlatformError>) -> Result<T, PlatformError> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(PlatformError::window("the graphics driver gave up")))
}

#[cfg(test)]
mod tests {
    use pollster::block_on;

    use super::*;

    #[test]
    fn a_surface_with_no_srgb_format_is_still_used() {
        use TextureFormat::{Bgra8UnormSrgb, Rgb10a2Unorm, Rgba16Float};
        assert_eq!(best_format(&[Rgb10a2Unorm, Bgra8UnormSrgb]), Some(Bgra8UnormSrgb));
        assert_eq!(best_format(&[Rgba16Float, Rgb10a2Unorm]), Some(Rgb10a2Unorm));
    }

    #[test]
    fn a_lost_device_and_an_error_are_noticed_without_a_panic() {
        let lose = |device: &wgpu::Device| {
            device.destroy();
            device.poll(wgpu::PollType::Poll).ok();
        };
        let misuse = |device: &wgpu::Device| {
            let usage = wgpu::BufferUsages::empty();
            drop(device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 4,
                usage,
                mapped_at_creation: false,
            }));
        };
        for harm in [lose, misuse] {
            let adapter =
                block_on(wgpu::Instance::default().request_adapter(&adapter_options(None))).unwrap();
            let (device, _queue) = block_on(adapter.request_device(&Default::default())).unwrap();
            let fault = watch(&device);
            assert_eq!(fault.get(), None);
            harm(&device);
            assert!(fault.get().is_some());
        }
    }
}
