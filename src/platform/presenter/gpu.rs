//! Presents through `pixels`, scaling on the GPU.
//!
//! `pixels` would centre the canvas between margins and misplace rows where a margin is odd, so a
//! small shader of our own does the scaling, to the same pixel as the software presenter.

use std::sync::{Arc, OnceLock};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use super::Delivery;
use crate::app::Viewport;
use crate::platform::DisplayError;
use crate::platform::contain::{Contained, contain, contain_quietly};

pub(in crate::platform) struct Gpu(Contained<Device>);

struct Device {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    /// The viewport that the buffers have the size of, and the canvas as the shader sees it.
    target: Option<(Viewport, wgpu::BindGroup)>,
    /// The scale that is compiled into the pipeline.
    pipeline: Option<(u32, wgpu::RenderPipeline)>,
    /// wgpu reports a lost device or a failed call here instead of panicking.
    failure: Arc<OnceLock<String>>,
}

fn failed(error: impl ToString) -> DisplayError {
    DisplayError::Gpu(
        error.to_string().lines().next().unwrap_or_default().trim_end_matches('.').to_owned(),
    )
}

impl Gpu {
    pub(super) fn new(window: &Arc<Window>) -> Result<Gpu, DisplayError> {
        Ok(Gpu(Contained::new(contain_quietly(|| Device::new(window)).map_err(failed)??)))
    }

    pub(super) fn is_emulated(&self) -> bool {
        self.0.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub(super) fn present(
        &mut self,
        viewport: Viewport,
        draw: impl FnOnce(&mut [u32]),
    ) -> Result<Delivery, DisplayError> {
        let device = &mut *self.0;
        let (pipeline, canvas) = contain(|| device.prepare(viewport)).map_err(failed)??;
        draw(bytemuck::try_cast_slice_mut(device.pixels.frame_mut()).map_err(failed)?);
        contain(|| device.show(pipeline, canvas, viewport)).map_err(failed)?
    }
}

impl Device {
    fn new(window: &Arc<Window>) -> Result<Device, DisplayError> {
        let size = window.inner_size();
        let surface =
            SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        let pixels = PixelsBuilder::new(1, 1, surface)
            .texture_format(wgpu::TextureFormat::Rgba8Unorm)
            .build()
            .map_err(failed)?;
        let failure: Arc<OnceLock<String>> = Arc::default();
        let on_error = Arc::clone(&failure);
        let on_loss = Arc::clone(&failure);
        pixels
            .device()
            .on_uncaptured_error(Arc::new(move |error| _ = on_error.set(error.to_string())));
        pixels.device().set_device_lost_callback(move |_, message| _ = on_loss.set(message));
        Ok(Device { pixels, window: Arc::clone(window), target: None, pipeline: None, failure })
    }

    fn prepare(
        &mut self,
        viewport: Viewport,
    ) -> Result<(wgpu::RenderPipeline, wgpu::BindGroup), DisplayError> {
        let pipeline = match self.pipeline.take() {
            Some((scale, pipeline)) if scale == viewport.scale() => pipeline,
            _ => self.compile(viewport.scale()),
        };
        let canvas = match self.target.take() {
            Some((sized_for, canvas)) if sized_for == viewport => canvas,
            _ => self.resize(viewport, &pipeline)?,
        };
        self.check().map(|()| (pipeline, canvas))
    }

    fn show(
        &mut self,
        pipeline: wgpu::RenderPipeline,
        canvas: wgpu::BindGroup,
        viewport: Viewport,
    ) -> Result<Delivery, DisplayError> {
        let shown = self.pixels.render_with(|encoder, view, _| {
            let window = wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations::default(),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(window)],
                ..Default::default()
            });
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &canvas, &[]);
            pass.draw(0..3, 0..1);
            self.window.pre_present_notify();
            Ok(())
        });
        self.target = Some((viewport, canvas));
        self.pipeline = Some((viewport.scale(), pipeline));
        match shown {
            Ok(()) => self.check().map(|()| Delivery::Shown),
            // The window changed under this frame, or is hidden.
            Err(pixels::Error::Surface(
                wgpu::SurfaceError::Outdated | wgpu::SurfaceError::Timeout,
            )) => self.check().map(|()| Delivery::Skipped),
            Err(error) => Err(failed(error)),
        }
    }

    fn check(&self) -> Result<(), DisplayError> {
        self.failure.get().map_or(Ok(()), |failure| Err(failed(failure)))
    }

    fn resize(
        &mut self,
        viewport: Viewport,
        pipeline: &wgpu::RenderPipeline,
    ) -> Result<wgpu::BindGroup, DisplayError> {
        self.pixels
            .resize_surface(viewport.window().width, viewport.window().height)
            .map_err(failed)?;
        self.pixels
            .resize_buffer(viewport.canvas().width, viewport.canvas().height)
            .map_err(failed)?;
        let view = self.pixels.texture().create_view(&wgpu::TextureViewDescriptor::default());
        Ok(self.pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&view),
            }],
        }))
    }

    fn compile(&self, scale: u32) -> wgpu::RenderPipeline {
        let device = self.pixels.device();
        let format = self.pixels.render_texture_format();
        let source = format!(
            "const SCALE = {scale}u; const IS_SRGB = {};\n{}",
            format.is_srgb(),
            include_str!("scale.wgsl")
        );
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: None,
            source: wgpu::ShaderSource::Wgsl(source.into()),
        });
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        })
    }
}
