// Four cathode-ray tubes, on the GPU. The browser's GLSL is made from this file.
// It follows the Rust files beside it, which explain each number, and a test compares the two.
// The frame's texture is sRGB, so it is read as linear light. Those between the passes hold light's square root in ten
// bits: a mask multiplies dim light, and with it the rounding of a byte.

struct Optics {
    corner: vec2<f32>,
    source: vec2<f32>,
    sharpness: vec2<f32>,
    detail: vec2<f32>,
    mask_detail: vec2<f32>,
    signal: f32,
    mask: f32,
    block: f32,
    // It is 1 if the target counts its rows from the top, and -1 if from the bottom.
    downward: f32,
    zoom: f32,
    bloom: f32,
    halation: f32,
    bulge: f32,
    vignette: f32,
    rounding: f32,
    beam: f32,
    lift: f32,
    grille: f32,
    excess: f32,
}

@group(0) @binding(0) var<uniform> look: Optics;
// What the pass before has made of the frame.
@group(0) @binding(1) var picture: texture_2d<f32>;
// One texel for each block of the frame's pixels.
@group(0) @binding(2) var glow: texture_2d<f32>;

const COMPOSITE = 1.0;
const MONO = 2.0;
const SLOTS = 1.0;
const DOTS = 2.0;

const LUMINANCE = vec3<f32>(0.2126, 0.7152, 0.0722);
const LUMA = vec3<f32>(0.299, 0.587, 0.114);
const SWING = vec2<f32>(0.492, 0.877);
const TRAP = 0.19;
const FAINT = 0.002;
const WIDENING = 0.92;
const CLOSE_WIDENING = 0.84;
const MEAN_FALLOFF = 7.0 / 45.0;
const BULGE_GAIN = 0.2;
const LEAST_FOLLOWING_ZOOM = 2.5;
const FULL_RED = 0.47;

// One triangle that covers the target.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4<f32>(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.0, 1.0);
}

fn light_of(value: vec3<f32>) -> vec3<f32> {
    return select(pow((value + 0.055) / 1.055, vec3<f32>(2.4)), value / 12.92, value <= vec3<f32>(0.04045));
}

fn value_of(light: vec3<f32>) -> vec3<f32> {
    return select(1.055 * pow(light, vec3<f32>(1.0 / 2.4)) - 0.055, light * 12.92, light <= vec3<f32>(0.0031308));
}

// Beyond its edges, the frame repeats them.
fn frame_texel(at: vec2<f32>) -> vec3<f32> {
    return textureLoad(picture, vec2<i32>(clamp(at, vec2<f32>(0.0), look.source - 1.0)), 0).rgb;
}

// What a pass writes, for the next to read this light.
fn handed_on(light: vec3<f32>) -> vec4<f32> {
    return vec4<f32>(sqrt(max(light, vec3<f32>(0.0))), 1.0);
}

// The light that the pass before has handed on.
fn texel(at: vec2<f32>) -> vec3<f32> {
    let root = frame_texel(at);
    return root * root;
}

fn nearest_block(block: vec2<f32>) -> vec2<f32> {
    return clamp(block, vec2<f32>(0.0), floor((look.source - 0.5) / look.block));
}

fn block_glow(block: vec2<f32>) -> vec3<f32> {
    let root = textureLoad(glow, vec2<i32>(nearest_block(block)), 0).rgb;
    return root * root;
}

fn glow_at(at: vec2<f32>) -> vec3<f32> {
    let place = clamp(at, vec2<f32>(0.5), look.source - 0.5) / look.block - 0.5;
    let first = floor(place);
    let part = place - first;
    let above = mix(block_glow(first), block_glow(first + vec2<f32>(1.0, 0.0)), part.x);
    let below = mix(block_glow(first + vec2<f32>(0.0, 1.0)), block_glow(first + 1.0), part.x);
    return mix(above, below, part.y);
}

fn carrier(x: f32) -> f32 {
    return 1.0 - 4.0 * fract(x / 2.0);
}

// The light of one pixel after its line has been encoded and decoded. Each array is centred on that pixel.
fn composite(at: vec2<f32>) -> vec3<f32> {
    var sent: array<vec3<f32>, 13>;
    for (var i = 0; i < 13; i++) {
        let value = value_of(frame_texel(at + vec2<f32>(f32(i - 6), 0.0)));
        let luma = dot(value, LUMA);
        sent[i] = vec3<f32>(luma, (value.br - luma) * SWING);
    }
    var signal: array<vec2<f32>, 11>;
    for (var i = 0; i < 11; i++) {
        let filtered = mix(sent[i + 1], (sent[i] + sent[i + 2]) / 2.0, vec3<f32>(2.0 * TRAP, 0.5, 0.5));
        signal[i] = filtered.x + filtered.yz * carrier(at.x + f32(i - 5));
    }
    var meter = array<f32, 5>(0.0625, 0.25, 0.375, 0.25, 0.0625);
    var wanted = FAINT;
    var got = FAINT;
    var own = vec3<f32>(0.0);
    for (var i = 0; i < 5; i++) {
        let x = at.x + f32(i - 2);
        var differences = vec2<f32>(0.0);
        for (var tap = -3; tap <= 3; tap++) {
            differences += signal[i + 3 + tap] * carrier(x + f32(tap)) * f32(4 - abs(tap)) / 16.0;
        }
        let luma = dot(signal[i + 3] - differences * carrier(x), vec2<f32>(0.5));
        let blue_red = differences / SWING;
        let green = -dot(LUMA.br, blue_red) / LUMA.g;
        let light = light_of(saturate(luma + vec3<f32>(blue_red.y, green, blue_red.x)));
        wanted += meter[i] * dot(frame_texel(vec2<f32>(x, at.y)), LUMINANCE);
        got += meter[i] * dot(light, LUMINANCE);
        own = select(own, light, i == 2);
    }
    return own * wanted / got;
}

// The first pass, at the frame's size: the light that the signal asks for.
@fragment
fn receive(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let at = floor(position.xy);
    if look.signal == COMPOSITE {
        return handed_on(composite(at));
    }
    let light = frame_texel(at);
    return handed_on(select(light, vec3<f32>(dot(light, LUMINANCE)), look.signal == MONO));
}

// The second pass: the blurred light of each block. The target has room for the smallest blocks.
@fragment
fn scatter(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let block = floor(position.xy);
    var sum = vec3<f32>(0.0);
    let pixels = select(0, i32(look.block * look.block), all(block == nearest_block(block)));
    for (var near = 0; near < 9; near++) {
        let aside = vec2<f32>(f32(near % 3), f32(near / 3)) - 1.0;
        let weight = (2.0 - abs(aside.x)) * (2.0 - abs(aside.y)) / 16.0;
        let first = nearest_block(block + aside) * look.block;
        for (var pixel = 0; pixel < pixels; pixel++) {
            let row = floor((f32(pixel) + 0.5) / look.block);
            sum += weight * texel(first + vec2<f32>(f32(pixel) - row * look.block, row));
        }
    }
    return handed_on(sum / (look.block * look.block));
}

// The third pass, at the frame's size: the light with its bloom.
@fragment
fn bloom(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return handed_on(mix(texel(floor(position.xy)), glow_at(position.xy), look.bloom));
}

fn shown_at(pixel: vec2<f32>) -> vec2<f32> {
    let straight = pixel / look.zoom;
    let outward = 2.0 * straight / look.source - 1.0;
    return straight + look.source / 2.0 * outward * look.bulge * outward.yx * outward.yx;
}

fn shade(at: vec2<f32>) -> f32 {
    let middle = look.source / 2.0;
    let away = abs(at - middle);
    let over = away - middle + look.rounding;
    let beyond = select(max(over.x, over.y), length(over), all(over > vec2<f32>(0.0)));
    let inside = saturate((look.rounding - beyond) * look.zoom + 0.5);
    let squared = dot(away / middle, away / middle);
    return inside * (1.0 + BULGE_GAIN * look.bulge + look.vignette * (MEAN_FALLOFF - squared * squared / 4.0));
}

fn pulse(wave: vec3<f32>, detail: vec2<f32>) -> vec3<f32> {
    let squared = (1.0 + wave) * (1.0 + wave);
    return mix(mix(1.0 + wave, squared * (2.0 / 3.0), detail.x), squared * squared * (8.0 / 35.0), detail.y);
}

fn slot(down: vec3<f32>) -> vec3<f32> {
    let depth = mix(0.7, 1.0, look.detail.x) / pulse(vec3<f32>(1.0), look.detail);
    return (1.0 - depth * pulse(down, look.detail)) / (1.0 - depth);
}

fn spot(across: vec3<f32>, down: vec3<f32>) -> vec3<f32> {
    let squared = (1.0 + across) * (1.0 + across);
    let narrow = (squared * squared) * (squared * squared) * (128.0 / 6435.0);
    return mix(pulse(across, look.mask_detail), narrow, look.detail.x) * (1.0 + down);
}

fn pattern(across: vec3<f32>, down: vec3<f32>) -> vec3<f32> {
    if look.mask == DOTS {
        return (spot(across, down) + spot(-across, -down)) / 2.0;
    }
    let stripe = pulse(2.0 * across * across - 1.0, look.mask_detail);
    if look.mask == SLOTS {
        return stripe * mix(slot(-down), slot(down), 0.5 + 0.5 * across);
    }
    return stripe;
}

// A GPU's own cosine may be coarse far from 0.
fn cosine(turns: vec3<f32>) -> vec3<f32> {
    return cos(6.2831853 * (turns - floor(turns + 0.5)));
}

struct Waves {
    beam: vec3<f32>,
    mask: vec3<f32>,
}

fn waves(pixel: vec2<f32>, at: vec2<f32>) -> Waves {
    let follows = look.zoom >= LEAST_FOLLOWING_ZOOM;
    let place = select(pixel / vec2<f32>(3.0, 2.0), at, follows);
    let line = vec3<f32>(place.y + look.lift);
    let spacing = select(1.0 / 3.0, 2.0 / 3.0, look.mask == DOTS);
    let aside = vec3<f32>(-1.0, 0.0, 1.0) * select(spacing, 0.0, look.signal == MONO);
    let across = cosine((place.x - 0.5 - aside) / 2.0);
    let down = cosine(select(line / 2.0, line, follows) - 0.25);
    return Waves(-cosine(line), look.grille * (pattern(across, down) - 1.0));
}

fn lit(light: vec3<f32>, at: Waves) -> vec3<f32> {
    let widening = mix(WIDENING, CLOSE_WIDENING, select(look.detail.x, 0.0, look.signal == MONO));
    let narrowness = look.beam * saturate(1.0 - widening * light);
    let overtone = look.detail.x * narrowness * narrowness / 3.0;
    let scanned = light * (1.0 + (narrowness + overtone) * at.beam + overtone * (2.0 * at.beam * at.beam - 1.0));
    let fading = look.excess * scanned * mix(vec3<f32>(1.0), scanned, look.detail.x);
    return scanned * (1.0 + at.mask * saturate(1.0 - WIDENING * scanned) / (1.0 + fading));
}

fn amber(light: f32) -> vec3<f32> {
    let glowing = saturate(light / FULL_RED);
    let glare = saturate((light - FULL_RED) / (1.0 - FULL_RED));
    return vec3<f32>(glowing, 0.36 * glowing + 0.64 * glare, 0.01 * glowing + 0.6 * glare * glare * glare);
}

// Outside the picture it is black.
fn light_at(position: vec2<f32>) -> vec3<f32> {
    let pixel = (position - look.corner) * vec2<f32>(1.0, look.downward);
    let at = shown_at(pixel);
    let first = floor(at - 0.5);
    let share = smoothstep(vec2<f32>(0.0), vec2<f32>(1.0), (at - first - 1.0) * look.sharpness + 0.5);
    let above = mix(texel(first), texel(first + vec2<f32>(1.0, 0.0)), share.x);
    let below = mix(texel(first + vec2<f32>(0.0, 1.0)), texel(first + 1.0), share.x);
    let shaded = shade(at);
    var light = lit(mix(above, below, share.y) * shaded, waves(pixel, at));
    if look.halation > 0.0 {
        light = mix(light, glow_at(at) * shaded, look.halation);
    }
    return saturate(select(light, amber(light.r), look.signal == MONO));
}

// The last pass, in the window's pixels.
@fragment
fn tube(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4<f32>(light_at(position.xy), 1.0);
}

// The same, for a target that does not encode sRGB by itself.
@fragment
fn encoded_tube(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4<f32>(value_of(light_at(position.xy)), 1.0);
}
