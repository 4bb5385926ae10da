// The look of a cathode-ray tube, on the GPU. It follows mod.rs step for step, and a test compares the two.
// Both textures are sRGB, so they are read as linear light.

struct Tube {
    corner: vec2<f32>,
    scale: f32,
    drop: f32,
    beam: f32,
    grille: f32,
    glow: f32,
    bulge: f32,
    vignette: f32,
    sharpness: f32,
    bloom: f32,
    mean_falloff: f32,
    // How large the picture really is, of which `scale` is the nearest whole number.
    zoom: f32,
    unused: f32,
    padding: vec2<f32>,
}

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var blurred: texture_2d<f32>;
@group(0) @binding(2) var<uniform> look: Tube;

const TAU: f32 = 6.2831853;
const REACH: i32 = 3;

// One triangle that covers the target.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4<f32>(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.0, 1.0);
}

fn within(at: vec2<i32>) -> vec2<i32> {
    return clamp(at, vec2<i32>(0), vec2<i32>(textureDimensions(source)) - 1);
}

// The first pass, at the source's size: the light that each pixel gets from those round it.
@fragment
fn blur(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    var sum = vec3<f32>(0.0);
    for (var y = -REACH; y <= REACH; y++) {
        for (var x = -REACH; x <= REACH; x++) {
            let weight = f32((REACH + 1 - abs(x)) * (REACH + 1 - abs(y))) / 256.0;
            sum += weight * textureLoad(source, within(vec2<i32>(position.xy) + vec2<i32>(x, y)), 0).rgb;
        }
    }
    return vec4<f32>(sum, 1.0);
}

fn ripple(light: vec3<f32>, wave: vec3<f32>) -> vec3<f32> {
    return light * (1.0 + wave * (1.0 - look.bloom * light));
}

fn scanned(at: vec2<i32>, share: f32, beam: f32) -> vec3<f32> {
    let above = within(at);
    let below = within(at + vec2<i32>(0, 1));
    let light = mix(textureLoad(source, above, 0).rgb, textureLoad(source, below, 0).rgb, share);
    let glow = mix(textureLoad(blurred, above, 0).rgb, textureLoad(blurred, below, 0).rgb, share);
    return mix(ripple(light, vec3<f32>(beam)), glow, look.glow);
}

fn shade(bent: vec2<f32>, half: vec2<f32>) -> f32 {
    let inside = saturate((1.0 - abs(bent)) * half + 0.5);
    let falloff = dot(bent, bent) * dot(bent, bent) / 4.0;
    return inside.x * inside.y * max(1.0 + look.vignette * (look.mean_falloff - falloff), 0.0);
}

// The second pass, in the window's pixels. Outside the picture it is black.
fn light_at(position: vec2<f32>) -> vec3<f32> {
    let pixel = position - look.corner;
    let half = vec2<f32>(textureDimensions(source)) * look.zoom / 2.0;
    let straight = pixel / half - 1.0;
    let bent = straight * (1.0 + look.bulge * straight.yx * straight.yx);
    let at = ((bent + 1.0) * half + vec2<f32>(0.0, look.drop)) / look.zoom;

    let first = floor(at - 0.5);
    let share = saturate((at - first - 1.0) * look.sharpness + 0.5);
    // Lines of about two pixels would beat against the window's rows, so those are made exactly two.
    let line_height = select(look.zoom, look.scale, look.scale <= 2.0);
    let beam = -look.beam * cos(TAU * fract(at.y * look.zoom / line_height));
    let left = scanned(vec2<i32>(first), share.y, beam);
    let right = scanned(vec2<i32>(first) + vec2<i32>(1, 0), share.y, beam);

    let stripe = vec3<u32>(u32(max(pixel.x, 0.0)) % 3u) == vec3<u32>(0u, 1u, 2u);
    let grille = select(vec3<f32>(-look.grille / 2.0), vec3<f32>(look.grille), stripe);
    return ripple(mix(left, right, share.x) * shade(bent, half), grille);
}

@fragment
fn tube(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4<f32>(light_at(position.xy), 1.0);
}

// The same, for a target that does not encode sRGB by itself.
@fragment
fn encoded_tube(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let light = saturate(light_at(position.xy));
    let curved = 1.055 * pow(light, vec3<f32>(1.0 / 2.4)) - 0.055;
    return vec4<f32>(select(curved, light * 12.92, light <= vec3<f32>(0.0031308)), 1.0);
}
