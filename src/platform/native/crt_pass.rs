//! Draws the frame into the window through the CRT's shader, in place of the plain scaler.

use glam::{UVec2, Vec2};
use pixels::wgpu;

use crate::console::crt::{Crt, SHADER};

pub struct CrtPass {
    source: wgpu::Texture,
    uniforms: wgpu::Buffer,
    blurred: wgpu::TextureView,
    blur: FragmentPass,
    tube: FragmentPass,
}

impl CrtPass {
    /// Its frames will be of that `size`, and its targets of that `format`.
    pub fn new(device: &wgpu::Device, size: UVec2, format: wgpu::TextureFormat) -> Self {
        let texture = |label, usage: wgpu::TextureUsages| {
            device.create_texture(&wgpu::TextureDescriptor {
                label: Some(label),
                size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: wgpu::TextureFormat::Rgba8UnormSrgb,
                usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            })
        };
        let source = texture("CRT source", wgpu::TextureUsages::COPY_DST);
        let blurred = texture("CRT glow", wgpu::TextureUsages::RENDER_ATTACHMENT);
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("CRT settings"),
            size: uniforms(&Crt::default(), 1.0, Vec2::ZERO).len() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let shader = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("CRT"),
            source: wgpu::ShaderSource::Wgsl(SHADER.into()),
        });
        let [sharp, blurred] = [&source, &blurred].map(|texture| texture.create_view(&Default::default()));
        let view = wgpu::BindingResource::TextureView;
        let blur = FragmentPass::new(device, &shader, "blur", source.format(), [view(&sharp)]);
        let inputs = [view(&sharp), view(&blurred), uniforms.as_entire_binding()];
        let function = if format.is_srgb() { "tube" } else { "encoded_tube" };
        let tube = FragmentPass::new(device, &shader, function, format, inputs);
        Self { source, uniforms, blurred, blur, tube }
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
        let size = |texture: &wgpu::Texture| UVec2::new(texture.width(), texture.height()).as_vec2();
        let corner = ((size(target.texture()) - size(&self.source) * zoom) / 2.0).floor();
        queue.write_buffer(&self.uniforms, 0, &uniforms(crt, zoom, corner));
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(self.source.width() * 4),
            ..Default::default()
        };
        queue.write_texture(self.source.as_image_copy(), frame, layout, self.source.size());
        self.blur.draw(encoder, &self.blurred);
        self.tube.draw(encoder, target);
    }
}

fn uniforms(crt: &Crt, zoom: f32, corner: Vec2) -> Vec<u8> {
    crt.uniforms(zoom, corner).into_iter().flat_map(f32::to_ne_bytes).collect()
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
                entry_point: Some("corner"),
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
    use image::{Rgba, RgbaImage, imageops};
    use pollster::block_on;

    use super::*;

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

        /// The window's width must be a multiple of 64, as a copy from a texture needs.
        fn draw(
            &self,
            crt: &Crt,
            source: &RgbaImage,
            zoom: f32,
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
            let pass = CrtPass::new(device, source.dimensions().into(), format);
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
        let source = RgbaImage::from_fn(64, 36, |x, y| {
            let stroke = if (x * x + y * 3) % 11 == 0 { 255 } else { 0 };
            Rgba([(x * 4) as u8 | stroke, (y * 7) as u8 | stroke, (x / 8 % 2 * 200) as u8, 255])
        });
        let bent =
            Crt { scanlines: 1.0, grille: 0.8, glow: 1.0, curvature: 1.0, vignette: 0.6, ..Crt::default() };
        for (crt, scale) in
            [Crt::default(), bent].into_iter().flat_map(|crt| [1, 2, 3, 4, 6].map(|n| (crt, n)))
        {
            let mut window = RgbaImage::from_pixel(64 * (scale + 1), 36 * scale + 10, Rgba([0, 0, 0, 255]));
            imageops::replace(&mut window, &crt.apply(&source, scale), 32, 5);
            for format in [SRGB, wgpu::TextureFormat::Rgba8Unorm] {
                let drawn = gpu.draw(&crt, &source, scale as f32, window.dimensions(), format);
                let worst = drawn.iter().zip(window.iter()).map(|(gpu, cpu)| gpu.abs_diff(*cpu)).max();
                assert!(worst <= Some(3), "they differ by {worst:?} of 255 at {scale}x, {crt:?}, {format:?}");
            }
        }
    }

    #[test]
    fn between_whole_scales_flat_colour_has_scan_lines_and_no_bands() {
        let (gpu, grey) = (Gpu::open(), RgbaImage::from_pixel(64, 64, Rgba([128, 128, 128, 255])));
        for zoom in [1.6, 1.775, 2.13, 2.45, 2.775, 3.4] {
            let drawn = gpu.draw(&Crt::default(), &grey, zoom, (64, 96), SRGB);
            let rows: Vec<u32> =
                (0..96).map(|y| (30..33).map(|x| u32::from(drawn[(x, y)][1])).sum()).collect();
            let spread =
                |sums: &[u32]| *sums.iter().max().unwrap() as f32 / *sums.iter().min().unwrap() as f32;
            // Bands show as stretches of a dozen rows that are lighter, or more deeply lined, than others.
            let light: Vec<u32> = rows.windows(12).map(|rows| rows.iter().sum()).collect();
            assert!(spread(&light) < 1.08, "at {zoom}x: {light:?}");
            assert!(rows.windows(4).all(|rows| spread(rows) > 1.3), "at {zoom}x: {rows:?}");
        }
    }
}
