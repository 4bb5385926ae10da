//! Translates the CRT's WGSL into the GLSL of WebGL2.

use std::error::Error;
use std::fmt::Write;

use naga::ShaderStage;
use naga::back::glsl::{Options, PipelineOptions, Version, Writer};
use naga::valid::{Capabilities, ValidationFlags, Validator};

const WGSL: &str = include_str!("../../src/console/crt/crt.wgsl");
const PASSES: [&str; 4] = ["receive", "scatter", "bloom", "encoded_tube"];

/// A script that exports each pass under its name in capitals: its `code`, and what that calls the `glow` texture.
pub fn script() -> Result<String, Box<dyn Error>> {
    let module = naga::front::wgsl::parse_str(WGSL).map_err(|error| error.emit_to_string(WGSL))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    let options =
        Options { version: Version::Embedded { version: 300, is_webgl: true }, ..Options::default() };
    let mut script = String::from("// Made from crt.wgsl.\n");
    for pass in PASSES {
        let entry = PipelineOptions {
            shader_stage: ShaderStage::Fragment,
            entry_point: pass.into(),
            multiview: None,
        };
        let mut code = String::new();
        let written =
            Writer::new(&mut code, &module, &info, &options, &entry, Default::default())?.write()?;
        let glow = written.texture_mapping.iter().find_map(|(name, mapping)| {
            (module.global_variables[mapping.texture].name.as_deref() == Some("glow"))
                .then_some(name.as_str())
        });
        let (name, glow) = (pass.to_uppercase(), glow.unwrap_or_default());
        writeln!(script, "export const {name} = {{ glow: \"{glow}\", code: `{code}` }};")?;
    }
    Ok(script)
}
