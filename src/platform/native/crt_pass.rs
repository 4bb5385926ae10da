//! Draws the frame into the window through the CRT's shader, in place of the plain scaler.

use glam::UVec2;
use pixels::wgpu;

use crate::console::crt::{Crt, RowOrder, SHADER};

/// The format of the textures between passes. Every backend can draw on it.
const BETWEEN: wgpu::TextureFormat = wgpu::TextureFormat::Rgb10a2Unorm;

pub struct CrtPass {
    source: wgpu::Texture,
    uniforms: wgpu::Buffer,
    /// The passes that come before the tube's, each with the texture that it fills.
    preparations: [(FragmentPass, wgpu::TextureView); 3],
    tube: FragmentPass,
}

impl CrtPass {
    /// Its frames will be of that `size`, and its targets of that `format`.
    pub fn new(device: &wgpu::Device, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let texture = |label, size: UVec2, format, usage: wgpu::TextureUsages| {
            device.create_texture(&wgpu::TextureDescriptor {
                label: Some(label),
                size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            })
        };
        let view = |texture: &wgpu::Texture| texture.create_view(&Default::default());
        let source =
            texture("CRT source", size, wgpu::TextureFormat::Rgba8UnormSrgb, wgpu::TextureUsages::COPY_DST);
        let [received, glow, bloomed] =
            [("CRT signal", size), ("CRT glow", (size + 1) / 2), ("CRT bloom", size)].map(|(label, size)| {
                view(&texture(label, size, BETWEEN, wgpu::TextureUsages::RENDER_ATTACHMENT))
            });
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("CRT settings"),
            size: uniforms(&Crt::default(), size, 1.0, size).len() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let shader = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("CRT"),
            source: wgpu::ShaderSource::Wgsl(SHADER.into()),
        });
        let pass = |function, format, textures: &[&wgpu::TextureView]| {
            let textures = textures.iter().map(|view| wgpu::BindingResource::TextureView(view));
            let inputs = std::iter::once(uniforms.as_entire_binding()).chain(textures);
            FragmentPass::new(device, &shader, function, format, inputs)
        };
        let tube = pass(if format.is_srgb() { "tube" } else { "encoded_tube" }, format, &[&bloomed, &glow]);
        let receive = pass("receive", BETWEEN, &[&view(&source)]);
        let scatter = pass("scatter", BETWEEN, &[&received]);
        let bloom = pass("bloom", BETWEEN, &[&received, &glow]);
        Self {
            source,
            uniforms,
            preparations: [(receive, received), (scatter, glow), (bloom, bloomed)],
            tube,
        }
    }

    /// Fills `target` with the frame, centred and `zoom` times as large, and black borders.
    pub fn draw(
        &self,
        crt: &Crt,
        zoom: f32,
        frame: &[u8],
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) {
        let size = |texture: &wgpu::Texture| UVec2::new(texture.width(), texture.height());
        queue.write_buffer(
            &self.uniforms,
            0,
            &uniforms(crt, size(&self.source), zoom, size(target.texture())),
        );
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(self.source.width() * 4),
            ..Default::default()
        };
        queue.write_texture(self.source.as_image_copy(), frame, layout, self.source.size());
        self.preparations.iter().for_each(|(pass, texture)| pass.draw(encoder, texture));
        self.tube.draw(encoder, target);
    }
}

fn uniforms(crt: &Crt, source: UVec2, zoom: f32, target: UVec2) -> Vec<u8> {
    crt.uniforms(source, zoom, target, RowOrder::FromTop).into_iter().flat_map(f32::to_ne_bytes).collect()
}

/// One of the shader's fragment functions, run over a whole target.
struct FragmentPass {
    pipeline: wgpu::RenderPipeline,
    inputs: wgpu::BindGroup,
}

impl FragmentPass {
    fn new<'a>(
        device: &wgpu::Device,
        module: &wgpu::ShaderModule,
        function: &str,
        format: wgpu::TextureFormat,
        inputs: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
    ) -> Self {
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(function),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("cover"),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(function),
                compilation_options: Default::default(),
                targets: &[Some(format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
        let inputs = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(function),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &(0..).zip(inputs).map(entry).collect::<Vec<_>>(),
        });
        Self { pipeline, inputs }
    }

    fn draw(&self, encoder: &mut wgpu::CommandEncoder, view: &wgpu::TextureView) {
        let target = wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: Default::default(),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.inputs, &[]);
        pass.draw(0..3, 0..1);
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};
    use pollster::block_on;
    use strum::VariantArray;

    use super::*;
    use crate::console::Enlarger;
    use crate::console::crt::Preset;

    const SRGB: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

    struct Gpu(wgpu::Device, wgpu::Queue);

    impl Gpu {
        fn open() -> Self {
            let adapter = block_on(wgpu::Instance::default().request_adapter(&Default::default()));
            let limits = wgpu::Limits::downlevel_webgl2_defaults();
            let wanted = wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() };
            let (device, queue) =
                block_on(adapter.expect("Mesa's drivers should be installed").request_device(&wanted))
                    .unwrap();
            Self(device, queue)
        }

        /// The window's width must be a multiple of 64, as a copy from a texture needs. The frame fills its height.
        fn draw(
            &self,
            pass: &CrtPass,
            crt: &Crt,
            source: &RgbaImage,
            (width, height): (u32, u32),
            format: wgpu::TextureFormat,
        ) -> RgbaImage {
            let Self(device, queue) = self;
            let target = device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
                view_formats: &[],
            });
            let buffer = device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: (width * height * 4).into(),
                usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            });
            let mut encoder = device.create_command_encoder(&Default::default());
            let zoom = height as f32 / source.height() as f32;
            pass.draw(crt, zoom, source, queue, &mut encoder, &target.create_view(&Default::default()));
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width * 4), ..Default::default() };
            let to = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
            encoder.copy_texture_to_buffer(target.as_image_copy(), to, target.size());
            queue.submit([encoder.finish()]);
            buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
            device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
            RgbaImage::from_raw(width, height, buffer.get_mapped_range(..).to_vec()).unwrap()
        }
    }

    #[test]
    fn the_shader_and_the_cpu_draw_the_same_picture_on_any_surface() {
        let gpu = Gpu::open();
        let source = RgbaImage::from_fn(61, 36, |x, y| {
            let stroke = if (x * x + y * 3) % 11 == 0 { 255 } else { 0 };
            Rgba([(x * 4) as u8 | stroke, (y * 7) as u8 | stroke, (x / 8 % 2 * 200) as u8, 255])
        });
        let tubes = Preset::VARIANTS.iter().flat_map(|&preset| {
            let bent = Crt { preset, scanlines: 1.0, grille: 0.8, glow: 1.0, curvature: 1.0, vignette: 0.6 };
            [Crt::of(preset), bent]
        });
        for (format, heights) in [
            (SRGB, &[36, 61, 72, 90, 108, 131, 189, 216, 432][..]),
            (wgpu::TextureFormat::Rgba8Unorm, &[108]),
        ] {
            let pass = CrtPass::new(&gpu.0, source.dimensions().into(), format);
            for (crt, &height) in
                tubes.clone().flat_map(|crt| heights.iter().map(move |height| (crt, height)))
            {
                let window = (u32::next_multiple_of(2 * height, 64), height);
                let wanted =
                    Enlarger::new(Some(crt), source.dimensions().into(), window.into()).picture(&source);
                let drawn = gpu.draw(&pass, &crt, &source, window, format);
                let differences = || drawn.iter().zip(wanted.iter()).map(|(gpu, cpu)| gpu.abs_diff(*cpu));
                let mean = differences().map(f64::from).sum::<f64>() / drawn.len() as f64;
                let worst = differences().max();
                assert!(
                    worst <= Some(3) && mean < 0.5,
                    "{worst:?} and {mean} of 255 at {window:?}, {crt:?}, {format:?}"
                );
            }
        }
    }
}
