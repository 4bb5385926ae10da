//! Draws the frame into the window through the CRT's shader, in place of the plain scaler.

use glam::UVec2;
use pixels::wgpu;

use crate::console::crt::{Crt, SHADER};

pub struct CrtPass {
    source_size: UVec2,
    uniforms: wgpu::Buffer,
    blurred: wgpu::TextureView,
    blur: Stage,
    tube: Stage,
}

impl CrtPass {
    /// `source` and the targets of `format` must be sRGB textures.
    pub fn new(device: &wgpu::Device, source: &wgpu::Texture, format: wgpu::TextureFormat) -> Self {
        let blurred = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("CRT glow"),
            size: source.size(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: source.format(),
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("CRT settings"),
            size: size_of_val(&Crt::default().uniforms(1, glam::Vec2::ZERO)) as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let shader = device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some("CRT"),
            source: wgpu::ShaderSource::Wgsl(SHADER.into()),
        });
        let [sharp, blurred] = [source, &blurred].map(|texture| texture.create_view(&Default::default()));
        let view = wgpu::BindingResource::TextureView;
        let blur = Stage::new(device, &shader, "blur", source.format(), [view(&sharp)]);
        let inputs = [view(&sharp), view(&blurred), uniforms.as_entire_binding()];
        let tube = Stage::new(device, &shader, "tube", format, inputs);
        Self { source_size: UVec2::new(source.width(), source.height()), uniforms, blurred, blur, tube }
    }

    /// Fills `target` with the source, centred at the largest whole scale that fits, and black borders.
    pub fn draw(
        &self,
        crt: &Crt,
        queue: &wgpu::Queue,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) {
        let window = UVec2::new(target.texture().width(), target.texture().height());
        let scale = (window / self.source_size).min_element().max(1);
        let corner = (window.as_ivec2() - (self.source_size * scale).as_ivec2()) / 2;
        queue.write_buffer(
            &self.uniforms,
            0,
            crt.uniforms(scale, corner.as_vec2()).map(f32::to_ne_bytes).as_flattened(),
        );
        self.blur.draw(encoder, &self.blurred);
        self.tube.draw(encoder, target);
    }
}

/// One of the shader's fragment functions, run over a whole target.
struct Stage {
    pipeline: wgpu::RenderPipeline,
    inputs: wgpu::BindGroup,
}

impl Stage {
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
    use wgpu::util::DeviceExt;

    use super::*;

    const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;

    fn texture(device: &wgpu::Device, queue: &wgpu::Queue, picture: &RgbaImage) -> wgpu::Texture {
        use wgpu::TextureUsages as Use;
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: picture.width(),
                height: picture.height(),
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: Use::TEXTURE_BINDING | Use::RENDER_ATTACHMENT | Use::COPY_SRC,
            view_formats: &[],
        };
        device.create_texture_with_data(queue, &descriptor, Default::default(), picture)
    }

    /// `window`'s width must be a multiple of 64, as a copy from a texture needs.
    fn on_gpu(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        crt: &Crt,
        source: &RgbaImage,
        window: &RgbaImage,
    ) -> Vec<u8> {
        let target = texture(device, queue, window);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: window.len() as u64,
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        let pass = CrtPass::new(device, &texture(device, queue, source), FORMAT);
        pass.draw(crt, queue, &mut encoder, &target.create_view(&Default::default()));
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(window.width() * 4), ..Default::default() };
        let to = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), to, target.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        buffer.get_mapped_range(..).to_vec()
    }

    #[test]
    fn the_shader_and_the_cpu_draw_the_same_picture() {
        let adapter = block_on(wgpu::Instance::default().request_adapter(&Default::default()));
        let limits = wgpu::Limits::downlevel_webgl2_defaults();
        let wanted = wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() };
        let (device, queue) =
            block_on(adapter.expect("Mesa's drivers should be installed").request_device(&wanted)).unwrap();
        let source = RgbaImage::from_fn(64, 36, |x, y| {
            let stroke = if (x * x + y * 3) % 11 == 0 { 255 } else { 0 };
            Rgba([(x * 4) as u8 | stroke, (y * 7) as u8 | stroke, (x / 8 % 2 * 200) as u8, 255])
        });
        let bent = Crt { scanlines: 1.0, grille: 0.8, glow: 1.0, curvature: 1.0, vignette: 0.6 };
        for (crt, scale) in
            [Crt::default(), bent].into_iter().flat_map(|crt| [1, 2, 3, 4, 6].map(|n| (crt, n)))
        {
            let mut window = RgbaImage::from_pixel(64 * (scale + 1), 36 * scale + 10, Rgba([0, 0, 0, 255]));
            let gpu = on_gpu(&device, &queue, &crt, &source, &window);
            imageops::replace(&mut window, &crt.apply(&source, scale), 32, 5);
            let worst = gpu.iter().zip(window.iter()).map(|(gpu, cpu)| gpu.abs_diff(*cpu)).max();
            assert!(worst <= Some(3), "they differ by {worst:?} of 255 at {scale}x, {crt:?}");
        }
    }
}
