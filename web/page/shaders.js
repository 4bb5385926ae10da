// The shaders that show a frame. Textures are sRGB, so they are read as linear light.
// `BLUR` and `TUBE` follow src/console/crt/crt.wgsl step for step, and a test compares them with the desktop's CRT.

/** One triangle that covers the target. */
export const CORNER = `#version 300 es
void main() {
  gl_Position = vec4(float(gl_VertexID / 2) * 4.0 - 1.0, float(gl_VertexID % 2) * 4.0 - 1.0, 0.0, 1.0);
}`;

const COMMON = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D source;
uniform float canvasHeight;
out vec4 colour;

ivec2 within(ivec2 at) { return clamp(at, ivec2(0), textureSize(source, 0) - 1); }
vec2 fromTopLeft() { return vec2(gl_FragCoord.x, canvasHeight - gl_FragCoord.y); }

vec4 encoded(vec3 light) {
  light = clamp(light, 0.0, 1.0);
  vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
  return vec4(mix(curved, light * 12.92, lessThanEqual(light, vec3(0.0031308))), 1.0);
}`;

/** Sharp pixels, blended only where the edge between two falls inside one of the canvas's. */
export const PLAIN = `${COMMON}
uniform vec2 corner;
uniform float zoom;

void main() {
  vec2 size = vec2(textureSize(source, 0));
  vec2 at = (fromTopLeft() - corner) / zoom;
  vec2 edge = floor(at + 0.5);
  vec2 sharp = edge + clamp((at - edge) * max(zoom, 1.0), -0.5, 0.5);
  bool isInside = all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, size));
  colour = encoded(isInside ? textureLod(source, sharp / size, 0.0).rgb : vec3(0.0));
}`;

/** The CRT's first pass, at the source's size: the light that each pixel gets from those round it. */
export const BLUR = `${COMMON}
const int REACH = 3;

void main() {
  vec3 sum = vec3(0.0);
  for (int y = -REACH; y <= REACH; y++) {
    for (int x = -REACH; x <= REACH; x++) {
      float weight = float((REACH + 1 - abs(x)) * (REACH + 1 - abs(y))) / 256.0;
      sum += weight * texelFetch(source, within(ivec2(gl_FragCoord.xy) + ivec2(x, y)), 0).rgb;
    }
  }
  colour = vec4(sum, 1.0);
}`;

/** The CRT's second pass, in the canvas's pixels. Outside the picture it is black. */
export const TUBE = `${COMMON}
uniform highp sampler2D blurred;
layout(std140) uniform Tube {
  vec2 corner;
  float scale, drop, beam, grille, glow, bulge, vignette, sharpness, bloom, meanFalloff, zoom;
} look;

const float TAU = 6.2831853;

vec3 ripple(vec3 light, vec3 wave) { return light * (1.0 + wave * (1.0 - look.bloom * light)); }

vec3 scanned(ivec2 at, float share, float beam) {
  ivec2 above = within(at), below = within(at + ivec2(0, 1));
  vec3 light = mix(texelFetch(source, above, 0).rgb, texelFetch(source, below, 0).rgb, share);
  vec3 glow = mix(texelFetch(blurred, above, 0).rgb, texelFetch(blurred, below, 0).rgb, share);
  return mix(ripple(light, vec3(beam)), glow, look.glow);
}

float shade(vec2 bent, vec2 halfSize) {
  vec2 inside = clamp((1.0 - abs(bent)) * halfSize + 0.5, 0.0, 1.0);
  float falloff = dot(bent, bent) * dot(bent, bent) / 4.0;
  return inside.x * inside.y * max(1.0 + look.vignette * (look.meanFalloff - falloff), 0.0);
}

void main() {
  vec2 pixel = fromTopLeft() - look.corner;
  vec2 halfSize = vec2(textureSize(source, 0)) * look.zoom / 2.0;
  vec2 straight = pixel / halfSize - 1.0;
  vec2 bent = straight * (1.0 + look.bulge * straight.yx * straight.yx);
  vec2 at = ((bent + 1.0) * halfSize + vec2(0.0, look.drop)) / look.zoom;

  vec2 first = floor(at - 0.5);
  vec2 share = clamp((at - first - 1.0) * look.sharpness + 0.5, 0.0, 1.0);
  float lineHeight = look.scale <= 2.0 ? look.scale : look.zoom;
  float beam = -look.beam * cos(TAU * fract(at.y * look.zoom / lineHeight));
  vec3 left = scanned(ivec2(first), share.y, beam);
  vec3 right = scanned(ivec2(first) + ivec2(1, 0), share.y, beam);

  bvec3 stripe = equal(ivec3(int(max(pixel.x, 0.0)) % 3), ivec3(0, 1, 2));
  vec3 grille = mix(vec3(-look.grille / 2.0), vec3(look.grille), stripe);
  colour = encoded(ripple(mix(left, right, share.x) * shade(bent, halfSize), grille));
}`;
